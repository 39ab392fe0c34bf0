const core = require('@vue/compiler-core')
const dom = require('@vue/compiler-dom')
const ssr = require('@vue/compiler-ssr')

// The reference also logs some errors that it reports.
console.error = () => {}

// Drops Babel's trees, which are no part of the comparison.
function withoutBabel(node) {
  for (const child of node.children ?? []) withoutBabel(child)
  for (const prop of node.props ?? []) {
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
      // Some errors leave a tree that cannot be printed. By then all are reported.
      if (errors.length > 0 && thrown.stack.includes('at genNode ')) return { errors }
      throw thrown
    }
  }
  return { ast: withoutBabel(stage === 'parse' ? dom.parse(source, options) : core.baseParse(source, options)), errors }
}
