package js_test

import (
	"testing"

	"github.com/vuec/vuec/js"
)

func TestCommentsAroundNode(t *testing.T) {
	program, err := js.ParseModule("/*1*/ a(/*2*/); //3\r\n/*4*/ f<T /*5*/ + 1; /*6*/", js.Options{TypeScript: true})
	if err != nil {
		t.Fatal(err)
	}
	values := func(comments []js.Comment) (text string) {
		for _, comment := range comments {
			text += comment.Value
		}
		return text
	}
	for i, want := range []string{"1|34", "34|6"} {
		n := program.Body[i]
		if got := values(program.CommentsBefore(n)) + "|" + values(program.CommentsAfter(n)); got != want {
			t.Errorf("statement %d: got %q, want %q", i, got, want)
		}
	}
	if got := values(program.Comments); got != "123456" {
		t.Errorf("all comments: got %q", got)
	}
}
