<script setup>
import { computed } from 'vue'

const props = defineProps({ orders: Array })
const paid = computed(() => props.orders.filter(order => order.paid))
const revenue = computed(() => paid.value.reduce((sum, order) => sum + order.total, 0))
const customers = computed(() => [...new Set(paid.value.map(order => order.customer))].sort())
const largest = computed(() => [...paid.value].sort((a, b) => b.total - a.total).slice(0, 20))
</script>

<template>
  <section>
    <p>{{ paid.length }} of {{ orders.length }} orders are paid: ${{ revenue.toFixed(2) }}</p>
    <p>Customers: {{ customers.join(', ') }}</p>
    <ol>
      <li v-for="order in largest" :key="order.id">#{{ order.id }}, {{ order.items.join(', ') }}: ${{ order.total.toFixed(2) }}</li>
    </ol>
  </section>
</template>
