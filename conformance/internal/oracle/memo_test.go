package oracle

import "testing"

func TestMemoOutlivesTheRun(t *testing.T) {
	t.Setenv("VUEC_CACHE", t.TempDir())
	asked := 0
	for _, topic := range []string{"a", "a", "b"} {
		m, err := OpenMemo(topic)
		if err != nil {
			t.Fatal(err)
		}
		got, err := m.Get("input", func() ([]byte, error) { asked++; return []byte("of " + topic), nil })
		if err != nil || string(got) != "of "+topic {
			t.Errorf("topic %s: got %q, %v", topic, got, err)
		}
		if err := m.Save(); err != nil {
			t.Fatal(err)
		}
	}
	if asked != 2 {
		t.Errorf("asked %d times, want 2", asked)
	}
}
