// Adds the reference's tree and errors to a case of parse/testdata.
const { baseParse } = require('@vue/compiler-core')
const { parse } = require('@vue/compiler-dom')

module.exports = ({ source, base, options }) => {
  const errors = []
  const onError = ({ code, message, loc }) => errors.push({ code, message, loc })
  const root = (base ? baseParse : parse)(source, { ...options, onError })
  const tree = JSON.parse(JSON.stringify(root, (key, value) => (key === 'ast' ? undefined : value)))
  return { source, base, options, errors, tree }
}
