<script setup lang="ts">
defineProps<{ level: number }>()
</script>

<template><b>{{ level + 1 }}</b></template>

<style>b { margin: 5px; }</style>
