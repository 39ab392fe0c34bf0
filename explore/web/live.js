// The page of "vuec explore", which asks the server for a report after each change.

const { documents, controls } = pageData

const example = () => documents[state.example] ?? documents[0]
const current = key => String(state.edits[key] ?? example()[key])

function edit(key, value) {
  if (value === example()[key]) delete state.edits[key]
  else state.edits[key] = value
  saveState()
}

async function post(query, body) {
  try {
    const response = await fetch(location.pathname + query, { method: 'POST', headers: { 'Content-Type': 'application/json' }, body })
    return { ok: response.ok, text: await response.text() }
  } catch {
    return { ok: false, text: "The explorer's server does not answer. Is it still running?" }
  }
}

// asker returns a function that asks the server about the document. One request
// is under way at a time, and an answer that a later change has outdated is dropped.
function asker(query, answered, failed) {
  let isBusy = false
  let isOutdated = false
  return async () => {
    isOutdated = true
    if (isBusy) return
    isBusy = true
    while (isOutdated) {
      isOutdated = false
      const body = JSON.stringify({ name: current('name'), source: editor.text, data: current('data'), options: state.options })
      const { ok, text } = await post(query, body)
      if (isOutdated) continue
      if (ok) answered(JSON.parse(text))
      else failed(text)
    }
    isBusy = false
  }
}

const askForReport = asker('', next => {
  const isFirst = !report
  showReport(next)
  if (isFirst) revealSelections()
  form.show(report.options, /\.vue$/i.test(report.name))
  byId('time').textContent = report.nanoseconds ? `compiled in ${duration(report.nanoseconds)}` : ''
  document.body.ariaBusy = false
}, message => {
  for (const [id, column] of columns) column.element.inert = id !== 'source'
  showProblems([{ severity: 'error', message }])
  form.show(report?.options ?? {}, false)
  byId('time').textContent = ''
  document.body.ariaBusy = false
})

const askForPreview = asker('?preview', answer => preview.show(answer), error => preview.show({ error }))

function duration(nanoseconds) {
  const micro = nanoseconds / 1000
  return micro < 999 ? `${micro.toPrecision(3)} µs` : `${Number((micro / 1000).toPrecision(3))} ms`
}

function refresh() {
  document.body.ariaBusy = true
  askForReport()
  if (!preview.isFolded) askForPreview()
  saveState()
}

// The numbers of the pieces hold only for one source and one way to parse it.
function refreshAnew() {
  clearSelections()
  refresh()
}

function showDocument() {
  picker.selectedIndex = documents.indexOf(example())
  nameInput.value = current('name')
  editor.text = current('source')
  preview.data.value = current('data')
}

await startPage(refresh)

const picker = h('select', {
  id: 'examples', 'aria-label': 'Examples',
  onchange: () => {
    // The old state stays in the history, so that edits are not lost.
    if (Object.keys(state.edits).length) history.pushState(null, '', location.href)
    Object.assign(state, { example: picker.selectedIndex, edits: {} })
    showDocument()
    refreshAnew()
  },
}, documents.map(({ title }) => h('option', {}, title)))

const nameInput = h('input', {
  id: 'name', type: 'text', spellcheck: 'false', 'aria-label': 'File name', title: 'A name that ends in .vue makes the source a whole component.',
  oninput: () => {
    edit('name', nameInput.value)
    refreshAnew()
  },
})

const form = new OptionsForm(controls, refreshAnew)

const preview = new Preview(() => {
  edit('data', preview.data.value)
  if (!preview.isFolded) askForPreview()
})

showColumns([{ id: 'source', kind: 'source', title: 'Source', text: '', runs: [] }])
const editor = new Editor(columns.get('source').listing, () => {
  edit('source', editor.text)
  refreshAnew()
})

byId('file').append(picker, nameInput, form.button, form.element)
byId('panel').append(preview.element)
showDocument()
form.show({}, false)
refresh()
