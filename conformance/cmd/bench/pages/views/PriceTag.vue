<script setup>
defineProps({ amount: Number, sale: Boolean })
</script>

<template>
  <span class="price" :class="{ sale }">${{ amount.toFixed(2) }}</span>
</template>
