<script setup>
import { computed } from 'vue'
import { useCart } from '../cart.js'
import { money } from '../money.js'
import QuantityButton from './QuantityButton.vue'

const freeShipping = 5000
const cart = useCart()
const missing = computed(() => Math.max(0, freeShipping - cart.total))
const progress = computed(() => `${Math.round(100 - (100 * missing.value) / freeShipping)}%`)
</script>

<template>
  <aside id="cart">
    <h2>Your cart</h2>
    <template v-if="cart.count">
      <ul>
        <li v-for="{ product, quantity } in cart.lines" :key="product.id" :data-line="product.id">
          <span class="name">{{ product.name }}</span>
          <QuantityButton :product :change="-1" small :label="`One ${product.name} fewer`">−</QuantityButton>
          <span class="quantity">{{ quantity }}</span>
          <QuantityButton :product :change="1" small :label="`One ${product.name} more`">+</QuantityButton>
          <span class="sum">{{ money(quantity * product.cents) }}</span>
        </li>
      </ul>
      <p class="total" aria-live="polite">Total <b id="total">{{ money(cart.total) }}</b></p>
    </template>
    <p v-else id="empty" class="note">Nothing in it yet.</p>
    <p id="shipping" class="note">{{ missing ? `${money(missing)} more for free shipping` : 'Shipping is free' }}</p>
  </aside>
</template>

<style scoped>
aside { position: sticky; top: 1rem; display: grid; gap: 1rem; padding: 1.25rem; border: 1px solid var(--line); border-radius: 1rem; background: white; }
ul { display: grid; gap: .75rem; margin: 0; padding: 0; }
li { display: flex; align-items: center; gap: .25rem; font-size: .9375rem; font-variant-numeric: tabular-nums; }
.name { flex: 1; }
.quantity { width: 1.25rem; text-align: center; }
.sum { width: 4rem; text-align: right; }
.total { display: flex; justify-content: space-between; padding-top: 1rem; border-top: 1px solid var(--line); }
.note { color: var(--muted); font-size: .875rem; }
#shipping::before { content: ''; display: block; height: 6px; margin-bottom: .5rem; border-radius: 3px; background: linear-gradient(var(--green) 0 0) 0 / v-bind(progress) no-repeat var(--line); transition: background-size .3s; }
</style>
