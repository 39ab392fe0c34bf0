<script setup>
import PriceTag from './PriceTag.vue'

defineProps({ product: Object })
defineEmits(['add'])
</script>

<template>
  <li class="product" :class="{ featured: product.featured, 'sold-out': product.stock === 0 }" :data-id="product.id">
    <h2><a :href="product.url">{{ product.name }}</a></h2>
    <p class="description">{{ product.description }}</p>
    <PriceTag :amount="product.price" :sale="product.sale" />
    <p v-if="product.stock === 0" class="stock">Sold out</p>
    <p v-else-if="product.stock < 5" class="stock low">Only {{ product.stock }} left</p>
    <p v-else class="stock">In stock</p>
    <ul v-if="product.tags.length" class="tags">
      <li v-for="tag in product.tags" :key="tag">{{ tag }}</li>
    </ul>
    <button type="button" :disabled="product.stock === 0" @click="$emit('add', product)">Add to cart</button>
  </li>
</template>
