// Appended to reference.cjs, after V8's block coverage has been started.
const answer = module.exports
module.exports = request => {
  if (request.stage !== 'coverage') return answer(request), null
  let files
  coverageSession.post('Profiler.takePreciseCoverage', (_, { result }) => {
    files = result.filter(({ url }) => /compiler-(core|dom|ssr)\.cjs\.js$/.test(url)).map(unreached)
  })
  return files
}

// Lists the blocks of a file that never ran.
function unreached({ url, functions }) {
  const text = require('node:fs').readFileSync(new URL(url), 'utf8')
  const blocks = functions.flatMap(f => f.ranges.filter(r => r.count === 0).map(r => ({ ...r, name: f.functionName })))
  const missed = new Uint8Array(text.length)
  for (const b of blocks) missed.fill(1, b.startOffset, b.endOffset)
  return {
    name: url.split('/').pop(),
    share: 1 - missed.reduce((sum, byte) => sum + byte, 0) / text.length,
    blocks: blocks.map(b => {
      const line = text.slice(0, b.startOffset).split('\n').length
      return `${line} ${b.name}: ${text.slice(b.startOffset, b.endOffset).replace(/\s+/g, ' ').slice(0, 90)}`
    }),
  }
}
