package shop

import (
	"flag"
	"os"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/vuec/vuec/conformance/internal/browser"
	"github.com/vuec/vuec/conformance/internal/workspace"
)

var screenshots = flag.String("screenshots", "", "write pictures of the shop to this folder")

func vuePackage(t *testing.T) string {
	t.Helper()
	dir, err := workspace.Reference()
	if err != nil {
		t.Fatal(err)
	}
	return filepath.Join(dir, "node_modules", "vue")
}

func awaitText(page *browser.Page, selector, text string) {
	page.Wait("document.querySelector(" + strconv.Quote(selector) + ")?.textContent === " + strconv.Quote(text))
}

func awaitHydration(page *browser.Page) {
	page.Wait("document.querySelector('vuec-island') && !document.querySelector('vuec-island:not([data-hydrated])')")
}

func TestShopHydrates(t *testing.T) {
	for name, args := range map[string][]string{
		"development": {"-dev", "-vue", filepath.Join(vuePackage(t), "dist", "vue.runtime.esm-browser.js")},
		"production":  {"-vue", vuePackage(t)},
	} {
		t.Run(name, func(t *testing.T) {
			url := browser.Serve(t, "examples/shop", append(args, "-addr", "127.0.0.1:0")...)
			page := browser.Open(t, url)
			awaitHydration(page)
			browser.Eval[bool](page, "window.stayed = true")

			page.Click("[data-add=sencha] button")
			awaitText(page, "#total", "$14.00")
			page.Click("[data-line=sencha] [aria-label$=more]")
			awaitText(page, "#shipping", "$22.00 more for free shipping")
			page.Click("[data-add=cup] button")
			page.Click("[data-line=cup] [aria-label$=fewer]")
			page.Wait("!document.querySelector('[data-line=cup]')")
			for range 3 {
				page.Click("[data-add=teapot] button")
			}
			awaitText(page, "#total", "$172.00")
			page.Wait("document.querySelector('[data-add=teapot] button').disabled")
			if !browser.Eval[bool](page, "!!window.stayed") {
				t.Error("the cart loaded the page again")
			}

			// Go renders the cart that the browser saved, and that hydrates too.
			page.Do(chromedp.Navigate(url + "products/cup"))
			awaitHydration(page)
			page.Click("[data-add=cup] button")
			awaitText(page, "#total", "$188.50")
			for _, problem := range page.Problems() {
				t.Error(problem)
			}
			if *screenshots != "" && name == "production" {
				photograph(t, page, url)
			}
		})
	}
}

func TestShopWithoutVue(t *testing.T) {
	page := browser.Open(t, browser.Serve(t, "examples/shop", "-vue", "", "-addr", "127.0.0.1:0"))
	page.Click("[data-add=sencha] button")
	if total := page.Text("#total"); total != "$14.00" {
		t.Errorf("the total is %q", total)
	}
	for _, problem := range page.Problems() {
		t.Error(problem)
	}
}

func photograph(t *testing.T, page *browser.Page, url string) {
	for name, path := range map[string]string{"home": "", "product": "products/teapot"} {
		for _, width := range []int64{1280, 375} {
			page.Do(chromedp.EmulateViewport(width, 800), chromedp.Navigate(url+path))
			file := filepath.Join(*screenshots, name+"-"+strconv.FormatInt(width, 10)+".png")
			if err := os.WriteFile(file, browser.Run(page, chromedp.FullScreenshot(100)), 0o644); err != nil {
				t.Error(err)
			}
		}
	}
}
