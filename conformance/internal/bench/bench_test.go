package bench

import (
	"errors"
	"strings"
	"testing"
	"time"
)

var quick = Plan{WarmUp: time.Millisecond, Round: time.Millisecond, Rounds: 3}

func TestMeasureAndPrint(t *testing.T) {
	taking := func(name string, each time.Duration) Side {
		return Side{Name: name, run: func(times int) (time.Duration, error) { return time.Duration(times) * each, nil }}
	}
	result, err := Measure(Row{Wide, "work", func(*Env) (*Contest, error) {
		peers := []Side{taking("slow", 50*time.Microsecond).AtLeast(4), taking("quick", 5*time.Microsecond)}
		return &Contest{Bytes: 100, Ours: taking("vuec", 10*time.Microsecond), Peers: peers, Check: func() error { return nil }}, nil
	}}, quick)
	if err != nil {
		t.Fatal(err)
	}
	var table strings.Builder
	Print(&table, []Result{result})
	const want = "| work | 10.0 µs, 10.0 MB/s |  | slow | 50.0 µs, 2.00 MB/s | **5.00x** (5.00–5.00) | 4x |\n" +
		"| | | | quick | 5.00 µs, 20.0 MB/s | **0.50x** (0.50–0.50) | 1x, **missed** |\n"
	if !strings.HasSuffix(table.String(), want) {
		t.Errorf("got %s", &table)
	}
}

func TestWrongOutputFailsTheRow(t *testing.T) {
	_, err := Measure(Row{Wide, "work", func(env *Env) (*Contest, error) {
		var ours, theirs string
		peer, err := env.Node("Node", `module.exports = text => async () => text.toUpperCase()`, "a")
		return &Contest{
			Ours:  Go("vuec", func() error { ours = strings.ToUpper("b"); return nil }),
			Peers: []Side{peer},
			Check: func() error { return errors.Join(peer.Output(&theirs), errors.New(ours+" is not "+theirs)) },
		}, err
	}}, quick)
	if err == nil || err.Error() != "work: wrong output: B is not A" {
		t.Errorf("got %v", err)
	}
}
