package main

import (
	"net/http"
	"net/url"
	"strconv"
)

// The cart is a cookie such as "cup=2&sencha=1". In a hydrated page views/cart.js
// writes it, and in any other changeCart does.
const cartCookie = "cart"

type cartLine struct {
	Product  product `json:"product"`
	Quantity int     `json:"quantity"`
}

func quantities(r *http.Request) url.Values {
	cookie, err := r.Cookie(cartCookie)
	if err != nil {
		return url.Values{}
	}
	values, _ := url.ParseQuery(cookie.Value) // what is readable counts
	return values
}

// cartOf returns the lines of a cart, with no more of a product than is in stock.
func cartOf(quantities url.Values) []cartLine {
	lines := []cartLine{}
	for _, p := range catalog {
		wanted, _ := strconv.Atoi(quantities.Get(p.ID))
		if quantity := min(wanted, p.Stock); quantity > 0 {
			lines = append(lines, cartLine{p, quantity})
		}
	}
	return lines
}

// changeCart takes a form's new quantity of a product, and shows the page again.
func changeCart(w http.ResponseWriter, r *http.Request) {
	wanted, kept := quantities(r), url.Values{}
	wanted.Set(r.PostFormValue("product"), r.PostFormValue("quantity"))
	for _, line := range cartOf(wanted) {
		kept.Set(line.Product.ID, strconv.Itoa(line.Quantity))
	}
	http.SetCookie(w, &http.Cookie{Name: cartCookie, Value: kept.Encode(), Path: "/", SameSite: http.SameSiteLaxMode})
	http.Redirect(w, r, r.URL.RequestURI(), http.StatusSeeOther)
}
