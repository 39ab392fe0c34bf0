<script setup>
import BaseCard from './BaseCard.vue'
import EachItem from './EachItem.vue'

defineProps({ comment: Object })
</script>

<template>
  <BaseCard :id="`comment-${comment.id}`" class="comment">
    <template #header><b>{{ comment.author }}</b> wrote</template>
    <p>{{ comment.text }}</p>
    <EachItem v-if="comment.replies.length" v-slot="{ item }" :items="comment.replies">
      <ThreadComment :comment="item" />
    </EachItem>
  </BaseCard>
</template>
