// Calls f and describes its result or the name of its error, on one line.
(function (f) {
  function show(v, depth) {
    if (typeof v === 'string') return JSON.stringify(v)
    if (typeof v === 'function') return 'function'
    if (typeof v !== 'object' || v === null) return Object.is(v, -0) ? '-0' : String(v)
    if (depth > 6) return '...'
    if (v instanceof Date) return 'Date ' + v.getTime()
    if (v instanceof RegExp || v instanceof Error) return String(v)
    if (v instanceof Map || v instanceof Set) return (v instanceof Map ? 'Map ' : 'Set ') + show([...v], depth + 1)
    const members = Object.keys(v).map(key => JSON.stringify(key) + ':' + show(v[key], depth + 1)).join()
    return (Array.isArray(v) ? v.length : '') + '{' + members + '}'
  }
  try {
    return show(f(), 0)
  } catch (e) {
    return 'throws ' + (e instanceof Error ? e.name : show(e, 0))
  }
})
