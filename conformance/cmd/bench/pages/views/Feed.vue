<script setup>
defineProps({ posts: Array })
</script>

<template>
  <section aria-label="レビュー">
    <blockquote v-for="(post, i) in posts" :key="i" :lang="post.lang">
      <span class="avatar" :title="post.author">{{ post.author[0].toUpperCase() }}</span>
      <p>«{{ post.text }}»</p>
      <cite>— {{ post.author }}</cite>
    </blockquote>
  </section>
</template>
