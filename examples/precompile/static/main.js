import { createApp } from '/vue.js'
import { render as list } from '/list.js'
import { render as task } from '/task.js'

let lastId = 2

createApp({
  render: list,
  components: { Task: { render: task, props: ['title'], emits: ['remove'] } },
  data: () => ({
    draft: '',
    tasks: [{ id: 1, title: 'Compile in Go' }, { id: 2, title: 'Forbid eval' }],
  }),
  methods: {
    add() {
      this.tasks.push({ id: ++lastId, title: this.draft })
      this.draft = ''
    },
    remove(task) {
      this.tasks = this.tasks.filter(other => other !== task)
    },
  },
}).mount('#app')
