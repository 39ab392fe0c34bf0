<script setup>
import { money } from '../money.js'
import AddToCart from './AddToCart.vue'
import ProductPicture from './ProductPicture.vue'

defineProps({ product: Object })
</script>

<template>
  <li class="card" :class="{ gone: !product.stock }">
    <a :href="`/products/${product.id}`">
      <ProductPicture :product />
      <h2>{{ product.name }}</h2>
    </a>
    <span v-if="product.stock && product.stock < 5" class="badge">Only {{ product.stock }} left</span>
    <p>{{ product.summary }}</p>
    <div class="buy"><b>{{ money(product.cents) }}</b><AddToCart :product /></div>
  </li>
</template>

<style scoped>
.card { position: relative; display: flex; flex-direction: column; overflow: hidden; border: 1px solid var(--line); border-radius: 1rem; background: white; }
.gone svg { opacity: .5; }
a { text-decoration: none; outline-offset: -2px; }
a:hover h2 { text-decoration: underline; }
h2 { padding: 1rem 1rem .25rem; font-size: 1.1875rem; }
p { flex: 1; padding-inline: 1rem; color: var(--muted); font-size: .875rem; }
.badge { position: absolute; top: .75rem; left: .75rem; padding: .1rem .6rem; border-radius: 1rem; background: white; font-size: .8125rem; }
.buy { display: flex; flex-wrap: wrap; align-items: center; justify-content: space-between; gap: .5rem; padding: 1rem; }
</style>
