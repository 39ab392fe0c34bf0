package main

import (
	"bufio"
	"cmp"
	"io"

	"github.com/spf13/cobra"

	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/options"
	"github.com/vuec/vuec/parse"
)

func init() { commands = append(commands, newParseCommand) }

func newParseCommand(*reporter) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "parse [file|-]",
		Short: "Print a template's AST as JSON",
		Long: `Parse prints a template's AST as JSON, with Vue's node types, fields and
locations. For a .vue file, the children of the root are the file's blocks.`,
		Example: `  vuec parse card.html --indent
  echo '<p v-if="ok">{{ msg }}</p>' | vuec parse`,
		Args: cobra.MaximumNArgs(1),
	}
	indent := cmd.Flags().Bool("indent", false, "indent the JSON")
	flags := addOptionFlags(cmd, parseFlags)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		paths, err := inputPaths(cmd, args)
		if err != nil {
			return err
		}
		opts, err := flags.options()
		if err != nil {
			return err
		}
		root, err := parseFile(paths[0], opts)
		if err != nil {
			return err
		}
		return writeTree(cmd.OutOrStdout(), root, *indent)
	}
	return cmd
}

func parseFile(path string, opts []options.Option) (*ast.Root, error) {
	given, err := options.MergeHTML(opts...)
	if err != nil {
		return nil, err
	}
	src, err := readInput(path, given.Limits.Source)
	if err != nil {
		return nil, err
	}
	name := cmp.Or(given.Filename, displayName(path))
	defaults := []options.Option{options.WithFilename(name)}
	if isComponentFile(name) {
		defaults = append(defaults, options.WithParseMode(options.ParseSFC))
	}
	return parse.HTML(src, append(defaults, opts...)...)
}

func writeTree(out io.Writer, root *ast.Root, indent bool) error {
	buffer := bufio.NewWriter(out)
	if out = buffer; indent {
		out = &indenter{Writer: buffer}
	}
	if err := root.WriteJSON(out); err != nil {
		return err
	}
	_ = buffer.WriteByte('\n') // Flush returns its error.
	return buffer.Flush()
}
