// The preview: the server's HTML for some data, in a frame that may do nothing.
// The empty sandbox forbids scripts, forms and navigation, and the page's content
// security policy forbids loading anything.

class Preview {
  // changed is called when the data has been edited, or the preview unfolded.
  constructor(changed) {
    this.data = h('textarea', { id: 'preview-data', 'aria-label': 'Data, as JSON', spellcheck: 'false', oninput: changed })
    this.error = h('p', { id: 'preview-error', role: 'status' })
    this.frame = h('iframe', { id: 'preview-frame', title: 'Preview', sandbox: true })
    this.button = h('button', {
      onclick: () => {
        state.folded.preview = !this.isFolded
        this.showFold()
        changed()
      },
    }, h('span', { class: 'title' }, 'Preview'), h('span', { class: 'note' }, 'rendered in Go, from JSON data'))
    this.element = h('section', { id: 'preview', class: 'column' },
      h('h2', {}, this.button),
      h('div', { class: 'panes' }, this.data, h('div', { class: 'output' }, this.frame, this.error)))
    this.showFold()
  }

  get isFolded() { return state.folded.preview ?? false }

  showFold() {
    this.element.classList.toggle('folded', this.isFolded)
    this.button.setAttribute('aria-expanded', !this.isFolded)
  }

  show({ html = '', error = '' }) {
    this.error.textContent = error
    if (html === this.html) return
    // A frame that loads again adds to the tab's history; a new one does not.
    const frame = this.frame.cloneNode()
    frame.srcdoc = this.html = html
    this.frame.replaceWith(frame)
    this.frame = frame
  }
}
