<script setup lang="ts">
import { ref } from 'vue'
import favicon from '/favicon.svg'
import print from '@/styles/print.css?inline'
import Doubler from '../doubler?worker'

const posts = import.meta.glob<string>(['../posts/*.md', '!**/draft.md'], {
  eager: true,
  query: '?raw',
  import: 'default',
})
const locales = import.meta.glob('@/locales/*.json', { import: 'hello' })
const logo = new URL('../assets/logo.svg', import.meta.url).href
const icon = (name: string) => new URL(`../assets/icons/${name}.svg`, import.meta.url).href

const language = ref('de')
const greetings = ref('')
Promise.all([locales['/src/locales/fr.json'](), import(`@/locales/${language.value}.json`)]).then(([fr, de]) => {
  greetings.value = `${fr} ${de.default.hello}`
})

const doubled = ref(0)
for (const worker of [new Doubler(), new Worker(new URL('../doubler.ts', import.meta.url), { type: 'module' })]) {
  worker.onmessage = event => (doubled.value += event.data)
  worker.postMessage(10)
}
</script>

<template>
  <img src="/favicon.svg" />
  <img :src="favicon" />
  <img src="/src/assets/logo.svg" />
  <img src="@/assets/logo.svg" />
  <img :src="logo" />
  <img v-for="name in ['sun', 'new moon']" :key="name" :src="icon(name)" />
  <p id="posts">{{ Object.entries(posts).join() }}</p>
  <p id="greetings">{{ greetings }}</p>
  <p id="doubled">{{ doubled }}</p>
  <p id="print">{{ print }}</p>
</template>

<style scoped>
#posts { padding: 9px; }
</style>
