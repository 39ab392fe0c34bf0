<script setup>
import QuantityButton from './QuantityButton.vue'

defineProps({ product: Object })
</script>

<template>
  <QuantityButton :product :change="1" :data-add="product.id">{{ product.stock ? 'Add to cart' : 'Sold out' }}</QuantityButton>
</template>
