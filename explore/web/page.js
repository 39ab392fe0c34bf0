// What both pages do: show a report, switch between the sides' passes, and the theme.

let report

const isSSR = () => state.options.ssr ?? report?.options.ssr ?? false

function showReport(next) {
  report = next
  pieces = report.pieces
  state.selected = state.selected.filter(selection => selection?.piece > 0 && pieces[selection.piece]).slice(-colourCount)
  document.title = `${report.name} · vuec explorer`
  showSide()
  showProblems(report.problems, goToSource)
}

function showSide() {
  byId('side-client').setAttribute('aria-pressed', !isSSR())
  byId('side-ssr').setAttribute('aria-pressed', isSSR())
  const side = isSSR() ? 'ssr' : 'client'
  const list = report.columns.filter(column => !column.side || column.side === side)
  // While a script does not compile, the other columns stay, dimmed, so that the
  // editor keeps its place.
  if (report.traced || !columns.size) showColumns(list)
  else columns.get('source').show(list[0])
  for (const [id, column] of columns) column.element.inert = !report.traced && id !== 'source'
  columns.get('source').listing.problems = report.problems.filter(problem => problem.range)
  showSelections()
}

function goToSource([start, end]) {
  const source = columns.get('source')
  if (source.isFolded) source.toggleFold()
  const editor = source.element.querySelector('textarea')
  editor?.focus({ preventScroll: true })
  editor?.setSelectionRange(start, end)
  source.listing.scrollTo(start)
}

const themes = ['auto', 'light', 'dark']

function showTheme() {
  document.documentElement.dataset.theme = state.theme
  byId('theme').textContent = `Theme: ${state.theme}`
}

// startPage calls sideChanged when the user picks the other side's passes.
async function startPage(sideChanged) {
  await loadState()
  showTheme()
  byId('theme').onclick = () => {
    state.theme = themes[(themes.indexOf(state.theme) + 1) % themes.length]
    showTheme()
    saveState()
  }
  for (const side of ['client', 'ssr']) {
    byId(`side-${side}`).onclick = () => {
      state.options.ssr = side === 'ssr'
      sideChanged()
    }
  }
}

// Without a selection, a .vue file opens at its template, where the pieces are.
function revealSelections() {
  if (pieces.length > 1) columns.get('source').listing.reveal(1)
  for (const column of columns.values()) column.revealLatest()
}
