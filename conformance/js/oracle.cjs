// Describes Babel's tree and Vue's view of its identifiers, in the format of
// the package internal/jsdump.
const babel = require('@babel/parser')
const vue = require('@vue/compiler-core')

const script = ['importAttributes', 'explicitResourceManagement', 'decorators-legacy']
const plugins = {
  js: [],
  jsx: ['jsx'],
  template: ['typescript'],
  ts: ['typescript', ...script],
  tsx: ['jsx', 'typescript', ...script],
  dts: [['typescript', { dts: true }], ...script],
}

function parse({ goal, lang, source }) {
  const options = { plugins: plugins[lang], attachComment: false }
  if (goal === 'expression') return babel.parseExpression(`(${source})`, options)
  if (goal === 'params') return babel.parseExpression(`(${source})=>{}`, options)
  const file = goal === 'script' ? babel.parse(` ${source} `, options) : babel.parse(source, { ...options, sourceType: 'module' })
  return Object.assign(file.program, { commentCount: file.comments.length })
}

// byteOffsets maps Babel's offsets, which count UTF-16 units of the wrapped source, to ours.
function byteOffsets({ goal, source }) {
  const bytes = [0]
  for (const character of source) {
    const end = bytes.at(-1) + Buffer.byteLength(character)
    bytes.push(...Array(character.length).fill(end))
  }
  const shift = goal === 'module' ? 0 : 1
  return offset => bytes[Math.min(Math.max(offset - shift, 0), source.length)]
}

const letters = (names, ...flags) => flags.map((flag, i) => (flag ? names[i] : '')).join('')

// hex encodes a string as WTF-8.
function hex(text) {
  return [...text].map(character => {
    const code = character.codePointAt(0)
    const lone = code >= 0xd800 && code <= 0xdfff
    return Buffer.from(lone ? [0xed, 0x80 | ((code >> 6) & 0x3f), 0x80 | (code & 0x3f)] : character).toString('hex')
  }).join('')
}

function details(n, parent) {
  switch (n.type.replace(/^Optional/, '')) {
    case 'Identifier': return n.name + letters('?', n.optional)
    case 'StringLiteral': return hex(parent?.type === 'JSXAttribute' ? n.extra.raw.slice(1, -1) : n.value)
    case 'TemplateElement': return hex(n.value.cooked ?? '')
    case 'NumericLiteral': return Buffer.from(new Float64Array([n.value]).buffer).reverse().toString('hex')
    case 'RegExpLiteral': return n.flags
    case 'UnaryExpression': case 'BinaryExpression': case 'LogicalExpression': case 'AssignmentExpression': return n.operator
    case 'UpdateExpression': return n.operator + letters('p', n.prefix)
    case 'MemberExpression': return letters('c?', n.computed, n.optional)
    case 'CallExpression': return letters('?', n.optional)
    case 'ObjectProperty': return letters('cs', n.computed, n.shorthand)
    case 'ObjectMethod': return letters('ca*gs', n.computed, n.async, n.generator, n.kind === 'get', n.kind === 'set')
    case 'ArrowFunctionExpression': return letters('a', n.async)
    case 'VariableDeclaration': return n.kind + letters('!', n.declare)
    case 'TSPropertySignature': return letters('c?r', n.computed, n.optional, n.readonly)
    case 'ImportDeclaration': case 'ImportSpecifier': return letters('t', n.importKind === 'type')
    case 'ExportNamedDeclaration': case 'ExportSpecifier': return letters('t', n.exportKind === 'type')
    case 'Program': return String(n.commentCount)
  }
  return ''
}

// Our tree has no node for these.
const absent = new Set([
  'TSTypeAnnotation', 'DirectiveLiteral', 'InterpreterDirective', 'JSXEmptyExpression', 'JSXOpeningFragment', 'JSXClosingFragment',
])

function listNodes(n, parent, at, out) {
  if (!absent.has(n.type)) {
    const text = details(n, parent)
    out.push(`${at(n.start)}-${at(n.end)}:${n.type}${text && '='}${text}${letters('(', parent && n.extra?.parenthesized)}`)
  }
  if (n.type === 'PrivateName') return out
  for (const [key, value] of Object.entries(n)) {
    if (key === 'comments' || typeof value !== 'object') continue
    for (const child of [value].flat()) if (child?.type) listNodes(child, n, at, out)
  }
  return out
}

function listUses(root, at) {
  const uses = []
  const known = Object.create(null)
  // The walk throws on a program without statements.
  if (root.body?.length !== 0) {
    vue.walkIdentifiers(root, (id, parent, stack, reference, local) => {
      if (parent?.type === 'PrivateName') return
      const key = vue.isStaticPropertyKey(id, parent)
      uses.push([at(id.start), letters('rlksaudn', reference, local, key, !key && parent?.shorthand,
        parent?.type === 'AssignmentExpression' && parent.left === id, parent?.type === 'UpdateExpression',
        vue.isInDestructureAssignment(parent, stack), vue.isInNewExpression(stack))])
    }, true, [], known)
  }
  return [...uses.sort((a, b) => a[0] - b[0]).map(use => use.join(':')), '|', ...Object.keys(known)]
}

function describe(request) {
  const at = byteOffsets(request)
  let root
  try {
    root = parse(request)
  } catch (e) {
    return `error ${at(e.pos ?? 0)} ${e.message.replace(/ \(\d+:\d+\)$/, '').split('\n')[0]}`
  }
  return [...listNodes(root, null, at, []).sort(), '|', ...listUses(root, at)].join(' ')
}

// The answer is empty where the reference itself crashes.
module.exports = requests => requests.map(request => {
  try {
    return describe(request)
  } catch {
    return ''
  }
})
