<script setup>
import { h, inject, ref, useId } from 'vue'

const props = defineProps({ url: String, html: String, later: Object })
const clicked = ref(false)
const id = useId()
const user = inject('user', 'nobody')
const frame = '<p>by the author</p>'
const Rendered = () => h('div', { id: 'rendered-html', innerHTML: props.html })
await Promise.resolve()
</script>

<template>
  <div :id="id">
    <button id="more" @click="clicked = true">{{ user }}</button>
    <a id="bound" :href="url">a</a>
    <PlainLink id="fallen" :href="url" />
    <div id="html" v-html="html" />
    <template v-if="clicked">
      <a id="late" :href="url">a</a>
      <a id="list" :href="[url]">a</a>
      <a v-for="(attrs, name) in later.links" :id="name" v-bind="attrs">a</a>
      <plain-link id="spread" v-bind="later.attrs" />
      <iframe id="frame" :srcdoc="later.markup" />
      <component :is="tag" v-for="tag in later.tags">{{ later.code }}</component>

      <a id="literal" :href="clicked ? 'javascript:void 0' : url" onclick="window.authored = 1">a</a>
      <iframe id="own-frame" :srcdoc="frame" />
      <div id="late-html" v-html="html" />
      <component :is="'script'">window.authoredScript = 1</component>
      <div id="bound-html" :innerHTML="html" />
      <Rendered />
      <component is="script">{{ later.code }}</component>
      <component is="script" v-bind="{ textContent: later.code }" />
      <component is="script" id="source" :src="'data:,' + later.code" />
      <component is="script" src="data:,window.authoredSource=1" />
      <component is="script" id="data" type="application/ld+json">{{ later.code }}</component>
    </template>
  </div>
</template>
