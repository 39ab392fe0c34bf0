const core = require('@vue/compiler-core')
const dom = require('@vue/compiler-dom')
const ssr = require('@vue/compiler-ssr')

// The reference also logs some errors that it reports.
console.error = () => {}

// Drops what is no part of the comparison: Babel's trees, and the argument that
// "v-:a" leaves on a plain attribute. Throws if recovery from an error has put a
// node outside the source, where vuec never puts one.
function comparable(node, source) {
  if (node.loc.start.offset < 0 || node.loc.end.offset > source.length) {
    throw new Error('a node lies outside the source')
  }
  for (const child of node.children ?? []) comparable(child, source)
  for (const prop of node.props ?? []) {
    if (prop.type === core.NodeTypes.ATTRIBUTE && prop.arg) prop.arg = undefined
    for (const exp of [prop.exp, prop.arg, ...Object.values(prop.forParseResult ?? {})]) {
      if (exp?.ast !== undefined) exp.ast = undefined
    }
  }
  if (node.type === core.NodeTypes.INTERPOLATION) node.content.ast = undefined
  return node
}

function problem({ code, message, loc }) {
  return { code, message, loc: loc && { start: { offset: loc.start.offset }, end: { offset: loc.end.offset } } }
}

module.exports = ({ stage, source, options }) => {
  if (stage === 'templateOf') {
    const { template } = require('@vue/compiler-sfc').parse(source, { sourceMap: false }).descriptor
    return template && !template.src && (template.lang ?? 'html') === 'html' ? template.content : null
  }
  const errors = []
  const warnings = []
  options.onError = error => errors.push(problem(error))
  options.onWarn = warning => warnings.push(problem(warning))
  const custom = options.isCustomElement
  if (custom) options.isCustomElement = tag => custom.includes(tag)

  if (stage === 'compile') {
    try {
      const { code, preamble } = (options.ssr ? ssr : dom).compile(source, options)
      return { code, preamble, errors, warnings }
    } catch (thrown) {
      return { errors, crash: thrown.message }
    }
  }
  const root = stage === 'parse' ? dom.parse(source, options) : core.baseParse(source, options)
  return { ast: comparable(root, source), errors }
}
