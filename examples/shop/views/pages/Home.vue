<script setup>
import ProductCard from '../components/ProductCard.vue'
import WithCart from '../components/WithCart.vue'

defineProps({ category: { type: String, default: 'Good tea, and things to pour it from' }, products: Array, lines: Array })
</script>

<template>
  <h1>{{ category }}</h1>
  <WithCart :lines>
    <ul class="products">
      <ProductCard v-for="product in products" :key="product.id" :product />
    </ul>
  </WithCart>
</template>

<style scoped>
h1 { margin-bottom: 1.5rem; }
.products { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(14rem, 45%), 1fr)); gap: 1rem; margin: 0; padding: 0; list-style: none; }
</style>
