// The keyboard in a listing: a cursor that moves between the runs that can be selected.

function pressKey(listing, event) {
  if (event.altKey || event.ctrlKey || event.metaKey) return
  const { cursor } = listing
  const isPlaced = cursor !== noCursor
  const row = isPlaced ? listing.rowAt(listing.inkStart(cursor)) : Math.ceil(listing.element.scrollTop / rowHeight)
  const rowStart = listing.runAt(listing.rowStarts[row])
  const actions = {
    Enter: () => toggle(listing.pieceOf(cursor), listing),
    ' ': () => actions.Enter(),
    Home: () => moveCursor(listing, 0, 1),
    End: () => moveCursor(listing, listing.runStarts.length - 1, -1),
    ArrowLeft: () => moveCursor(listing, cursor - 1, -1),
    ArrowRight: () => moveCursor(listing, cursor + 1, 1),
    ArrowDown: () => moveCursor(listing, cursor, 1, at => listing.rowAt(at) > row),
    ArrowUp: () => {
      moveCursor(listing, cursor, -1, at => listing.rowAt(at) < row)
      const start = listing.rowStarts[listing.rowAt(listing.inkStart(listing.cursor))]
      moveCursor(listing, listing.runAt(start), 1, at => at >= start)
    },
  }
  if (!Object.hasOwn(actions, event.key)) return
  event.preventDefault()
  if (!isPlaced && event.key.startsWith('Arrow')) moveCursor(listing, rowStart, 1)
  else actions[event.key]()
}

// moveCursor goes to the nearest run, from one on in a direction, that has a piece
// and starts at an offset that is accepted.
function moveCursor(listing, run, step, accepts = () => true) {
  for (; run >= 0 && run < listing.runStarts.length; run += step) {
    const at = listing.inkStart(run)
    if (listing.pieceOf(run) && at < listing.endOf(run) && accepts(at)) {
      const { kind, label } = pieces[listing.pieceOf(run)]
      byId('announcer').textContent = `${kind} ${label}`
      listing.cursor = run
      listing.scrollTo(at)
      return
    }
  }
}

addEventListener('keydown', event => {
  if (event.key === 'Escape' && !document.querySelector(':popover-open')) clearSelections()
})
