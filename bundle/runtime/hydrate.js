// Hydrates the components that the server wrapped in <vuec-island>.
//
// The build puts before this: `islands`, a Map from a component's path to a
// function that loads it, and `setup`, which gets each app.

import { createHydrationRenderer, h, Suspense } from 'vue'
import { excuseInertURLs, guardedDOM } from 'vuec:guard'

const { createApp } = createHydrationRenderer(guardedDOM)

// As a custom element, an island also comes alive when it is added later.
class Island extends HTMLElement {
  #app
  #started = false

  async connectedCallback() {
    if (this.#started || this.parentElement?.closest('vuec-island')) return
    this.#started = true
    const { component, props = '{}', provides = '{}', idPrefix } = this.dataset
    if (!islands.has(component)) {
      throw new Error(`[vuec] ${component} is not among the islands of this build.`)
    }
    const { default: root } = await islands.get(component)()
    const values = JSON.parse(props)
    // Suspense waits for components whose setup is async.
    const onResolve = () => this.toggleAttribute('data-hydrated', true)
    const app = createApp({ render: () => h(Suspense, { onResolve }, () => h(root, values)) })
    app.config.idPrefix = idPrefix
    for (const [key, value] of Object.entries(JSON.parse(provides))) app.provide(key, value)
    await setup(app)
    if (import.meta.env.DEV) excuseInertURLs(this)
    app.mount(this, true)
    this.#app = app
  }

  disconnectedCallback() {
    // An island that was only moved is back by then.
    queueMicrotask(() => {
      if (this.isConnected) return
      this.#app?.unmount()
      this.#app = undefined
    })
  }
}

if (!customElements.get('vuec-island')) customElements.define('vuec-island', Island)
