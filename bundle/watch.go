package bundle

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/fsnotify/fsnotify"
)

// quietTime lets an editor finish a save that takes several steps.
const quietTime = 15 * time.Millisecond

// sourceFile matches the files whose arrival can change what an import means.
var sourceFile = regexp.MustCompile(`\.(vue|[cm]?[jt]sx?|s?css|sass)$|(^|[/\\])(index\.html|package\.json|[jt]sconfig[^/\\]*\.json)$`)

// A watcher waits for changes to the files of a builder's app. It watches
// folders, because editors save by replacing a file.
type watcher struct {
	*builder
	events  *fsnotify.Watcher
	watched map[string]bool // the folders of inputs, which may lie outside the root
}

func newWatcher(b *builder) (*watcher, error) {
	events, err := fsnotify.NewWatcher()
	if err != nil {
		return nil, fmt.Errorf("watching files: %w", err)
	}
	w := &watcher{b, events, map[string]bool{}}
	if err := w.addTree(b.Root); err != nil {
		w.close()
		return nil, err
	}
	return w, nil
}

func (w *watcher) close() { _ = w.events.Close() } // Nothing was written.

func (w *watcher) addTree(dir string) error {
	return w.walk(dir, func(file string, isDir bool) error {
		if !isDir {
			return nil
		}
		return w.add(file)
	})
}

func (w *watcher) add(dir string) error {
	if err := w.events.Add(dir); err != nil && !errors.Is(err, fs.ErrNotExist) && !errors.Is(err, fs.ErrPermission) {
		return fmt.Errorf("watching %s: %w", dir, err)
	}
	return nil
}

// wait returns when the app has changed or ctx is done. After a failed build,
// which does not tell what it lacked, any change counts.
func (w *watcher) wait(ctx context.Context, failed bool) error {
	for _, file := range w.inputs.list() {
		if dir := filepath.Dir(file); !w.watched[dir] && !inPackage(file) {
			w.watched[dir] = true
			if err := w.add(dir); err != nil {
				return err
			}
		}
	}
	var quiet <-chan time.Time
	for {
		select {
		case <-ctx.Done():
			return nil
		case <-quiet:
			return nil
		case err := <-w.events.Errors:
			if !errors.Is(err, fsnotify.ErrEventOverflow) {
				return fmt.Errorf("watching files: %w", err)
			}
			quiet = time.After(quietTime)
		case event := <-w.events.Events:
			changed, err := w.note(event, failed)
			if err != nil {
				return err
			}
			if changed {
				quiet = time.After(quietTime)
			}
		}
	}
}

// note follows new folders, and reports whether an event calls for a build.
func (w *watcher) note(event fsnotify.Event, failed bool) (bool, error) {
	file := event.Name
	switch {
	case event.Op == fsnotify.Chmod || w.isOutput(file):
		return false, nil
	case event.Has(fsnotify.Create) && isDir(file):
		if w.isForeign(file) {
			return failed, nil
		}
		if err := w.addTree(file); !errors.Is(err, fs.ErrNotExist) {
			return true, err
		}
	case sourceFile.MatchString(file) && !w.inputs.has(file):
		// A new file may now be what an import of types or styles means.
		w.components.cache.Clear()
		return true, nil
	}
	// A log of our own errors must not start the next build.
	added := failed && (event.Has(fsnotify.Create) || filepath.Ext(file) == ".json")
	matched := event.Has(fsnotify.Create) && slices.ContainsFunc(w.searched.list(), func(dir string) bool { return within(dir, file) })
	return added || matched || w.inputs.has(file) || within(w.Public, file) || w.heldInputs(event), nil
}

func (w *watcher) isOutput(file string) bool {
	if within(w.Outdir, w.Root) { // The outputs stand among the sources.
		return !w.inputs.has(file) && (within(filepath.Join(w.Outdir, w.assetDir()), file) || strings.HasPrefix(filepath.Base(file), ".vuec-"))
	}
	return within(w.Outdir, file)
}

// heldInputs reports whether the event took away a folder with inputs in it.
func (w *watcher) heldInputs(event fsnotify.Event) bool {
	if event.Has(fsnotify.Rename | fsnotify.Remove) {
		for _, file := range w.inputs.list() {
			if strings.HasPrefix(file, event.Name+string(filepath.Separator)) {
				return true
			}
		}
	}
	return false
}
