// Command vuec compiles Vue templates and components, with no Node.
// Run "vuec help" for its commands.
package main

import (
	"cmp"
	"os"
	"runtime/debug"

	"github.com/spf13/cobra"

	"github.com/vuec/vuec"
	"github.com/vuec/vuec/diag"
)

// commands holds a constructor from each command's file. A command returns its
// error, and hands warnings to its reporter.
var commands []func(*reporter) *cobra.Command

func main() {
	delayCollection()
	report := &reporter{out: os.Stderr, color: wantsColor(os.Stderr)}
	root := &cobra.Command{
		Use:   "vuec",
		Short: "Compile Vue templates and components, with no Node",
		Example: `  vuec compile App.vue
  vuec compile src -o dist --ssr
  vuec build src/main.ts -o dist
  vuec render App.vue --data data.json
  echo '<p>{{ msg }}</p>' | vuec parse`,
		Version:       version(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.PersistentFlags().BoolVar(&report.json, "json", false, "write errors and warnings to stderr as a JSON array")
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		return usageError(cmd, err.Error())
	})
	for _, newCommand := range commands {
		root.AddCommand(newCommand(report))
	}
	err := root.Execute()
	report.error(err)
	report.flush()
	if err != nil {
		os.Exit(1)
	}
}

func version() string {
	var module string
	if info, ok := debug.ReadBuildInfo(); ok {
		module = info.Main.Version
	}
	return cmp.Or(module, "(devel)") + ", for Vue " + vuec.VueVersion
}

func usageError(cmd *cobra.Command, message string) error {
	return &diag.Error{Code: diag.InvalidOption, Message: message + "; see '" + cmd.CommandPath() + " --help'"}
}
