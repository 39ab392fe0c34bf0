// Compiles one .vue file with @vue/compiler-sfc.
const sfc = require('@vue/compiler-sfc')
sfc.registerTS(() => require('typescript'))
console.warn = () => {}

// A script's error has its place only in the code frame below the message.
function describe(error) {
  const text = String(error.message ?? error).replace(/^\[@?vue\/compiler-sfc\] /, '')
  const message = text.split('\n\n')[0].replace(/ \(\d+:\d+\)$/, '')
  if (error.loc?.start) return `${error.loc.start.line}:${error.loc.start.column}: ${message}`
  // The frame of an error in column 1 also marks the end of the line before.
  const marks = [...text.matchAll(/^(\d+) *\|  (.*)\n +\|  ( *)\^/gm)]
  const mark = marks.find(([, , line, indent]) => indent.length < line.length) ?? marks[0]
  return mark ? `${mark[1]}:${mark[3].length + 1}: ${message}` : message
}

function compile({ filename, source, id, mode: { isProd, inline, ssr }, customElement, transformAssetUrls }) {
  const { descriptor, errors } = sfc.parse(source, { filename, sourceMap: false })
  if (errors.length) throw errors[0]
  const { script, scriptSetup, template, styles } = descriptor
  const templateOptions = { ssr, transformAssetUrls, slotted: descriptor.slotted, compilerOptions: { sourceMap: false } }
  const result = {}
  let bindings
  if (script || scriptSetup) {
    const compiled = sfc.compileScript(descriptor, { id, isProd, customElement, inlineTemplate: inline, sourceMap: false, templateOptions })
    result.script = compiled.content
    result.bindings = { ...compiled.bindings, __propsAliases: undefined }
    bindings = compiled.bindings
  }
  if (template?.ast && !template.lang && !(inline && scriptSetup)) {
    const lang = (scriptSetup ?? script)?.lang
    const compiled = sfc.compileTemplate({
      ...templateOptions,
      filename, id, isProd,
      source: template.content,
      ast: template.ast,
      scoped: styles.some(style => style.scoped),
      ssrCssVars: descriptor.cssVars,
      compilerOptions: { sourceMap: false, bindingMetadata: bindings, isTS: lang === 'ts' || lang === 'tsx' },
    })
    if (compiled.errors.length) throw compiled.errors[0]
    result.template = compiled.code
  }
  // Names in CSS modules are our own, and preprocessors are not under test.
  result.styles = styles.map(style => {
    if (style.src || style.module || (style.lang && !['css', 'postcss'].includes(style.lang))) return ''
    const compiled = sfc.compileStyle({ filename, id, isProd, source: style.content, scoped: style.scoped })
    const [error] = compiled.errors
    if (!error?.line) {
      if (error) throw error
      return compiled.code
    }
    const { line, column } = style.loc.start
    throw { message: error.reason, loc: { start: { line: line + error.line - 1, column: error.column + (error.line === 1 ? column - 1 : 0) } } }
  })
  return result
}

module.exports = request => {
  try {
    return compile(request)
  } catch (error) {
    return { error: describe(error) }
  }
}
