<script setup>
import ThreadComment from './ThreadComment.vue'

defineProps({ root: Object })
</script>

<template>
  <main><ThreadComment :comment="root" /></main>
</template>
