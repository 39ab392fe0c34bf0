<template>
  <details><summary id="counter" @click="$event.target.title = shout(label)">{{ shout(label) }}</summary></details>
</template>
