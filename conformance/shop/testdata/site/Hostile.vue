<script setup>
import { ref } from 'vue'

defineProps(['url', 'text', 'attrs'])
const clicks = ref(0)
</script>

<template>
  <button id="again" @click="clicks++">{{ clicks }}</button>
  <p id="text" :title="text">{{ text }}</p>
  <div id="links" :key="clicks > 1">
    <a :href="url">bound</a>
    <a :href="url + clicks">changing</a>
    <a :href="[url]">in a list</a>
    <a :href.prop="url">as a property</a>
    <a v-bind="{ href: url }">spread</a>
    <a v-bind="attrs">with keys that only the browser sets</a>
    <PlainLink :href="url" />
    <component :is="'a'" :href="url">dynamic</component>
    <form :action="url"><button :formaction="url">send</button></form>
    <iframe :src="url" />
  </div>
</template>
