// Renders the cases of a suite with Vue. It follows compile.cjs.
const { SourceTextModule, SyntheticModule } = require('node:vm')
const Vue = require('vue')
const server = require('vue/server-renderer')

// The twins of the Go functions in internal/rendercase/caserun.
const $t = (key, ...args) => `[${[key, ...args].join('|')}]`
const slugify = text => text.toLowerCase().replaceAll(' ', '-')

const packages = new Map(
  Object.entries({ vue: Vue, 'vue/server-renderer': server, slugify: { default: slugify } }).map(([name, exports]) => {
    const module = new SyntheticModule(Object.keys(exports), () => {
      for (const key of Object.keys(exports)) module.setExport(key, exports[key])
    })
    return [name, module]
  }),
)

// Scripts may log, and Vue warns outside of an app.
for (const level of ['log', 'info', 'warn', 'error']) console[level] = () => {}

// A Project is a suite's modules, each evaluated once.
class Project {
  modules = new Map()

  constructor(files) {
    this.files = files
  }

  module(name) {
    if (!this.modules.has(name)) this.modules.set(name, this.create(name))
    return this.modules.get(name)
  }

  async create(identifier) {
    return new SourceTextModule(await compileFile(identifier, this.files), {
      identifier,
      initializeImportMeta: meta => (meta.env = { SSR: true, PROD: isProd, DEV: !isProd, MODE: process.env.NODE_ENV }),
      importModuleDynamically: specifier => this.load(resolveImport(specifier, identifier, this.files)),
    })
  }

  // Linking is not reentrant, so loads wait for each other.
  load(name) {
    const next = async () => {
      const module = await this.module(name)
      if (module.status === 'unlinked') {
        await module.link((specifier, { identifier }) => packages.get(specifier) ?? this.module(resolveImport(specifier, identifier, this.files)))
      }
      await module.evaluate()
      await this.resolveTags()
      return module
    }
    return (this.loading = this.loading?.then(next, next) ?? next())
  }

  // A tag that is not imported means the only file of that name.
  async resolveTags() {
    for (const pending of this.modules.values()) {
      const module = await pending.catch(() => null)
      if (module?.status !== 'evaluated' || module.resolved || !module.identifier.endsWith('.vue')) continue
      module.resolved = true
      const component = module.namespace.default
      const code = `${component.ssrRender}${component.setup}`
      for (const [, tag] of code.matchAll(/_resolveComponent\("([^"]+)"/g)) {
        const name = Vue.capitalize(Vue.camelize(tag))
        const files = Object.keys(this.files).filter(file => posix.basename(file) === name + '.vue')
        if (files.length === 1) this.byTag.set(name, files[0])
      }
    }
  }
  byTag = new Map()
}

// Go data that the top component does not declare is dropped.
function declaredProps(component, data) {
  const names = options => [
    ...(Array.isArray(options.props) ? options.props : Object.keys(options.props ?? {})),
    ...[options.extends ?? [], options.mixins ?? []].flat().flatMap(names),
  ]
  const declared = names(component).map(Vue.camelize)
  return Object.fromEntries(Object.entries(data).filter(([key]) => declared.includes(Vue.camelize(key))))
}

async function renderCase(project, { components = {}, globals = {}, provides = {} }, { entry, data }) {
  const component = (await project.load(entry)).namespace.default
  const app = Vue.createSSRApp(component, declaredProps(component, JSON.parse(data)))
  for (const [name, file] of Object.entries(components)) app.component(name, (await project.load(file)).namespace.default)
  for (const [name, file] of project.byTag) {
    if (!(name in components)) app.component(name, (await project.load(file)).namespace.default)
  }
  for (const [key, value] of Object.entries(provides)) app.provide(key, value)
  Object.assign(app.config.globalProperties, globals, { $t })

  const errors = []
  app.config.errorHandler = error => errors.push(error)
  const context = {}
  const html = await server.renderToString(app, context)
  if (errors.length) throw errors[0]
  return { html: html.toWellFormed(), body: context.teleports?.body?.toWellFormed() }
}

module.exports = async ({ files, app, cases }) => {
  const project = new Project(files)
  const answers = []
  for (const one of cases) {
    answers.push(await renderCase(project, app, one).catch(error => ({ error: String(error?.stack ?? error) })))
  }
  return answers
}
