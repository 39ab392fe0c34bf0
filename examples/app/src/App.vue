<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Book, Shelf } from '@/types'
import BookForm from '@/components/BookForm.vue'
import BookRow from '@/components/BookRow.vue'
import ListCard from '@/components/ListCard.vue'
import ProgressBar from '@/components/ProgressBar.vue'
import TabPicker from '@/components/TabPicker.vue'

const books = ref<Book[]>([
  { id: 1, title: 'Middlemarch', author: 'George Eliot', read: true },
  { id: 2, title: 'The Left Hand of Darkness', author: 'Ursula K. Le Guin', read: false },
  { id: 3, title: 'Ficciones', author: 'Jorge Luis Borges', read: false },
  { id: 4, title: 'Les Misérables', author: 'Victor Hugo', read: false },
])
let nextId = books.value.length + 1

const shelves: Shelf[] = ['All', 'To read', 'Read']
const shelf = ref<Shelf>('All')
const shown = computed(() => books.value.filter(b => shelf.value === 'All' || b.read === (shelf.value === 'Read')))
const finished = computed(() => books.value.filter(b => b.read).length)

function add(title: string, author: string) {
  books.value.push({ id: nextId++, title, author, read: false })
}

function remove(book: Book) {
  books.value = books.value.filter(b => b.id !== book.id)
}
</script>

<template>
  <main>
    <header>
      <img src="./logo.svg" alt="" width="48" height="48">
      <div>
        <h1>Reading list</h1>
        <p class="summary">{{ finished }} of {{ books.length }} read</p>
      </div>
    </header>
    <ProgressBar :value="finished" :max="books.length" />

    <ListCard :items="shown">
      <template #header>
        <TabPicker v-model="shelf" :tabs="shelves" />
      </template>
      <template #default="{ item }">
        <BookRow
          v-model:read="item.read"
          :title="item.title"
          :author="item.author"
          :hue="item.id * 67"
          @remove="remove(item)"
        />
      </template>
      <template #empty>This shelf is empty.</template>
      <template #footer>
        <BookForm @add="add" />
      </template>
    </ListCard>
  </main>
</template>

<style scoped>
main {
  display: grid;
  gap: 1.25rem;
  max-width: 40rem;
  margin: 3rem auto;
  padding: 0 1rem;
}

header {
  display: flex;
  gap: 1rem;
  align-items: center;
}

h1 {
  margin: 0;
  font: 700 1.75rem/1.2 Georgia, serif;
}

.summary {
  margin: 0;
  color: var(--muted);
}
</style>
