package main

import (
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/vuec/vuec/diag"
	"github.com/vuec/vuec/internal/textfile"
)

const (
	stdinPath = "-"
	stdinName = "<stdin>"
)

// inputPaths returns the paths that the arguments name. Without any, the input
// is stdin, unless that is a terminal.
func inputPaths(cmd *cobra.Command, args []string) ([]string, error) {
	if len(args) == 0 {
		if isTerminal(os.Stdin) {
			return nil, usageError(cmd, "name a file, or - for standard input")
		}
		return []string{stdinPath}, nil
	}
	paths := make([]string, len(args))
	for i, arg := range args {
		paths[i] = localPath(arg)
	}
	return paths, nil
}

// localPath reads a path with Windows separators, as in a script from there,
// unless a file has that very name.
func localPath(path string) string {
	if _, err := os.Lstat(path); err == nil {
		return path
	}
	return filepath.FromSlash(strings.ReplaceAll(path, `\`, "/"))
}

// displayName returns the name of an input in messages and generated code.
func displayName(path string) string {
	if path == stdinPath {
		return stdinName
	}
	return filepath.ToSlash(path)
}

func readInput(path string, limit int) (string, error) {
	if path == stdinPath {
		return textfile.ReadAll(os.Stdin, stdinName, limit)
	}
	return textfile.ReadFile(path, limit)
}

func isComponentFile(name string) bool { return strings.EqualFold(filepath.Ext(name), ".vue") }

func fileProblem(path, message string) error {
	return &diag.Error{Code: diag.FileError, Message: message, Filename: displayName(path)}
}
