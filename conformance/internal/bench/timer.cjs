// Appended to a peer's script: times the work that the script prepares.
{
  const prepare = module.exports
  let work, output
  module.exports = async request => {
    if ('setup' in request) {
      work = await prepare(request.setup)
      return
    }
    if (!request.times) return output ?? work()

    const cpu = process.cpuUsage()
    const start = process.hrtime.bigint()
    for (let i = 0; i < request.times; i++) {
      output = work()
      if (output instanceof Promise) output = await output
    }
    const elapsed = Number(process.hrtime.bigint() - start)
    const { user, system } = process.cpuUsage(cpu)
    return Math.min(elapsed, (user + system) * 1000)
  }
}
