<template><p>{{ server }}</p></template>

<script setup>
const server = import.meta.env.SSR
</script>
