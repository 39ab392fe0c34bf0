<script setup lang="ts">
import { ref } from 'vue'
import BCollapse from 'buefy/src/components/collapse/Collapse.vue'
import BNumberinput from 'buefy/src/components/numberinput/Numberinput.vue'
import BSwitch from 'buefy/src/components/switch/Switch.vue'
import BTabItem from 'buefy/src/components/tabs/TabItem.vue'
import BTabs from 'buefy/src/components/tabs/Tabs.vue'

const on = ref(false)
const count = ref(1)
const tab = ref(0)
</script>

<template>
  <p id="state">{{ on }} {{ count }} {{ tab }}</p>
  <BSwitch v-model="on">Switch</BSwitch>
  <BNumberinput v-model="count" />
  <BTabs v-model="tab" :animated="false">
    <BTabItem label="First">One</BTabItem>
    <BTabItem label="Second">
      <BCollapse :model-value="false">
        <template #trigger><button id="open">Open</button></template>
        <p id="hidden">Inside</p>
      </BCollapse>
    </BTabItem>
  </BTabs>
</template>
