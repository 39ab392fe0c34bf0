<script setup lang="ts" generic="T extends string">
defineProps<{ tabs: T[] }>()
const chosen = defineModel<T>({ required: true })
</script>

<template>
  <nav class="tabs">
    <button v-for="tab in tabs" :key="tab" :aria-pressed="tab === chosen" @click="chosen = tab">{{ tab }}</button>
  </nav>
</template>

<style scoped>
.tabs {
  display: flex;
  gap: 0.25rem;
}

button {
  padding: 0.3rem 0.9rem;
  border: 0;
  border-radius: 1rem;
  background: none;
  color: var(--muted);
}

button[aria-pressed='true'] {
  background: #d9f0ec;
  color: var(--accent);
}
</style>
