package rendercase

import (
	"encoding/json"
	"reflect"
	"testing"
	"time"
)

func TestStructsMarshalBack(t *testing.T) {
	const data = `{"z":[{"id":1},{"id":2}],"at":"2024-02-29T10:00:00Z","mixed":[1.5,"a",null,[],{}],"-":-0,"odd":{"b,":true,"":1e+21}}`
	value, err := Structs([]byte(data))
	if err != nil {
		t.Fatal(err)
	}
	if again, err := json.Marshal(value); err != nil || string(again) != data {
		t.Errorf("marshals to %s, %v", again, err)
	}
	top := reflect.TypeOf(value)
	if top.Field(0).Type.Elem().Kind() != reflect.Struct || top.Field(1).Type != reflect.TypeFor[time.Time]() {
		t.Errorf("want a slice of structs and a time, got %v", top)
	}
}
