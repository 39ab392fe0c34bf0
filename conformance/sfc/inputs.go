package sfc

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/vuec/vuec/conformance/internal/corpus"
	"github.com/vuec/vuec/internal/textfile"
)

const tsconfig = `{"compilerOptions": {"moduleResolution": "bundler", "baseUrl": ".", "paths": {"@/*": ["src/*"]}}}`

// Corpus returns the corpus, after giving reka-ui the tsconfig that its package
// lacks and its imported types need.
func Corpus() ([]corpus.File, error) {
	dir, err := corpus.Dir()
	if err != nil {
		return nil, err
	}
	if err := textfile.Write(filepath.Join(dir, "reka-ui", "tsconfig.json"), []byte(tsconfig)); err != nil {
		return nil, err
	}
	return corpus.Load()
}

// project holds the files that generated components import types from.
var project = map[string]string{
	"tsconfig.json": tsconfig,
	"src/types.ts": `import type { Tone } from './more'
export interface Base { id: string; tone?: Tone }
export type Size = 'small' | 'large' | 0
export type Events = { (e: 'open' | 'close', id: number): void }
export * from './more'`,
	"src/more/index.ts": `export enum Tone { Quiet, Loud = 'loud' }
export interface Listed<T> { items: T[]; selected?: T; by?: (item: T) => string }`,
	"src/Other.vue":                  `<script lang="ts">export interface OtherProps { open?: boolean; side: 'top' | 'left' }</script>`,
	"node_modules/kit/package.json":  `{"name": "kit", "types": "dist/kit.d.ts"}`,
	"node_modules/kit/dist/kit.d.ts": `export declare interface KitProps { dense?: boolean; locale: string | Date }`,
}

// Generated writes a small project into dir and returns n components for it,
// with how often each feature occurs in them.
func Generated(dir string, seed uint64, n int) ([]corpus.File, map[string]int, error) {
	for name, content := range project {
		path := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			return nil, nil, err
		}
		if err := os.WriteFile(path, []byte(content), 0o644); err != nil {
			return nil, nil, err
		}
	}
	hits := map[string]int{}
	files := make([]corpus.File, n)
	for i := range files {
		name := fmt.Sprintf("src/Case%d.vue", i)
		files[i] = corpus.File{Name: name, Path: filepath.Join(dir, name), Source: generate(seed, uint64(i), hits)}
	}
	return files, hits, nil
}
