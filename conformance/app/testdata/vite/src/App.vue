<script setup lang="ts">
import { useCounter } from '@/stores/counter'

const counter = useCounter()
const { VITE_API, SERVER_ONLY } = import.meta.env
</script>

<template>
  <nav>
    <RouterLink id="files" to="/files">Files</RouterLink>
    <output id="count">{{ counter.count }}</output>
    <output id="env">{{ VITE_API }} {{ SERVER_ONLY }}</output>
  </nav>
  <RouterView />
</template>

<style scoped src="@styles/nav.css" />
