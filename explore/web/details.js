// The panel below the columns: the problems, and a card for each selection.

function showDetails() {
  const panel = byId('details')
  const hadFocus = panel.contains(document.activeElement)
  const cards = state.selected.toReversed().map(card)
  panel.replaceChildren(...cards.length ? cards : [h('p', { class: 'hint', tabindex: -1 },
    h('b', {}, 'Click a piece in any column.'),
    ' It is coloured in all the others, and explained here: its helpers and patch flags, ' +
    'whether it is static, and where a name resolved. Click a title to fold or unfold its column.')])
  if (hadFocus) panel.firstElementChild.focus()
  panel.scrollTo(0, 0)
}

function card({ piece, colour }) {
  const { kind, label, place, parent, facts = [] } = pieces[piece]
  const rows = facts.flatMap(fact => [
    h('dt', {}, fact.label),
    h('dd', { class: fact.label === 'Scope chain' && 'chain' }, fact.lines.map(factLine)),
  ])
  if (parent) rows.push(h('dt', {}, 'Part of'), h('dd', {}, factLine({ code: pieces[parent].label, piece: parent })))
  return h('article', { class: `card colour-${colour}`, tabindex: -1 },
    h('h3', {},
      h('code', {}, label),
      h('span', {}, `${kind} · ${place}`),
      h('button', { 'aria-label': `Deselect ${label}`, onclick: () => toggle(piece) }, '×')),
    h('dl', {}, rows))
}

function factLine({ code, text, piece, found }) {
  const subject = code && h('code', {}, code)
  return h('p', { class: found && 'found' },
    piece ? h('button', { class: 'link', onclick: () => select(piece) }, subject) : subject,
    code && ' ', text, found && h('b', {}, 'found here'))
}

// showProblems calls go with the range of a problem that the user picks.
function showProblems(problems, go) {
  byId('problems').replaceChildren(...[...notices.splice(0), ...problems].map(({ severity, place, message, range }) =>
    h('li', { class: severity },
      h('b', {}, severity),
      range ? h('button', { class: 'link', onclick: () => go(range) }, place) : h('span', {}, place),
      h('span', {}, message))))
}
