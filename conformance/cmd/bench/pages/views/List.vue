<script setup>
import ProductCard from './ProductCard.vue'

defineProps({ title: String, products: Array })
</script>

<template>
  <main class="shop">
    <h1>{{ title }}</h1>
    <ul class="products">
      <ProductCard v-for="product in products" :key="product.id" :product="product" />
    </ul>
  </main>
</template>
