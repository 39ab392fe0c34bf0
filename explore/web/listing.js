// A listing shows a column's text. Only the rows in view are in the document, so
// a large component costs no more than a small one.

const rowHeight = 18 // as in layout.css
const spareRows = 12
const hang = 2 // how much further in a line continues
const noCursor = -1

class Listing {
  text = ''
  runs = [] // a length, a piece and a style for each
  runStarts = []
  rowStarts = []
  rowIndents = [] // of a row that continues a line; else -1
  rowLines = []
  lineStarts = []
  problems = []
  cursor = noCursor // the run that the keyboard is on
  squeeze = 1
  width = 0 // in characters

  constructor({ kind, title }) {
    this.kind = kind
    this.wraps = kind !== 'tree' && kind !== 'tokens'
    this.rows = h('div', { class: 'rows' })
    this.sheet = h('div', { class: 'sheet' }, this.rows)
    this.element = h('div', {
      class: 'listing', tabindex: 0, role: 'group', 'aria-label': title,
      onscroll: () => this.draw(),
      onclick: event => this.click(event),
      onkeydown: event => event.target === this.element && pressKey(this, event),
    }, this.sheet)
    new ResizeObserver(() => this.layOut()).observe(this.element)
  }

  show(text, runs) {
    Object.assign(this, { text, runs, cursor: noCursor, width: 0, runStarts: [] })
    for (let i = 0, at = 0; i < runs.length; at += runs[i], i += 3) this.runStarts.push(at)
    this.layOut()
  }

  pieceOf(run) { return this.runs[3 * run + 1] }
  endOf(run) { return this.runStarts[run] + this.runs[3 * run] }
  runAt(offset) { return lastAtMost(this.runStarts, offset) }
  rowAt(offset) { return lastAtMost(this.rowStarts, offset) }

  // layOut cuts the text into rows, unless the listing is folded.
  layOut() {
    if (!this.element.clientWidth) return
    const margins = this.kind === 'source' ? 56 : 22
    const width = this.wraps ? Math.max(Math.floor((this.element.clientWidth - margins) / characterWidth()), 16) : Infinity
    if (width !== this.width) {
      const top = this.rowStarts[Math.floor(this.element.scrollTop / rowHeight)]
      const resized = this.width > 0
      this.cutRows(width)
      this.sheet.style.height = `${(this.rowStarts.length + 1) * rowHeight}px`
      if (resized && this.element.scrollTop > 0) this.element.scrollTop = this.rowAt(top) * rowHeight
    }
    this.draw()
  }

  cutRows(width) {
    Object.assign(this, { width, rowStarts: [], rowIndents: [], rowLines: [], lineStarts: [] })
    const lines = this.text.split('\n')
    const margins = lines.map(line => this.marginOf(line))
    // Deep indentation is drawn narrower, so that it leaves room for the text.
    this.squeeze = Math.min(width / 3 / margins.reduce((a, b) => Math.max(a, b), 1), 1)
    let lineStart = 0
    lines.forEach((line, number) => {
      this.lineStarts.push(lineStart)
      const indent = margins[number] * this.squeeze + this.signWidth
      for (let at = margins[number] + this.signWidth, isFirst = true; ; isFirst = false) {
        this.rowStarts.push(isFirst ? lineStart : lineStart + at)
        this.rowIndents.push(isFirst ? -1 : indent + hang)
        this.rowLines.push(number)
        const room = Math.floor(width - indent - (isFirst ? 0 : hang))
        if (line.length - at <= room) break
        at += breakWithin(line.slice(at, at + room))
      }
      lineStart += line.length + 1
    })
  }

  // A pass's lines start with "+ ", "- " or two spaces.
  get signWidth() { return this.kind === 'pass' ? 2 : 0 }

  marginOf(line) { return line.slice(this.signWidth).search(/[^ \t]|$/) }

  draw() {
    if (!this.width || !this.element.clientWidth) return
    const { scrollTop, clientHeight } = this.element
    const first = Math.max(Math.floor(scrollTop / rowHeight) - spareRows, 0)
    const last = Math.min(Math.ceil((scrollTop + clientHeight) / rowHeight) + spareRows, this.rowStarts.length)
    const rows = []
    for (let row = first; row < last; row++) rows.push(this.drawRow(row))
    this.rows.style.top = `${first * rowHeight}px`
    this.rows.replaceChildren(...rows)
  }

  drawRow(row) {
    const start = this.rowStarts[row]
    const isLineEnd = !(this.rowIndents[row + 1] >= 0)
    const end = (this.rowStarts[row + 1] ?? this.text.length + 1) - isLineEnd
    const isLineStart = this.rowIndents[row] < 0
    const element = h('div', { class: 'row', 'data-line': isLineStart && this.kind === 'source' && this.rowLines[row] + 1 })
    if (!isLineStart) element.append(h('span', { class: 'margin continues', style: `width: ${this.rowIndents[row]}ch` }))
    if (this.kind === 'pass') element.className += { '+': ' added', '-': ' removed' }[this.text[this.lineStarts[this.rowLines[row]]]] ?? ''

    // A problem without a length is shown on the character at its place.
    const problems = this.problems.filter(({ range }) => range[0] <= end && Math.max(range[1], range[0] + 1) > start)
    const cuts = problems.flatMap(({ range }) => [range[0], Math.max(range[1], range[0] + 1)])
    let at = start
    if (isLineStart) {
      const sign = this.text.slice(at, Math.min(at + this.signWidth, end))
      const margin = this.text.substr(at + sign.length, this.marginOf(this.text.slice(start, end)))
      element.append(sign, this.squeeze < 1 ? h('span', { class: 'margin', style: `width: ${margin.length * this.squeeze}ch` }, margin) : margin)
      at += sign.length + margin.length
    }
    for (let run = this.runAt(at); at < end; run += at === this.endOf(run)) {
      const next = Math.min(this.endOf(run), end, ...cuts.filter(cut => cut > at))
      const problem = problems.find((_, i) => cuts[2 * i] <= at && at < cuts[2 * i + 1])
      element.append(this.drawRun(run, this.text.slice(at, next), problem))
      at = next
    }
    const starting = problems.find(({ range }) => range[0] >= start)
    if (starting) {
      element.classList.add('has-' + starting.severity)
      element.append(h('span', { class: 'message' }, starting.message))
    }
    return element
  }

  drawRun(run, text, problem) {
    const piece = this.pieceOf(run)
    const style = styleNames[this.runs[3 * run + 2]]
    const classes = [style, piece && classOf(piece), run === this.cursor && 'cursor', problem && 'marked-' + problem.severity]
    const attributes = { class: classes.filter(Boolean).join(' '), 'data-run': piece > 0 && run, title: problem?.message }
    return h('span', attributes, style === 'code' ? highlighted(text) : text)
  }

  click(event) {
    const span = event.target.closest('[data-run]')
    if (!span || !getSelection().isCollapsed) return // the user is copying text
    this.cursor = Number(span.dataset.run)
    toggle(this.pieceOf(this.cursor), this)
  }

  // inkStart returns where a run starts after its white space.
  inkStart(run) { return this.runStarts[run] + this.text.slice(this.runStarts[run], this.endOf(run)).search(/\S|$/) }

  // find returns the start of the longest stretch that belongs to a piece, or -1.
  // The longest, because hoisted props come before the call that makes an element.
  find(piece) {
    let best = -1
    for (let run = 0, longest = 0, first = -1; run < this.runStarts.length; run++) {
      if (!isWithin(this.pieceOf(run), piece)) first = -1
      else if (first < 0) first = run
      if (first >= 0 && this.endOf(run) - this.runStarts[first] > longest) {
        longest = this.endOf(run) - this.runStarts[first]
        best = first
      }
    }
    return best < 0 ? -1 : this.inkStart(best)
  }

  reveal(piece) {
    const at = this.element.clientWidth ? this.find(piece) : -1
    if (at >= 0) this.scrollTo(at)
  }

  scrollTo(offset) {
    this.layOut()
    const row = this.rowAt(offset)
    const top = row * rowHeight
    const { scrollTop, clientHeight, scrollLeft, clientWidth } = this.element
    if (top < scrollTop || top + 3 * rowHeight > scrollTop + clientHeight) this.element.scrollTop = top - clientHeight / 3
    this.draw() // the rows in view decide how far it can scroll sideways
    const left = this.wraps ? 0 : (offset - this.rowStarts[row]) * characterWidth()
    if (left < scrollLeft || left + 100 > scrollLeft + clientWidth) this.element.scrollLeft = left - clientWidth / 3
  }
}

// breakWithin returns how much of a text that is too long stays on its row.
function breakWithin(text) {
  for (const gap of [' ', '(', '=', '>', '.', '-']) {
    const after = text.lastIndexOf(gap) + 1
    if (after > text.length / 3) return after
  }
  return text.length - /[\uD800-\uDBFF]$/.test(text)
}

let measuredWidth

function characterWidth() {
  if (!measuredWidth) {
    const sample = document.body.appendChild(h('span', { class: 'sample' }, '0'.repeat(100)))
    measuredWidth = sample.getBoundingClientRect().width / 100
    sample.remove()
  }
  return measuredWidth
}
