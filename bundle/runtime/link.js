// Gives a component in the browser what the server gives it when it loads.

import { camelize, capitalize, getCurrentInstance } from 'vue'

// linkComponents registers the files that a template's tags stand for, unless
// the component or its app has a component of that name. The getters allow
// for components that import each other.
export function linkComponents(component, files) {
  const own = { ...component.components }
  const registry = (component.components = { ...own })
  for (const [tag, file] of Object.entries(files)) {
    const find = list => list?.[tag] ?? list?.[camelize(tag)] ?? list?.[capitalize(camelize(tag))]
    Object.defineProperty(registry, tag, {
      enumerable: true,
      get: () => find(own) ?? find(getCurrentInstance()?.appContext.components) ?? file(),
    })
  }
}

// linkProps lets each inferred prop fall back to the app's global of its name.
export function linkProps(component) {
  const fallback = name => ({ default: () => getCurrentInstance().appContext.config.globalProperties[name] })
  component.props = Object.fromEntries(component.props.map(name => [name, fallback(name)]))
}
