package main

import (
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/vuec/vuec/internal/textfile"
	"github.com/vuec/vuec/locate"
)

func init() { commands = append(commands, newLocateCommand) }

// maxGeneratedFile leaves room for a bundle with its source map inline.
const maxGeneratedFile = 512 << 20

func newLocateCommand(*reporter) *cobra.Command {
	return &cobra.Command{
		Use:   "locate file.js:line:column...",
		Short: "Show the template behind a position in a stack trace",
		Long: `Locate prints the source behind a position in generated code. Lines and columns
count from 1, as in a stack trace. It reads the source map that the file names,
or else file.js.map.`,
		Example: `  vuec compile card.html -o card.js --sourcemap
  vuec locate card.js:12:7`,
		Args: cobra.MinimumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			for _, arg := range args {
				path, line, column, ok := splitPosition(arg)
				if !ok {
					return usageError(cmd, strconv.Quote(arg)+" is not file:line:column")
				}
				place, err := findSource(path, line, column)
				if err != nil {
					return err
				}
				if _, err := fmt.Fprintln(cmd.OutOrStdout(), strings.TrimSpace(place.String()+"\n"+place.Frame())); err != nil {
					return err
				}
			}
			return nil
		},
	}
}

// splitPosition also takes "(file:///app/out.js:12:7)", as Node prints it.
func splitPosition(arg string) (path string, line, column int, ok bool) {
	if strings.HasSuffix(arg, ")") {
		arg = strings.TrimPrefix(arg[:len(arg)-1], "(")
	}
	parts := strings.Split(arg, ":")
	n := len(parts)
	if n < 3 {
		return "", 0, 0, false
	}
	line, _ = strconv.Atoi(parts[n-2])
	column, _ = strconv.Atoi(parts[n-1])
	path = strings.Join(parts[:n-2], ":")
	if u, err := url.Parse(path); err == nil && u.Scheme == "file" {
		if path = u.Path; path != "" && filepath.VolumeName(path[1:]) != "" {
			path = path[1:] // "/C:/app"
		}
	}
	return localPath(path), line, column, line > 0 && column > 0
}

func findSource(path string, line, column int) (locate.Place, error) {
	code, err := textfile.ReadFile(path, maxGeneratedFile)
	if err != nil {
		return locate.Place{}, err
	}
	if lines := strings.Count(code, "\n") + 1; line > lines {
		return locate.Place{}, fileProblem(path, fmt.Sprintf("there is no line %d", line))
	}
	if _, err := os.Stat(path + ".map"); err == nil && !strings.Contains(code, mapComment) {
		code = mapLink(path)
	}
	dir := filepath.Dir(path) // that the map's sources are relative to
	sourceMap, err := locate.ForCode(code, func(name string) ([]byte, error) {
		mapPath := filepath.Join(dir, filepath.FromSlash(name))
		dir = filepath.Dir(mapPath)
		text, err := textfile.ReadFile(mapPath, maxGeneratedFile)
		return []byte(text), err
	})
	if err != nil {
		return locate.Place{}, fileProblem(path, err.Error())
	}
	place, err := sourceMap.Find(line, column)
	if err != nil {
		return locate.Place{}, fileProblem(fmt.Sprintf("%s:%d:%d", path, line, column), err.Error())
	}
	if !filepath.IsAbs(place.File) && !strings.Contains(place.File, ":") && place.File != stdinName {
		place.File = displayName(filepath.Join(dir, place.File))
	}
	return place, nil
}
