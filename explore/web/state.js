// The state of the page, which is kept in the URL's fragment as deflated JSON.

const state = {
  folded: {}, // by column, where the user has chosen
  selected: [], // {piece, colour}, oldest first
  theme: 'auto',
  options: {}, // those that the user has set
  example: 0,
  edits: {}, // the name, source and data, where they differ from the example's
}

async function loadState() {
  addEventListener('hashchange', () => location.reload())
  if (location.hash.length < 2) return
  try {
    const binary = atob(location.hash.slice(1).replaceAll('-', '+').replaceAll('_', '/'))
    const bytes = Uint8Array.from(binary, c => c.charCodeAt(0))
    const saved = await piped(bytes, new DecompressionStream('deflate-raw')).json()
    for (const [key, initial] of Object.entries(state)) {
      if (saved[key]?.constructor === initial.constructor) state[key] = saved[key]
    }
  } catch {
    notices.push({ severity: 'warning', message: 'The link is damaged or cut short, so the page starts afresh.' })
  }
}

let saveTimer

// saveState waits for a pause, since browsers limit how often the URL may change.
function saveState() {
  clearTimeout(saveTimer)
  const timer = saveTimer = setTimeout(async () => {
    const bytes = await piped(JSON.stringify(state), new CompressionStream('deflate-raw')).arrayBuffer()
    const binary = Array.from(new Uint8Array(bytes), byte => String.fromCharCode(byte)).join('')
    const fragment = btoa(binary).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')
    if (timer === saveTimer) history.replaceState(null, '', '#' + fragment)
  }, 150)
}

const piped = (content, stream) => new Response(new Blob([content]).stream().pipeThrough(stream))

// notices are the page's own problems, shown once beside the compiler's.
const notices = []
