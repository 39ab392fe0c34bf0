<template>
  <fieldset>
    <legend>{{ title }}</legend>
    <slot name="header" :close="() => {}" />
    <slot />
    <slot name="footer" />
  </fieldset>
</template>
