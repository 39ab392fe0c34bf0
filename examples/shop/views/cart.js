import { computed, inject, provide, reactive } from 'vue'

// provideCart gives a page its cart, starting from the lines that Go sent.
export function provideCart(initialLines) {
  const lines = reactive(initialLines.map(line => ({ ...line })))
  const indexOf = product => lines.findIndex(line => line.product.id === product.id)

  // Only handlers call this, so the server never reaches document.
  function set(product, quantity) {
    const index = indexOf(product)
    if (index < 0) lines.push({ product, quantity })
    else if (quantity > 0) lines[index].quantity = quantity
    else lines.splice(index, 1)

    const saved = new URLSearchParams(lines.map(line => [line.product.id, line.quantity]))
    document.cookie = `cart=${saved}; path=/; samesite=lax`
  }

  const cart = reactive({
    lines,
    count: computed(() => lines.reduce((sum, line) => sum + line.quantity, 0)),
    total: computed(() => lines.reduce((sum, line) => sum + line.quantity * line.product.cents, 0)),
    quantityOf: product => lines[indexOf(product)]?.quantity ?? 0,
    set,
  })
  provide('cart', cart)
  return cart
}

export const useCart = () => inject('cart')
