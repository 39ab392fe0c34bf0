package main

import (
	"net"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/vuec/vuec/explore"
	"github.com/vuec/vuec/sfc/sass"
)

func init() { commands = append(commands, newExploreCommand) }

func newExploreCommand(*reporter) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "explore [file|-]",
		Short: "Serve the live explorer of the compiler",
		Long: `Explore serves the page of "vuec explain" on loopback, with an editor, every
option, examples and a preview. It needs no network, and never changes the file.

A .vue file can import what is in its app's folder, and nothing outside it.`,
		Example: `  vuec explore
  vuec explore src/App.vue --addr localhost:0`,
		Args: cobra.MaximumNArgs(1),
	}
	addr := cmd.Flags().String("addr", "127.0.0.1:5174", "loopback `address` to listen on; port 0 picks a free one")
	flags := addExplorerFlags(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		address, err := loopbackAddress(cmd, *addr)
		if err != nil {
			return err
		}
		var input string
		if len(args) > 0 {
			input = localPath(args[0])
		}
		file, path, err := flags.read(input)
		if err != nil {
			return err
		}
		sources := "." // "@", as in "vuec build"
		if isComponentFile(path) {
			dir, err := flags.rootOf(path)
			if err != nil {
				return err
			}
			if file.Name = relativePath(dir, path); !filepath.IsLocal(file.Name) {
				return fileProblem(path, "this file is not in the folder that --root names")
			}
			root, err := os.OpenRoot(dir)
			if err != nil {
				return err
			}
			defer root.Close()
			if file.FS = root.FS(); isFolder(filepath.Join(dir, "src")) {
				sources = "src"
			}
		}
		styles := sass.New(sass.Config{Aliases: map[string]string{"@": sources}})
		defer styles.Close()
		file.SFC.StyleLanguages = styles.Languages()
		listener, err := listen(address)
		if err != nil {
			return err
		}
		return serveUntilInterrupted(cmd, listener, explore.Handler(nil, file))
	}
	return cmd
}

// loopbackAddress keeps the explorer, which has no login, off the network.
func loopbackAddress(cmd *cobra.Command, addr string) (string, error) {
	host, port, err := net.SplitHostPort(addr)
	if host == "" || host == "localhost" {
		host = "127.0.0.1"
	}
	if err != nil || !net.ParseIP(host).IsLoopback() {
		return "", usageError(cmd, "--addr must be a loopback address with a port, such as 127.0.0.1:5174")
	}
	return net.JoinHostPort(host, port), nil
}
