package main

import (
	"io"
	"net/http"
	"net/http/cookiejar"
	"net/http/httptest"
	"strings"
	"testing"
)

// The hydrated shop is tested in conformance/shop.
func TestShopWithoutVue(t *testing.T) {
	handler, err := newHandler("", false)
	if err != nil {
		t.Fatal(err)
	}
	server := httptest.NewServer(handler)
	defer server.Close()
	visitor := server.Client()
	visitor.Jar, _ = cookiejar.New(nil)

	for _, step := range []struct {
		path, form string
		status     int
		want       string
	}{
		{"/", "", 200, "Ceylon leaf &amp; real bergamot"},
		{"/", "", 200, "Nothing in it yet"},
		{"/logo.svg", "", 200, "<svg"},
		{"/?category=Teaware", "product=cup&quantity=2", 200, ">$33.00</b>"},
		{"/products/teapot", "product=teapot&quantity=99", 200, ">$177.00</b>"}, // three are in stock
		{"/", "product=kyusu&quantity=1", 200, ">$177.00</b>"},
		{"/", "product=teapot&quantity=0", 200, "$17.00 more for free shipping"},
		{"/products/none", "", 404, "/products/none</code>"},
		{"/?category=<script>", "", 404, "category=&lt;script&gt;"},
	} {
		method := http.MethodGet
		if step.form != "" {
			method = http.MethodPost
		}
		request, err := http.NewRequest(method, server.URL+step.path, strings.NewReader(step.form))
		if err != nil {
			t.Fatal(err)
		}
		request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
		response, err := visitor.Do(request)
		if err != nil {
			t.Fatal(err)
		}
		body, err := io.ReadAll(response.Body)
		response.Body.Close()
		page := string(body)
		if err != nil || response.StatusCode != step.status || !strings.Contains(page, step.want) || strings.Contains(page, "<script") {
			t.Errorf("%+v: status %d, error %v:\n%s", step, response.StatusCode, err, page)
		}
	}
}
