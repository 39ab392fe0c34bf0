<template>
  <svg viewBox="0 0 200 150" aria-hidden="true" :style="{ '--hue': product.hue }">
    <ellipse class="shadow" cx="100" cy="122" rx="52" ry="6" />
    <template v-if="product.shape === 'pot'">
      <path class="handle" d="M134 68c32-12 32 36 0 36" />
      <path class="dark" d="M68 104C46 100 50 72 34 62l10-3c12 6 12 20 24 19zM80 54c4-13 36-13 40 0zM95 41a5 5 0 1 1 10 0 5 5 0 0 1-10 0" />
      <path d="M78 53h44c26 16 26 54 0 68H78c-26-14-26-52 0-68" />
      <path class="light" d="M59 84h82v6H59z" />
    </template>
    <template v-else-if="product.shape === 'cup'">
      <path class="steam" d="M88 54c-8-10 8-14 0-26M108 54c-8-10 8-14 0-26" />
      <path class="handle" d="M130 76c26-4 24 28-6 28" />
      <path d="M62 64h72c0 34-10 52-26 52H88c-16 0-26-18-26-52" />
      <rect class="dark" x="56" y="115" width="86" height="7" rx="3.5" />
    </template>
    <template v-else>
      <rect x="69" y="40" width="62" height="82" rx="6" />
      <rect class="dark" x="66" y="29" width="68" height="18" rx="4" />
      <circle class="light" cx="100" cy="84" r="19" />
      <path class="dark" d="M91 93c-1-12 7-18 19-18 0 13-6 19-17 18l9-10z" />
    </template>
  </svg>
</template>

<style scoped>
svg { display: block; background: hsl(var(--hue) 32% 90%); fill: hsl(var(--hue) 32% 50%); }
.dark { fill: hsl(var(--hue) 32% 34%); }
.light { fill: hsl(var(--hue) 32% 94%); }
.shadow { fill: hsl(var(--hue) 24% 81%); }
.handle, .steam { fill: none; stroke: hsl(var(--hue) 32% 34%); stroke-width: 7; stroke-linecap: round; }
.steam { stroke: white; stroke-width: 4; }
</style>
