const { compileStyleAsync, parse } = require('@vue/compiler-sfc')

console.warn = () => {} // deprecated combinators

module.exports = async ({ source, id, scoped, prod, suffix }) => {
  const { code, errors, modules } = await compileStyleAsync({
    source, id, scoped, isProd: prod, filename: 'a.vue', modules: !!suffix,
    modulesOptions: { generateScopedName: name => '_' + name + suffix },
  })
  const vars = parse(`<template>a</template><style>${source}</style>`).descriptor.cssVars
  return { code, vars, exports: modules, error: errors[0] && (errors[0].reason || errors[0].message) }
}
