<script setup lang="ts">
import type { CounterProps } from '@/types'
import { useCounter } from '@/stores/counter'

const { step, label = 'Add' } = defineProps<CounterProps>()
const counter = useCounter()
</script>

<template>
  <button id="add" @click="counter.count += step">{{ label }}</button>
</template>

<style scoped lang="scss">
@use '@styles/theme';
button { color: theme.$accent; }
</style>
