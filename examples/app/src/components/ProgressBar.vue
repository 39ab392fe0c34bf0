<script setup lang="ts">
import { computed } from 'vue'

const props = defineProps<{ value: number; max: number }>()
const width = computed(() => `${props.max && (100 * props.value) / props.max}%`)
</script>

<template>
  <div class="track" role="progressbar" aria-label="Books read" :aria-valuenow="value" :aria-valuemax="max">
    <div class="fill" />
  </div>
</template>

<style scoped>
.track {
  overflow: hidden;
  border-radius: 1rem;
  background: var(--line);
}

.fill {
  width: v-bind(width);
  height: 0.5rem;
  background: var(--accent);
  transition: width 0.3s;
}
</style>
