package corpus

import "testing"

func TestLoad(t *testing.T) {
	files, err := Load()
	if err != nil {
		t.Fatal(err)
	}
	if len(files) != 1219 {
		t.Errorf("got %d files, want 1219", len(files))
	}
	tuning := 0
	for _, f := range files {
		if f.Tuning() {
			tuning++
		}
	}
	if share := 100 * tuning / len(files); share < 45 || share > 55 {
		t.Errorf("the tuning half has %d%% of the files", share)
	}
}
