package main

import (
	"bytes"
	"cmp"
	"os"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"github.com/vuec/vuec/explore"
	"github.com/vuec/vuec/internal/textfile"
	"github.com/vuec/vuec/options"
)

func init() { commands = append(commands, newExplainCommand) }

func newExplainCommand(report *reporter) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "explain [file|-]",
		Short: "Show what each pass did to a template, and why",
		Long: `Explain shows the steps of a compile: the tokens, the tree, each pass that changed
something, and the client and SSR code. For each node it gives the helpers and
patch flags, says what keeps it from being static, and where its names resolved.

It prints text, or with -o writes one self-contained page on which the steps are
linked by colour. A file with errors is explained as far as it compiled.`,
		Example: `  vuec explain App.vue -o App.html
  vuec explain App.vue --prod --ssr
  echo '<li v-for="x in xs">{{ x }}</li>' | vuec explain`,
		Args: cobra.MaximumNArgs(1),
	}
	output := cmd.Flags().StringP("output", "o", "", "`file` to write the page to; - is standard output")
	flags := addExplorerFlags(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		paths, err := inputPaths(cmd, args)
		if err != nil {
			return err
		}
		input := paths[0]
		file, path, err := flags.read(input)
		if err != nil {
			return err
		}
		root, err := flags.rootOf(path)
		if err != nil {
			return err
		}
		if isComponentFile(path) {
			// Imported types often lie above the root.
			volume := filepath.VolumeName(root) + string(filepath.Separator)
			file.FS, file.Name, file.SFC.Dir = os.DirFS(volume), relativePath(volume, path), relativePath(volume, root)
		}
		explained := explore.Explain(nil, file)
		for _, problem := range slices.Concat(explained.Errors, explained.Warnings) {
			if problem.Filename == relativePath(root, path) {
				problem.Filename = displayName(path)
			}
		}
		report.warn(explained.Warnings)
		return cmp.Or(writeExplanation(cmd, explained, *output, input, flags.file), explained.Errors.Err())
	}
	return cmd
}

func writeExplanation(cmd *cobra.Command, explained *explore.Report, output string, inputs ...string) error {
	switch output {
	case "":
		return explained.WriteText(cmd.OutOrStdout())
	case stdinPath:
		return explained.WriteHTML(cmd.OutOrStdout())
	}
	output = localPath(output)
	existing, _ := os.Stat(output)
	for _, input := range inputs {
		read, _ := os.Stat(input)
		if input == stdinPath {
			read, _ = os.Stdin.Stat()
		}
		if os.SameFile(existing, read) && existing.Mode().IsRegular() {
			return fileProblem(output, "this output would overwrite an input")
		}
	}
	var page bytes.Buffer
	if err := explained.WriteHTML(&page); err != nil {
		return err
	}
	return textfile.Write(output, page.Bytes())
}

// explorerFlags are those that explain and explore share.
type explorerFlags struct {
	*optionFlags
	root string
}

func addExplorerFlags(cmd *cobra.Command) *explorerFlags {
	f := new(explorerFlags)
	cmd.Flags().StringVar(&f.root, "root", "", "the app's `folder`, as for 'vuec build'; by default it is found from the file")
	f.optionFlags = addOptionFlags(cmd, compileFlags, parseFlags)
	for _, name := range []string{"hoist-static", "cache-handlers"} {
		cmd.Flags().Lookup(name).DefValue = "true"
	}
	cmd.Flags().Lookup("ssr").Usage = "show the passes of the SSR compile, and not the client's"
	return f
}

// read returns an input with its options, and the path that it goes by. Without an
// input the file is empty.
func (f *explorerFlags) read(input string) (file explore.File, path string, err error) {
	given, err := f.options()
	if err != nil {
		return file, "", err
	}
	// A template is optimised as it would be in a .vue file, so that there is caching to explain.
	module := options.WithMode(options.Module)
	o, err := options.MergeHTML(append([]options.Option{module}, given...)...)
	if err != nil {
		return file, "", err
	}
	o.Resolve()
	file.Options = append([]options.Option{module, options.WithHoistStatic(true), options.WithCacheHandlers(o.PrefixIdentifiers)}, given...)
	if input == "" {
		return file, "", nil
	}
	path = cmp.Or(o.Filename, input)
	file.Name = displayName(path)
	file.Source, err = readInput(input, min(o.Limits.Source, explore.MaxSource))
	return file, path, err
}

// rootOf returns the absolute path of the app that a file belongs to.
func (f *explorerFlags) rootOf(path string) (string, error) {
	app := renderRun{root: f.root, input: path}
	err := app.findRoot()
	return absolute(app.root), err
}
