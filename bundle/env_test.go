package bundle

import (
	"strings"
	"testing"
)

func TestEnv(t *testing.T) {
	t.Setenv("VITE_C", "process")
	config := app(t, smallApp, files{
		".env":            "\ufeffVITE_A=plain\r\nVITE_B=early\r\nVITE_C=file\r\nHOST=h\r\nPRIVATE=unseen\r\n",
		".env.local":      "a line for another tool",
		".env.staging":    `VITE_B="${HOST} & <late>" # a comment`,
		".env.production": "VITE_A=unseen",
		"index.html":      `<title>%VITE_B% %PRIVATE% 100%</title>` + smallApp["index.html"],
		"src/main.ts":     "console.log(import.meta.env)",
	})
	config.Mode = "staging"
	m, out := built(t, config)
	script := out[m.Entries["src/main.ts"].Script]
	contains(t, script, `VITE_A:"plain"`, `VITE_B:"h & <late>"`, `VITE_C:"process"`, `MODE:"staging"`, "PROD:!0")
	contains(t, out["/index.html"], "<title>h &amp; &lt;late&gt; %PRIVATE% 100%</title>")
	if strings.Contains(script, "unseen") {
		t.Errorf("a variable leaked: %s", script)
	}

	put(t, config.Root, files{".env": "VITE_A=\"open\nPRIVATE=unseen"})
	if _, err := Build(t.Context(), config); err == nil || !strings.HasPrefix(err.Error(), ".env: ") || strings.Contains(err.Error(), "unseen") {
		t.Errorf("got %v", err)
	}
}
