<template>
  <header>
    <a class="brand" href="/"><img src="./logo.svg" alt="" width="32" height="32">Leaf &amp; Kettle</a>
    <nav>
      <a
        v-for="category in categories"
        :key="category"
        :href="`/?category=${encodeURIComponent(category)}`"
        :aria-current="category === current ? 'page' : null"
      >{{ category }}</a>
    </nav>
  </header>
  <main><slot /></main>
  <footer>An example of vuec: rendered by Go, hydrated by Vue. Nothing here is for sale.</footer>
</template>

<style>
:root { --ink: #26302a; --muted: #646b63; --green: #2f5d46; --line: #e6e0d4; --paper: #faf7f1; }
* { box-sizing: border-box; }
body { display: flex; flex-direction: column; min-height: 100vh; margin: 0; background: var(--paper); color: var(--ink); font: 16px/1.5 system-ui, sans-serif; }
h1, h2 { margin: 0; font-family: Georgia, serif; font-weight: normal; line-height: 1.2; text-wrap: balance; }
h1 { font-size: clamp(1.75rem, 5vw, 2.5rem); }
p { margin: 0; }
a { color: inherit; }
:focus-visible { outline: 2px solid var(--green); outline-offset: 2px; }
</style>

<style scoped>
header, main, footer { padding-inline: max(1rem, 50% - 36rem); }
header { display: flex; align-items: center; justify-content: space-between; padding-block: 1rem; border-bottom: 1px solid var(--line); }
header a { text-decoration: none; }
.brand { display: flex; align-items: center; gap: .6rem; font: 1.25rem Georgia, serif; }
nav { display: flex; gap: 1.25rem; }
nav a:hover, nav [aria-current] { text-decoration: underline 2px var(--green); text-underline-offset: .4em; }
main { flex: 1; padding-block: 2rem 3rem; }
footer { padding-block: 1.25rem; border-top: 1px solid var(--line); color: var(--muted); font-size: .875rem; }
</style>
