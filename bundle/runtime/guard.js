// Keeps data from becoming script, by the rules that the server renders with.
// The checks stand between Vue and the DOM, so they hold however a value got
// there: bound, spread, fallen through or passed to h().
//
// The build puts `rules` before this.

import { nodeOps, patchProp } from 'vue'

// Templates wrap what their author trusts in an object with this key, and list
// their literal values in this set. JSON can do neither.
const trusted = Symbol.for('vuec.trusted')
const literals = (globalThis[Symbol.for('vuec.literals')] ??= new Set())

const unwrap = value => (value && typeof value === 'object' && trusted in value ? value[trusted] : value)

const isScriptURL = url => /^[\0- ]*(java|vb)script:/i.test(url.replace(/[\t\n\r]/g, ''))

const isDataURL = url => /^[\0- ]*data:/i.test(url.replace(/[\t\n\r]/g, ''))

function isScriptAttribute(name) {
  if (name === 'srcdoc' || name === 'innerhtml' || name === 'outerhtml') return true
  return name.startsWith('on') && !/[-_]/.test(name) && !rules.notHandlers.includes(name)
}

function text(value) {
  try {
    return String(value)
  } catch {
    return '' // The DOM cannot make a string of it either.
  }
}

function refuse(what) {
  console.error(`[vuec] Refused ${what} that came from data.`)
}

// safe returns the value to set for a prop. Vue's prefixes "." and "^" choose
// between a property and an attribute.
function safe(el, key, value) {
  if (/^on[^a-z]/.test(key) || value == null || typeof value === 'function') return value // listeners run no text
  const name = key.replace(/^[.^]/, '').toLowerCase()
  if (rules.urlAttributes.includes(name)) {
    const url = text(value)
    const isScript = name === 'values' ? url.split(';').some(isScriptURL) : isScriptURL(url)
    const isSource = el.localName === 'script' && isDataURL(url)
    return (isScript || isSource) && !literals.has(url) ? rules.inertURL : value
  }
  if (isScriptAttribute(name) && value !== '' && !literals.has(value)) {
    refuse(`the attribute ${name}`)
    return null
  }
  return value
}

// Vue's development build compares the server's attributes with the data before
// any guard has seen it. A URL that the server neutralised is no mismatch.
export function excuseInertURLs(root) {
  for (const el of root.querySelectorAll('*')) {
    if (!el.hasAttribute('data-allow-mismatch') && [...el.attributes].some(a => a.value === rules.inertURL)) {
      el.setAttribute('data-allow-mismatch', 'attribute')
    }
  }
}

export const guardedDOM = {
  ...nodeOps,

  createElement(tag, namespace, is, props) {
    const malformed = !/^[a-z][\w.:\u0080-\uffff-]*$/i.test(tag)
    const forbidden = rules.tags.includes(tag.toLowerCase().split(':').pop())
    if (malformed || (forbidden && props?.[rules.trustedTag] !== trusted)) {
      refuse(`the tag <${tag}>`)
      return document.createElement('template') // which shows and runs nothing
    }
    return nodeOps.createElement(tag, namespace, is, props)
  },

  patchProp(el, key, previous, next, ...rest) {
    if (key === rules.trustedTag) return
    const value = unwrap(next)
    if (value === next) patchProp(el, key, unwrap(previous), safe(el, key, next), ...rest)
    else if (value !== unwrap(previous)) patchProp(el, key, unwrap(previous), value, ...rest)

    // A link's properties, such as protocol, rewrite parts of its address.
    if (el.protocol && isScriptURL(text(el.protocol)) && !literals.has(el.getAttribute('href'))) {
      el.setAttribute('href', rules.inertURL)
    }
  },
}
