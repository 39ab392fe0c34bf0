<template>
  <h1>Not on our shelves</h1>
  <p>There is nothing at <code>{{ path }}</code>. <a href="/">Back to the shop</a></p>
</template>

<style scoped>
p { margin-top: 1rem; overflow-wrap: anywhere; }
</style>
