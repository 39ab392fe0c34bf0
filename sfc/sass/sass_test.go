package sass_test

import (
	"fmt"
	"log"
	"os"
	"strings"
	"testing"

	"github.com/vuec/vuec/sfc"
	"github.com/vuec/vuec/sfc/sass"
)

func Example() {
	styles := sass.New(sass.Config{})
	defer styles.Close()

	c, err := sfc.New(os.DirFS("web"), sfc.Config{StyleLanguages: styles.Languages()})
	if err != nil {
		log.Fatal(err)
	}
	module, err := c.Compile("App.vue")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(module.CSS())
}

func TestMissingProgramSaysHowToGetIt(t *testing.T) {
	t.Setenv("PATH", t.TempDir())
	c := sass.New(sass.Config{})
	if _, err := c.Compile(sfc.Input{Lang: "scss"}); err == nil || !strings.Contains(err.Error(), "sass-lang.com/install") {
		t.Errorf("got %v", err)
	}
	if err := c.Close(); err != nil {
		t.Error(err)
	}
}
