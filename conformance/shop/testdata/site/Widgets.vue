<script setup>
import { inject, ref, useId } from 'vue'

const props = defineProps({ color: String, due: String, note: String })
const id = useId()
const user = inject('user')
const text = ref(props.note)
const clicks = ref(await Promise.resolve(0))
</script>

<template>
  <form :class="$style.box">
    <!-- Development mode keeps this. -->
    <label :for="id">{{ user.name }}, by {{ new Date(due).getUTCFullYear() }}</label>
    <textarea :id v-model="text" />
    <Transition><output v-if="text">{{ text }}</output></Transition>
    <TransitionGroup tag="ul"><li v-for="n in 2" :key="n">{{ n }}</li></TransitionGroup>
    <img src="./dot.svg" alt="">
    <plain-link :href="'#' + id" />
    <Teleport to="#modals"><button class="modal" @click="clicks++">{{ clicks }}</button></Teleport>
    <Teleport to="head"><meta name="clicks" :content="clicks"></Teleport>
    <Teleport to="body"><p class="toast">{{ clicks }}</p></Teleport>
  </form>
</template>

<style scoped>
label { color: v-bind(color); }
</style>

<style module>
.box { width: 123px; }
</style>
