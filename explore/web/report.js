// The page of "vuec explain", which has its report in it.

await startPage(() => {
  showSide()
  revealSelections()
})
byId('file').append(h('code', {}, pageData.name))
showReport(pageData)
revealSelections()
