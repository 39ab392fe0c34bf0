import './styles/main.css'
import { createApp, defineCustomElement } from 'vue'
import { createPinia } from 'pinia'
import App from './App.vue'
import Badge from '/src/components/Badge.ce.vue'
import router from './router'

customElements.define('x-badge', defineCustomElement(Badge))
createApp(App).use(createPinia()).use(router).mount('#app')

if (import.meta.hot) import.meta.hot.accept()
