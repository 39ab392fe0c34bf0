export default app => {
  app.config.globalProperties.shout = text => text.toUpperCase()
}
