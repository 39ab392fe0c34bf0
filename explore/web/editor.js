// The editor: a transparent textarea over the source's listing, which draws the
// colours, the selections and the problems.

class Editor {
  // changed is called after each edit.
  constructor(listing, changed) {
    this.listing = listing
    this.input = h('textarea', {
      id: 'editor', 'aria-label': 'Source', wrap: 'off', spellcheck: 'false', autocapitalize: 'off', autocomplete: 'off',
      oninput: () => {
        this.follow()
        changed()
      },
      onclick: event => event.detail === 1 && this.pickAt(event),
      onbeforeinput: event => event.inputType === 'insertLineBreak' && this.keepIndentation(event),
      onkeydown: event => this.press(event),
    })
    listing.wraps = false
    listing.element.removeAttribute('tabindex')
    listing.sheet.append(this.input)
  }

  get text() { return this.input.value }

  set text(text) {
    this.input.value = text
    this.follow()
    this.listing.element.scrollTo(0, 0)
  }

  // follow shows an edit at once. Until the server answers, the text around the
  // edit keeps its colours but has no pieces.
  follow() {
    const { listing, text } = this
    const old = listing.text
    const shorter = Math.min(old.length, text.length)
    let head = 0
    let tail = 0
    while (head < shorter && old[head] === text[head]) head++
    while (tail < shorter - head && old.at(-1 - tail) === text.at(-1 - tail)) tail++
    const moved = offset => offset < head ? offset : Math.max(offset, old.length - tail) + text.length - old.length
    const runs = []
    let done = 0
    listing.runStarts.forEach((_, run) => {
      const end = moved(listing.endOf(run))
      if (end > done) runs.push(end - done, 0, listing.runs[3 * run + 2])
      done = Math.max(done, end)
    })
    if (done < text.length) runs.push(text.length - done, 0, 0)
    listing.problems = []
    listing.show(text, runs)

    const longest = text.split('\n').reduce((most, line) => Math.max(most, line.length), 0)
    listing.sheet.style.width = `calc(${longest + 4}ch + var(--gutter))`
    // Tabs and some scripts take more room than their number of characters.
    if (this.input.scrollWidth > this.input.clientWidth) listing.sheet.style.width = `calc(${this.input.scrollWidth}px + 4ch + var(--gutter))`
    this.input.scrollTo(0, 0)
  }

  pickAt({ clientX, clientY }) {
    const span = document.elementsFromPoint(clientX, clientY).find(element => element.dataset.run)
    if (span && this.input.selectionStart === this.input.selectionEnd) this.pick(Number(span.dataset.run))
  }

  pick(run) { toggle(this.listing.pieceOf(run), this.listing) }

  // Tab is left alone, so that it leaves the editor.
  press(event) {
    if (event.key !== 'Enter' || !event.ctrlKey && !event.metaKey) return
    event.preventDefault()
    this.pick(this.listing.runAt(this.input.selectionStart))
  }

  keepIndentation(event) {
    event.preventDefault()
    const before = this.text.slice(0, this.input.selectionStart)
    const indentation = before.slice(before.lastIndexOf('\n') + 1).match(/^[ \t]*/)[0]
    document.execCommand('insertText', false, '\n' + indentation) // the only way to keep undo
  }
}
