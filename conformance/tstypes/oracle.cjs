// Resolves the type arguments of a component's macros with Vue's own resolver.
const path = require('path')
const sfc = require('@vue/compiler-sfc')
sfc.registerTS(() => require('typescript'))
const ts = require('typescript')

function message(e) {
  return 'error ' + e.message.replace('[@vue/compiler-sfc] ', '').split('\n')[0]
}

function answer(ctx, macro, type) {
  if (macro === 'defineModel') return sfc.inferRuntimeType(ctx, type).join('|')
  if (macro === 'defineEmits') return [...sfc.extractRuntimeEmits(Object.assign(ctx, { emitsTypeDecl: type }))].join(' ')
  return Object.entries(sfc.resolveTypeElements(ctx, type).props)
    .map(([key, prop]) => `${key}${prop.optional ? '?' : ''}:${sfc.inferRuntimeType(ctx, prop).join('|')}`).join(' ')
}

// The request's "extra" holds files that are not on disk, by their absolute path.
module.exports = ({ filename, extra, globalTypeFiles }) => {
  const fs = {
    fileExists: file => file in extra || ts.sys.fileExists(file),
    readFile: file => extra[file] ?? ts.sys.readFile(file),
    realpath: ts.sys.realpath,
  }
  const source = fs.readFile(filename)
  const { script, scriptSetup } = sfc.parse(source, { filename }).descriptor
  const plugins = ['typescript', 'decorators-legacy']
  const ast = [script, scriptSetup].flatMap(block => (block ? sfc.babelParse(block.content, { plugins, sourceType: 'module' }).program.body : []))
  const ctx = {
    filename: path.normalize(filename), source, ast, options: { fs, globalTypeFiles },
    error(text) { throw new Error(text) },
  }
  const calls = []
  sfc.walk({ type: 'Program', body: ast }, {
    enter(n) {
      if (n.type === 'CallExpression' && n.typeParameters && /^define(Props|Emits|Model)$/.test(n.callee.name)) calls.push(n)
    },
  })
  return calls.map(call => {
    try {
      return answer(ctx, call.callee.name, call.typeParameters.params[0])
    } catch (e) {
      return message(e)
    }
  })
}
