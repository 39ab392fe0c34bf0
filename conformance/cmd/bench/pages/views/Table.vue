<script setup>
defineProps({ columns: Array, rows: Array })
</script>

<template>
  <table>
    <thead>
      <tr>
        <td></td>
        <th v-for="column in columns" :key="column" scope="col">{{ column }}</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="row in rows" :key="row.label">
        <th scope="row">{{ row.label }}</th>
        <td v-for="(cell, i) in row.cells" :key="i" :class="cell < 0 ? 'loss' : 'gain'">{{ cell }}</td>
      </tr>
    </tbody>
  </table>
</template>
