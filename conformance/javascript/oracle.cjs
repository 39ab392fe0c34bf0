const { createSSRApp } = require('vue')
const { renderToString } = require('vue/server-renderer')

async function render({ source, data }) {
  let failed = false
  const app = createSSRApp({ template: source, props: Object.keys(data) }, data)
  app.config.errorHandler = () => { failed = true }
  try {
    const html = await renderToString(app)
    return failed ? 'throws' : html
  } catch {
    return 'throws'
  }
}

// Each sample is a script whose value is a function of the data, or a template.
module.exports = async ({ show, samples }) => {
  const run = show && (0, eval)(show)
  const answers = []
  for (const sample of samples) {
    answers.push(run ? run(() => (0, eval)(sample.source)(sample.data)) : await render(sample))
  }
  return answers
}
