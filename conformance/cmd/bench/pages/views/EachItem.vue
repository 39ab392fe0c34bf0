<script setup>
defineProps({ items: Array })
</script>

<template>
  <ol>
    <li v-for="item in items" :key="item.id"><slot :item="item" /></li>
  </ol>
</template>
