<script setup lang="ts">
import CounterButton from '@/components/CounterButton.vue'
</script>

<template>
  <CounterButton :step="2" />
  <p v-html="'<x-badge level=1></x-badge>'" />
</template>
