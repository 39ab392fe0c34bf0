// Selections. The pieces are a tree in preorder, so all that is inside a piece
// has a number from its own up to its "last". Piece 0 is none.

const colourCount = 6

let pieces = []

const isWithin = (piece, outer) => outer <= piece && piece <= pieces[outer].last

// classOf returns the classes that paint a piece: the colour of the innermost
// selection around it, which is fainter unless it is the piece's own.
function classOf(piece) {
  let best
  for (const selection of state.selected) {
    if (isWithin(piece, selection.piece) && !(best?.piece > selection.piece)) best = selection
  }
  return best ? `colour-${best.colour} ${best.piece === piece ? 'selected' : 'inside'}` : ''
}

// toggle selects a piece in a free colour, or lets it go. Every column but the
// one that it was picked in scrolls to it.
function toggle(piece, pickedIn) {
  if (!piece) return
  const at = state.selected.findIndex(selection => selection.piece === piece)
  if (at >= 0) {
    state.selected.splice(at, 1)
    showSelections()
  } else {
    select(piece, pickedIn)
  }
}

function select(piece, pickedIn) {
  if (!state.selected.some(selection => selection.piece === piece)) {
    if (state.selected.length >= colourCount) state.selected.shift()
    let colour = 0
    while (state.selected.some(selection => selection.colour === colour)) colour++
    state.selected.push({ piece, colour })
  }
  showSelections()
  for (const column of columns.values()) {
    if (column.listing !== pickedIn) column.listing.reveal(piece)
  }
}

function clearSelections() {
  if (!state.selected.length) return
  state.selected = []
  showSelections()
}

function showSelections() {
  for (const column of columns.values()) column.showSelections()
  showDetails()
  saveState()
}
