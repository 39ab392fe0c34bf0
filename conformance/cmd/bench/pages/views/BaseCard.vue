<template>
  <article class="card">
    <header v-if="$slots.header"><slot name="header" /></header>
    <div class="body"><slot /></div>
    <footer><slot name="footer">Reply</slot></footer>
  </article>
</template>
