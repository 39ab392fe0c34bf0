package textfile

import (
	"bytes"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
)

// Write replaces the file at path with data, and creates its folder if needed.
// A reader sees the old content or the new, never a part. An existing file
// keeps its permissions, a symbolic link is followed, and a file that already
// holds data is left alone.
func Write(path string, data []byte) error {
	if err := replace(path, data); err != nil {
		return fileError(path, err)
	}
	return nil
}

func replace(path string, data []byte) error {
	old, err := os.Stat(path)
	exists := err == nil
	switch {
	case exists && !old.Mode().IsRegular():
		// Renaming over a device or a pipe would destroy it.
		return os.WriteFile(path, data, 0o666)
	case exists && old.Size() == int64(len(data)) && holds(path, data):
		return nil
	case exists:
		path, err = filepath.EvalSymlinks(path)
	default:
		err = os.MkdirAll(filepath.Dir(path), 0o777)
	}
	if err != nil {
		return err
	}

	// os.CreateTemp would ignore the umask.
	temp := filepath.Join(filepath.Dir(path), ".vuec-"+strconv.FormatUint(rand.Uint64(), 36)+".tmp")
	err = os.WriteFile(temp, data, 0o666)
	if err == nil && exists {
		err = os.Chmod(temp, old.Mode().Perm())
	}
	if err == nil {
		err = os.Rename(temp, path)
	}
	if err != nil {
		_ = os.Remove(temp) // It may not exist; the first error is the one to report.
	}
	return err
}

func holds(path string, data []byte) bool {
	old, err := os.ReadFile(path)
	return err == nil && bytes.Equal(old, data)
}
