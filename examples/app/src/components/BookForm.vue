<script setup lang="ts">
import { ref } from 'vue'

const emit = defineEmits<{ add: [title: string, author: string] }>()
const title = ref('')
const author = ref('')

function submit() {
  emit('add', title.value, author.value || 'Anonymous')
  title.value = author.value = ''
}
</script>

<template>
  <form @submit.prevent="submit">
    <input v-model.trim="title" name="title" placeholder="Title" aria-label="Title">
    <input v-model.trim="author" name="author" placeholder="Author" aria-label="Author">
    <button :disabled="!title">Add</button>
  </form>
</template>

<style scoped>
form {
  display: flex;
  gap: 0.5rem;
}

input {
  flex: 1;
  min-width: 0;
  padding: 0.5rem 0.75rem;
  border: 1px solid var(--line);
  border-radius: 0.5rem;
}

button {
  padding: 0.5rem 1.25rem;
  border: 0;
  border-radius: 0.5rem;
  background: var(--accent);
  color: white;
}

button:disabled {
  cursor: default;
  opacity: 0.5;
}
</style>
