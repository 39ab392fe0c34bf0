import { toDisplayString as _toDisplayString, openBlock as _openBlock, createElementBlock as _createElementBlock } from "vue"

const _hoisted_1 = { class: "greeting" }

export function render(_ctx, _cache) {
  return (_openBlock(), _createElementBlock("p", _hoisted_1, "Hello, " + _toDisplayString(_ctx.name) + "!", 1))
}
