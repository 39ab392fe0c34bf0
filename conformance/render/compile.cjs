// Turns a file into an ES module for the server, as Vue's Vite plugin does.
const { createHash } = require('node:crypto')
const { posix } = require('node:path')
const sfc = require('@vue/compiler-sfc')

const isProd = process.env.NODE_ENV === 'production'

sfc.registerTS(() => require('typescript'))

const hash = text => createHash('sha256').update(text).digest('hex').slice(0, 8)

function stripTypes(code) {
  const ts = require('typescript')
  return ts.transpileModule(code, { compilerOptions: { target: 'es2022', module: 'esnext' } }).outputText
}

function resolveImport(specifier, importer, files) {
  const base = specifier.startsWith('@/') ? specifier.slice(2) : posix.join(posix.dirname(importer), specifier)
  const candidates = [base, base + '.js', base + '.ts', base + '/index.js', base + '/index.ts', base.replace(/\.js$/, '.ts')]
  const found = candidates.find(name => name in files)
  if (!found) throw new Error(`${importer} imports the missing ${specifier}`)
  return found
}

async function compileFile(name, files) {
  if (name.endsWith('.vue')) return compileComponent(name, files)
  if (name.endsWith('.json')) return 'export default ' + files[name]
  return name.endsWith('.ts') ? stripTypes(files[name]) : files[name]
}

async function compileComponent(filename, files) {
  // The parser's cache would hand out a descriptor that holds another suite's types.
  sfc.parseCache.clear()
  const { descriptor, errors } = sfc.parse(files[filename], { filename, sourceMap: false })
  if (errors.length) throw errors[0]

  const id = hash(filename)
  const scoped = descriptor.styles.some(style => style.scoped)
  const templateOptions = { id, filename, isProd, scoped, slotted: descriptor.slotted, ssr: true, ssrCssVars: descriptor.cssVars }
  const inlineTemplate = isProd && !!descriptor.scriptSetup

  let script
  if (descriptor.script || descriptor.scriptSetup) {
    const fs = { fileExists: name => name in files, readFile: name => files[name] }
    script = sfc.compileScript(descriptor, { id, isProd, inlineTemplate, templateOptions, fs, genDefaultAs: '_sfc_main', sourceMap: false })
    script.deps?.forEach(sfc.invalidateTypeCache)
  }
  let code = script?.content ?? 'const _sfc_main = {}'

  if (descriptor.template && !inlineTemplate) {
    const template = sfc.compileTemplate({
      ...templateOptions,
      source: descriptor.template.content,
      compilerOptions: { bindingMetadata: script?.bindings, expressionPlugins: script?.lang === 'ts' ? ['typescript'] : [], sourceMap: false },
    })
    if (template.errors.length) throw template.errors[0]
    code += `\n${template.code}\n_sfc_main.ssrRender = ssrRender`
    if (!script) {
      // The browser also reads keys and handlers.
      const client = sfc.compileTemplate({ ...templateOptions, ssr: false, source: descriptor.template.content })
      code += `\n_sfc_main.props = ${JSON.stringify(namesRead(template.code + client.code))}`
    }
  }
  if (scoped) code += `\n_sfc_main.__scopeId = "data-v-${id}"`
  if (!isProd) code += `\n_sfc_main.__file = ${JSON.stringify(filename)}`
  if (descriptor.styles.some(style => style.module)) {
    code += `\n_sfc_main.__cssModules = ${JSON.stringify(await cssModules(descriptor, id))}`
  }
  code += '\nexport default _sfc_main'
  return script?.lang === 'ts' ? stripTypes(code) : code
}

// A file without a script has the names that its template reads as props.
function namesRead(code) {
  return [...new Set(Array.from(code.matchAll(/\b_ctx\.([A-Za-z][\w$]*)/g), match => match[1]))]
}

async function cssModules({ styles, filename }, id) {
  const modules = {}
  for (const { content: source, module } of styles.filter(style => style.module)) {
    const suffix = module === true ? id : hash(`${filename}?${module}`)
    const modulesOptions = { generateScopedName: name => `_${name}_${suffix}` }
    const style = await sfc.compileStyleAsync({ source, filename, id, modules: true, modulesOptions })
    modules[module === true ? '$style' : module] = style.modules
  }
  return modules
}
