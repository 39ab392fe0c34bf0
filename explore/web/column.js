// A column: a listing under a title that folds it.

const columns = new Map() // those on the page, by ID

class Column {
  constructor(data) {
    this.id = data.id
    this.startsFolded = data.kind === 'tokens' || data.kind === 'pass' && !data.plugin || data.kind === 'tree' && innerWidth < 1500
    this.listing = new Listing(data)
    this.note = h('span', { class: 'note' })
    this.dots = h('span', { class: 'dots' })
    this.button = h('button', { onclick: () => this.toggleFold() },
      h('span', { class: 'title' }, data.title), data.plugin && h('span', { class: 'badge' }, 'plugin'), this.note, this.dots)
    this.element = h('section', { class: `column ${data.kind}-column`, 'data-id': data.id },
      h('h2', {}, this.button, data.kind === 'code' && this.copyButton()), this.listing.element)
    this.showFold()
  }

  // Only the rows in view can be marked with the mouse.
  copyButton() {
    const button = h('button', { class: 'copy' }, 'Copy')
    button.onclick = async () => {
      button.textContent = await navigator.clipboard?.writeText(this.listing.text).then(() => 'Copied', () => '') || 'Not allowed'
      setTimeout(() => button.textContent = 'Copy', 1500)
    }
    return button
  }

  get isFolded() { return state.folded[this.id] ?? this.startsFolded }

  toggleFold() {
    state.folded[this.id] = !this.isFolded
    this.showFold()
    this.listing.layOut()
    this.revealLatest()
    this.element.scrollIntoView({ block: 'nearest', inline: 'nearest' })
    saveState()
  }

  showFold() {
    this.element.classList.toggle('folded', this.isFolded)
    this.button.setAttribute('aria-expanded', !this.isFolded)
  }

  revealLatest() {
    if (state.selected.length) this.listing.reveal(state.selected.at(-1).piece)
  }

  show(data) {
    this.note.textContent = data.note ?? ''
    this.note.title = { pass: 'changes', tokens: 'tokens' }[data.kind] ?? ''
    this.listing.show(data.text, data.runs)
  }

  // A dot in the title says that the column has a part of a selection.
  showSelections() {
    const present = state.selected.filter(({ piece }) => this.listing.find(piece) >= 0)
    this.dots.replaceChildren(...present.map(({ colour }) => h('i', { class: `colour-${colour}` })))
    this.listing.draw()
  }
}

// showColumns keeps the columns that stay, with their focus and scroll position.
function showColumns(list) {
  const main = byId('columns')
  for (const [id, column] of columns) {
    if (!list.some(data => data.id === id)) {
      column.element.remove()
      columns.delete(id)
    }
  }
  list.forEach((data, i) => {
    if (!columns.has(data.id)) columns.set(data.id, new Column(data))
    const { element } = columns.get(data.id)
    if (main.children[i] !== element) main.insertBefore(element, main.children[i] ?? null)
  })
  for (const data of list) columns.get(data.id).show(data)
}
