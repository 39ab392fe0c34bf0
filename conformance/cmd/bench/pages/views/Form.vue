<script setup>
import FormField from './FormField.vue'

defineProps({ action: String, fields: Array })
</script>

<template>
  <form method="post" :action="action">
    <FormField v-for="field in fields" :key="field.name" :field="field" />
    <button>Save</button>
  </form>
</template>
