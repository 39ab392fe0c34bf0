<script setup>
import { computed } from 'vue'
import { useCart } from '../cart.js'

const props = defineProps({ product: Object, change: Number, label: String, small: Boolean })
const cart = useCart()
const quantity = computed(() => cart.quantityOf(props.product) + props.change)
</script>

<template>
  <form method="post" @submit.prevent="cart.set(product, quantity)">
    <input type="hidden" name="product" :value="product.id">
    <button name="quantity" :value="quantity" :class="{ small }" :aria-label="label" :disabled="quantity > product.stock"><slot /></button>
  </form>
</template>

<style scoped>
button { padding: .45rem 1rem; border: 0; border-radius: 2rem; background: var(--green); color: white; font: inherit; font-size: .9375rem; white-space: nowrap; cursor: pointer; }
button:hover { filter: brightness(.9); }
button:disabled { background: var(--line); color: var(--muted); filter: none; cursor: default; }
.small { width: 1.75rem; height: 1.75rem; padding: 0; background: var(--line); color: var(--ink); }
.small:disabled { opacity: .4; }
</style>
