<script setup lang="ts" generic="T extends { id: number }">
defineProps<{ items: T[] }>()
</script>

<template>
  <section class="card">
    <header><slot name="header" /></header>
    <ul v-if="items.length">
      <li v-for="item in items" :key="item.id"><slot :item="item" /></li>
    </ul>
    <p v-else class="empty"><slot name="empty" /></p>
    <footer><slot name="footer" /></footer>
  </section>
</template>

<style scoped>
.card {
  border: 1px solid var(--line);
  border-radius: 1rem;
  background: white;
  box-shadow: 0 8px 24px rgb(28 37 36 / 6%);
}

header,
footer,
li {
  padding: 0.9rem 1.25rem;
}

ul {
  margin: 0;
  padding: 0;
  list-style: none;
}

li,
footer,
.empty {
  border-top: 1px solid var(--line);
}

.empty {
  margin: 0;
  padding: 2.5rem;
  color: var(--muted);
  text-align: center;
}
</style>
