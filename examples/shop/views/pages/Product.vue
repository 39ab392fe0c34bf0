<script setup>
import AddToCart from '../components/AddToCart.vue'
import ProductPicture from '../components/ProductPicture.vue'
import WithCart from '../components/WithCart.vue'
import { money } from '../money.js'

defineProps({ product: Object, lines: Array })
</script>

<template>
  <WithCart :lines>
    <article>
      <ProductPicture class="picture" :product />
      <div>
        <h1>{{ product.name }}</h1>
        <p class="summary">{{ product.summary }}</p>
        <p class="price">{{ money(product.cents) }}</p>
        <AddToCart :product />
        <a href="/">← All products</a>
      </div>
    </article>
  </WithCart>
</template>

<style scoped>
article { display: grid; grid-template-columns: repeat(auto-fit, minmax(16rem, 1fr)); gap: 2rem; align-items: center; }
article > div { display: grid; gap: 1rem; justify-items: start; }
.picture { border-radius: 1rem; }
.summary, a { color: var(--muted); }
.price { font-size: 1.5rem; }
</style>
