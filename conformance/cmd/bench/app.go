package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/vuec/vuec/bundle"
	"github.com/vuec/vuec/conformance/internal/bench"
)

func init() {
	rows = append(rows,
		bench.Row{Table: bench.Commands, Name: "`vuec build` of 500 components, whole process", Prepare: buildRow},
		bench.Row{Table: bench.Commands, Name: "a rebuild of that app, from saving one file", Prepare: rebuildRow},
	)
}

func buildRow(*bench.Env) (*bench.Contest, error) {
	vuec, err := command()
	if err != nil {
		return nil, err
	}
	app, err := writeApp("build")
	return &bench.Contest{
		Ours:  process("vuec", app, "ours", vuec, "build", "-o", "ours"),
		Peers: []bench.Side{process("Vite", app, "vite", "node", "../node_modules/vite/bin/vite.js", "build", "--outDir", "vite").AtLeast(5)},
		Check: func() error {
			return errors.Join(checkBuild(filepath.Join(app, "ours")), checkBuild(filepath.Join(app, "vite")))
		},
	}, err
}

// viteWatch does with "vite build --watch" what rebuildRow does with bundle.Watch.
const viteWatch = `module.exports = async ({ root, file, source }) => {
  const { build } = await import(require('node:url').pathToFileURL(require.resolve('vite')))
  const watcher = await build({ root, logLevel: 'silent', build: { watch: {} } })
  let finish, edits = 0
  const built = () => new Promise((resolve, reject) => { finish = error => error ? reject(error) : resolve() })
  watcher.on('event', event => (event.code === 'END' || event.code === 'ERROR') && finish(event.error))
  await built()
  process.stdin.on('end', () => process.exit())
  return async () => {
    const done = built()
    require('node:fs').writeFileSync(file, source.replace('EDIT', 'Edit ' + ++edits + '.'))
    await done
    return edits
  }
}`

func rebuildRow(env *bench.Env) (*bench.Contest, error) {
	const edited = appSize - 1
	source := component(edited, labelOf(edited)+"EDIT")
	ours, oursErr := writeApp("watch-ours")
	theirs, err := writeApp("watch-vite")
	if err := errors.Join(oursErr, err); err != nil {
		return nil, err
	}
	vite, err := env.NodeIn(filepath.Dir(theirs), "Vite", viteWatch,
		map[string]string{"root": theirs, "file": componentPath(theirs, edited), "source": source})
	if err != nil {
		return nil, err
	}
	watcher := startWatching(ours)
	env.Defer(watcher)
	edits := 0
	shows := func(app string, edit int) error {
		dist := filepath.Join(app, "dist")
		if text, err := builtText(dist); err != nil || !strings.Contains(text, fmt.Sprintf("Edit %d.", edit)) {
			return errors.Join(err, fmt.Errorf("%s lacks the last edit", dist))
		}
		return checkBuild(dist)
	}
	return &bench.Contest{
		Ours: bench.Elapsed("vuec", func() error {
			edits++
			text := strings.Replace(source, "EDIT", fmt.Sprintf("Edit %d.", edits), 1)
			if err := os.WriteFile(componentPath(ours, edited), []byte(text), 0o644); err != nil {
				return err
			}
			return <-watcher.outcomes
		}),
		Peers: []bench.Side{vite},
		Check: func() error {
			var theirEdits int
			return errors.Join(vite.Output(&theirEdits), shows(theirs, theirEdits), shows(ours, edits))
		},
	}, <-watcher.outcomes
}

// A watcher hands over the outcome of each build of an app.
type watcher struct {
	outcomes chan error
	stop     context.CancelFunc
}

func startWatching(app string) *watcher {
	ctx, stop := context.WithCancel(context.Background())
	w := &watcher{make(chan error), stop}
	go func() {
		defer close(w.outcomes)
		w.outcomes <- bundle.Watch(ctx, bundle.Config{Root: app}, func(_ *bundle.Result, err error) { w.outcomes <- err })
	}()
	return w
}

func (w *watcher) Close() (err error) {
	w.stop()
	for outcome := range w.outcomes {
		err = errors.Join(err, outcome)
	}
	return err
}

// appSize is the number of components of the app that is built.
const appSize = 500

// component returns the source of the app's i-th component. Together they form
// a tree with four children to a node.
func component(i int, label string) string {
	var imports, children strings.Builder
	for child := 4*i + 1; child <= 4*i+4 && child < appSize; child++ {
		fmt.Fprintf(&imports, "import Panel%d from './Panel%[1]d.vue'\n", child)
		fmt.Fprintf(&children, "    <Panel%d :title=\"query\" :items=\"shown\" @pick=\"pick\"><em>{{ count }}</em></Panel%[1]d>\n", child)
	}
	return fmt.Sprintf(`<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Item, PanelProps } from './types'
%[2]s
const props = withDefaults(defineProps<PanelProps>(), { items: () => [] })
const emit = defineEmits<{ pick: [item: Item] }>()

const query = ref('')
const count = ref(%[1]d)
const shown = computed(() => props.items.filter(item => item.name.includes(query.value)))

function pick(item: Item): void {
  count.value++
  emit('pick', item)
}
</script>

<template>
  <section class="panel-%[1]d-box" :class="{ empty: !shown.length }">
    <h2>%[4]s {{ title }}</h2>
    <input v-model.trim="query" placeholder="Filter" @keyup.esc="query = ''">
    <ul v-if="shown.length">
      <li v-for="item in shown" :key="item.id" @click="pick(item)">{{ item.name }}</li>
    </ul>
    <p v-else>Nothing matches.</p>
    <slot />
%[3]s  </section>
</template>

<style scoped>
.panel-%[1]d-box { padding: %[1]dpx; border: 1px solid #ddd; }
.empty > h2, li:hover { color: gray; }
</style>
`, i, &imports, &children, label)
}

func labelOf(i int) string { return fmt.Sprintf("Panel number %d:", i) }

func componentPath(app string, i int) string {
	return filepath.Join(app, "src", fmt.Sprintf("Panel%d.vue", i))
}

// writeApp writes the app beside the peers' node_modules, and returns its path.
func writeApp(folder string) (string, error) {
	peers, err := installPeers()
	if err != nil {
		return "", err
	}
	app := filepath.Join(peers, folder)
	files := map[string]string{
		filepath.Join(app, "index.html"):      `<!doctype html><div id="app"></div><script type="module" src="/src/main.ts"></script>`,
		filepath.Join(app, "vite.config.mjs"): "import vue from '@vitejs/plugin-vue'\nexport default { plugins: [vue()] }\n",
		filepath.Join(app, "src", "main.ts"):  "import { createApp } from 'vue'\nimport App from './Panel0.vue'\ncreateApp(App, { title: 'All' }).mount('#app')\n",
		filepath.Join(app, "src", "types.ts"): "export interface Item { id: number; name: string }\nexport interface PanelProps { title: string; items?: Item[] }\n",
	}
	for i := range appSize {
		files[componentPath(app, i)] = component(i, labelOf(i))
	}
	if err := os.RemoveAll(app); err != nil {
		return "", err
	}
	if err := os.MkdirAll(filepath.Join(app, "src"), 0o755); err != nil {
		return "", err
	}
	for path, text := range files {
		if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
			return "", err
		}
	}
	return app, nil
}

// builtText returns all the files of a build, joined.
func builtText(dist string) (string, error) {
	var all strings.Builder
	err := filepath.WalkDir(dist, func(path string, d os.DirEntry, err error) error {
		if err != nil || d.IsDir() {
			return err
		}
		data, err := os.ReadFile(path)
		all.Write(data)
		return err
	})
	return all.String(), err
}

// checkBuild checks that a build has the text and the scoped style of each component.
func checkBuild(dist string) error {
	text, err := builtText(dist)
	for i := 0; i < appSize && err == nil; i++ {
		if !strings.Contains(text, labelOf(i)) || !strings.Contains(text, fmt.Sprintf(".panel-%d-box[data-v-", i)) {
			err = fmt.Errorf("%s lacks component %d", dist, i)
		}
	}
	return err
}
