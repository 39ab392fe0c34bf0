// Reloads the page after a build, or covers it with the build's errors. The
// server puts `loaded`, the ID of the build that the page shows, before this.

let events, overlay

function show(text) {
  overlay ??= Object.assign(document.createElement('pre'), { id: 'vuec-errors', role: 'alert' })
  overlay.style.cssText = `position: fixed; inset: 0; z-index: 2147483647; margin: 0; padding: 2rem;
    overflow: auto; white-space: pre-wrap; text-align: left; background: #1c1917; color: #fecaca;
    border-top: 6px solid #ef4444; font: 14px/1.5 ui-monospace, monospace`
  overlay.textContent = text
  document.documentElement.append(overlay)
}

// A browser keeps only six connections to a server, so hidden tabs give theirs up.
function listen() {
  events?.close()
  if (document.hidden) return
  events = new EventSource(new URL('events', import.meta.url))
  events.onmessage = ({ data }) => {
    const { id, error } = JSON.parse(data)
    if (error) show(error)
    else if (id !== loaded) location.reload()
  }
}

document.addEventListener('visibilitychange', listen)
listen()
