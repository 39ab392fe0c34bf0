<script setup lang="ts">
import { computed, ref } from 'vue'

const props = defineProps<{
  label: string
  start: number
}>()
const count = ref(props.start)
const double = computed(() => count.value * 2)
const reset = () => (count.value = 0)
</script>

<template>
  <div class="counter">
    <button @click="count++">
      {{ label }}: {{ count }}
    </button>
    <button @click="reset">Reset</button>
    <p>Twice that is {{ double }}.</p>
  </div>
</template>

<style scoped>
.counter { font-family: sans-serif }
p { color: teal }
</style>
