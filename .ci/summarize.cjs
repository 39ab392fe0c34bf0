// Reads `go test -json`, and prints a line for each package and the output of the
// tests that did not pass. A skipped test is a failure.

const pending = new Map() // output by package and test

require('node:readline').createInterface({ input: process.stdin }).on('line', line => {
  const { Action, Package, Test, Output } = JSON.parse(line)
  const key = `${Package} ${Test}`
  if (Action === 'build-output' || (Action === 'output' && !Test)) {
    if (!/^(PASS\n|\?)/.test(Output)) process.stdout.write(Output)
  } else if (Action === 'output') {
    pending.set(key, (pending.get(key) ?? '') + Output)
  } else if (Action === 'pass') {
    pending.delete(key)
  } else if (Action === 'skip' && Test) {
    process.exitCode = 1
  }
}).on('close', () => process.stdout.write([...pending.values()].join('')))
