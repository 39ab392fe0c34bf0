<script setup>
import { provideCart } from '../cart.js'
import { money } from '../money.js'
import CartPanel from './CartPanel.vue'

const props = defineProps({ lines: Array })
const cart = provideCart(props.lines)
</script>

<template>
  <div class="columns">
    <div>
      <slot />
      <a v-if="cart.count" class="shortcut" href="#cart">Cart · {{ cart.count }} · {{ money(cart.total) }}</a>
    </div>
    <CartPanel />
  </div>
</template>

<style scoped>
.columns { display: grid; grid-template-columns: minmax(0, 1fr); gap: 2rem; align-items: start; }
.shortcut { position: sticky; bottom: 1rem; display: block; width: fit-content; margin: 1rem auto 0; padding: .6rem 1.1rem; border-radius: 2rem; background: var(--ink); color: white; text-decoration: none; box-shadow: 0 4px 16px #0004; }
@media (min-width: 52rem) {
  .columns { grid-template-columns: minmax(0, 1fr) 20rem; }
  .shortcut { display: none; }
}
</style>
