<script setup>
import { ref } from 'vue'

defineProps(['rows'])
const cell = ref('from the script')
const unit = 'px'
</script>

<template>
  <p v-for="(row, i) in rows" :key="i">
    <b v-for="cell in row" :key="cell">
      {{ Math.max(cell, i) }}{{ unit }}
    </b>
    {{ row.map(i => i * 2).join() }}
    {{ cell }} {{ $attrs.id }}
  </p>
</template>
