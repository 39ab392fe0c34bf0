package locate_test

import (
	"encoding/base64"
	"errors"
	"fmt"
	"io/fs"
	"testing"

	"github.com/vuec/vuec/locate"
)

// Line 2, column 5 of the code comes from "user".
const sourceMap = `{"version": 3, "sources": ["card.html"], "sourcesContent": ["<p>{{ user.name }}</p>"],
	"names": ["user"], "mappings": ";IAAMA"}`

func Example() {
	m, err := locate.Parse([]byte(sourceMap))
	if err != nil {
		panic(err)
	}
	place, err := m.Find(2, 5)
	if err != nil {
		panic(err)
	}
	fmt.Println(place)
	fmt.Println(place.Frame())
	// Output:
	// card.html:1:7
	// 1 | <p>{{ user.name }}</p>
	//   |       ^^^^
}

func TestForCode(t *testing.T) {
	read := func(path string) ([]byte, error) {
		if path != "my card.js.map" {
			return nil, fs.ErrNotExist
		}
		return []byte(sourceMap), nil
	}
	for address, ok := range map[string]bool{
		"my%20card.js.map\r\n": true,
		"data:application/json;base64," + base64.StdEncoding.EncodeToString([]byte(sourceMap)): true,
		"other.map":                      false,
		"file:///my%20card.js.map":       false,
		"data:application/json;base64,!": false,
	} {
		m, err := locate.ForCode("code\n//# sourceMappingURL="+address, read)
		if (err == nil) != ok {
			t.Errorf("%s: %v", address, err)
		} else if ok {
			if _, err := m.Find(1, 1); !errors.Is(err, locate.ErrUnmapped) {
				t.Errorf("before the first mapping: %v", err)
			}
		}
	}
}

func TestDamagedMaps(t *testing.T) {
	for _, data := range []string{`{`, `{"sections":[{}]}`, `{"version":3,"sources":[],"mappings":"AAAA"}`} {
		m, err := locate.Parse([]byte(data))
		if err == nil {
			_, err = m.Find(1, 1)
		}
		if err == nil || errors.Is(err, locate.ErrUnmapped) {
			t.Errorf("%s: got %v", data, err)
		}
	}
}

func FuzzFind(f *testing.F) {
	f.Add(sourceMap, 2, 5)
	f.Fuzz(func(t *testing.T, data string, line, column int) {
		if m, err := locate.Parse([]byte(data)); err == nil {
			if place, err := m.Find(line, column); err == nil && place.Source != "" && place.Frame() == "" {
				t.Errorf("no frame for %v", place)
			}
		}
	})
}
