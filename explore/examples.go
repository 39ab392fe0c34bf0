package explore

// examples returns the documents that the live page offers.
func examples() []document {
	list := []document{
		{Title: "A list", Name: "list.html", Data: `{
  "title": "Books",
  "books": [
    { "name": "Dune" },
    { "name": "Emma" }
  ]
}`},
		{Title: "Static or not", Name: "static.html", Data: `{
  "user": "Ada",
  "tone": "color: teal"
}`},
		{Title: "Where names resolve", Name: "Scopes.vue", Data: `{
  "rows": [
    [1, 2],
    [3, 4]
  ]
}`},
		{Title: "Components and slots", Name: "slots.html", Data: `{ "title": "Hello", "open": true }`},
		{Title: "Forms and events", Name: "form.html", Data: `{
  "name": "Ada",
  "agreed": true,
  "size": "m"
}`},
		{Title: "A .vue file", Name: "Counter.vue", Data: `{
  "label": "Clicks",
  "start": 3
}`},
		{Title: "Mistakes", Name: "mistakes.html", Data: `{}`},
	}
	for i := range list {
		list[i].Source = asset("examples/" + list[i].Name)
	}
	return list
}
