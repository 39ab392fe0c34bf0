// The form of options. A control shows the value in force until the user sets it.

// By type: how a value is shown in an input, and read back. undefined unsets it.
const controlTypes = {
  switch: { show: (input, value) => input.checked = value, read: input => input.checked },
  choice: { show: (input, value) => input.value = value, read: (input, { choices }) => choices[input.selectedIndex] },
  text: { show: (input, value) => input.value = value ?? '', read: input => input.value || undefined },
  list: { show: (input, value) => input.value = value?.join?.(' ') ?? '', read: input => input.value.match(/\S+/g) ?? undefined },
  json: { show: (input, value) => input.value = value ? JSON.stringify(value) : '', read: input => input.value.trim() ? JSON.parse(input.value) : undefined },
}

class OptionsForm {
  inputs = new Map()

  // changed is called when state.options has changed.
  constructor(groups, changed) {
    this.changed = changed
    this.button = h('button', { id: 'open-options', popovertarget: 'options' })
    const reset = () => {
      state.options = { ssr: state.options.ssr }
      changed()
    }
    this.element = h('div', { id: 'options', popover: true },
      groups.map(({ title, controls }) => h('fieldset', {}, h('legend', {}, title), controls.map(control => this.field(control)))),
      h('button', { id: 'reset-options', onclick: reset }, 'Reset all'))
  }

  field(control) {
    const { name, type, help, choices, example } = control
    const attributes = { name, oninput: () => this.read(control) }
    const input = type === 'choice'
      ? h('select', attributes, choices.map(choice => h('option', {}, String(choice))))
      : h('input', { ...attributes, type: type === 'switch' ? 'checkbox' : 'text', placeholder: example, spellcheck: 'false' })
    this.inputs.set(control, input)
    return h('label', {}, h('code', {}, name), input, h('small', {}, help))
  }

  read(control) {
    const input = this.inputs.get(control)
    try {
      state.options[control.name] = controlTypes[control.type].read(input, control)
      input.setCustomValidity('')
    } catch (error) {
      input.setCustomValidity(input.title = error.message)
      return
    }
    this.changed()
  }

  show(inForce, isComponent) {
    let count = 0
    for (const [{ name, type, derived }, input] of this.inputs) {
      const isSet = state.options[name] !== undefined
      count += isSet
      input.disabled = Boolean(derived && isComponent)
      input.title = input.disabled ? 'A .vue file sets this itself.' : ''
      input.parentElement.classList.toggle('set', isSet)
      if (input.type === 'text' && input === document.activeElement) continue
      controlTypes[type].show(input, isSet && !input.disabled ? state.options[name] : inForce[name])
      input.setCustomValidity('')
    }
    this.button.textContent = count ? `Options (${count})` : 'Options'
  }
}
