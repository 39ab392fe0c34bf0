<script setup lang="ts">
import type { BookRowProps } from '@/types'

const { title, author, hue = 170 } = defineProps<BookRowProps>()
const read = defineModel<boolean>('read', { required: true })
defineEmits<{ remove: [] }>()
</script>

<template>
  <div class="book" :class="{ read }">
    <span class="cover" aria-hidden="true">{{ title[0] }}</span>
    <div class="text">
      <strong>{{ title }}</strong>
      <span>{{ author }}</span>
    </div>
    <label><input v-model="read" type="checkbox"> Read</label>
    <button :aria-label="`Remove ${title}`" @click="$emit('remove')">×</button>
  </div>
</template>

<style scoped>
.book {
  display: flex;
  gap: 1rem;
  align-items: center;

  &.read strong {
    color: var(--muted);
    text-decoration: line-through;
  }
}

.cover {
  display: grid;
  flex: none;
  place-items: center;
  width: 2.5rem;
  height: 3.25rem;
  border-radius: 3px 7px 7px 3px;
  background: hsl(v-bind(hue) 38% 42%);
  box-shadow: inset 4px 0 rgb(0 0 0 / 18%);
  color: white;
  font: 1.25rem Georgia, serif;
}

.text {
  display: grid;
  flex: 1;
}

.text span,
label {
  color: var(--muted);
  font-size: 0.9rem;
}

input {
  accent-color: var(--accent);
}

button {
  border: 0;
  background: none;
  color: var(--muted);
  font-size: 1.25rem;

  &:hover {
    color: #b91c1c;
  }
}
</style>
