// Serves the function that a script exports: a JSON request per line on
// standard input, a JSON reply per line on standard output.
const { Console } = require('node:console')
const { createInterface } = require('node:readline')

// Standard output belongs to the protocol.
globalThis.console = new Console(process.stderr)

const answer = require(process.argv[1])

async function serve() {
  for await (const line of createInterface({ input: process.stdin, crlfDelay: Infinity })) {
    let reply
    try {
      reply = '=' + JSON.stringify((await answer(JSON.parse(line))) ?? null)
    } catch (error) {
      reply = '!' + JSON.stringify({ message: String(error?.message ?? error), stack: error?.stack })
    }
    process.stdout.write(reply + '\n')
  }
  process.stdout.end(() => process.exit())
}

serve()
