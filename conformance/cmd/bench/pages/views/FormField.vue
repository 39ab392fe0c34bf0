<script setup>
import { ref } from 'vue'

const { field } = defineProps({ field: Object })
const value = ref(field.value)
const checked = ref(field.checked)
</script>

<template>
  <div class="field" :class="{ invalid: field.error }">
    <label :for="field.name">{{ field.label }}</label>
    <select v-if="field.kind === 'select'" :id="field.name" v-model="value" :name="field.name">
      <option v-for="option in field.options" :key="option" :value="option">{{ option }}</option>
    </select>
    <input v-else-if="field.kind === 'checkbox'" :id="field.name" v-model="checked" type="checkbox" :name="field.name">
    <textarea v-else-if="field.kind === 'textarea'" :id="field.name" v-model="value" :name="field.name" rows="3" />
    <input v-else :id="field.name" v-model.trim="value" type="text" :name="field.name" :required="field.required">
    <p v-if="field.error" role="alert">{{ field.error }}</p>
  </div>
</template>
