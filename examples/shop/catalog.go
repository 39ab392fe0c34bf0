package main

import "slices"

// A product is an item of the catalog. Components see its JSON form.
type product struct {
	ID       string `json:"id"`
	Name     string `json:"name"`
	Category string `json:"category"`
	Summary  string `json:"summary"`
	Cents    int    `json:"cents"`
	Stock    int    `json:"stock"`
	Shape    string `json:"shape"` // of its picture
	Hue      int    `json:"hue"`
}

var catalog = []product{
	{"sencha", "Spring sencha", "Tea", "Sweet, grassy and bright.", 1400, 40, "tin", 110},
	{"teapot", "Round teapot", "Teaware", "Glazed stoneware for three cups.", 4800, 3, "pot", 200},
	{"earl-grey", "Earl Grey", "Tea", "Ceylon leaf & real bergamot.", 950, 25, "tin", 255},
	{"cup", "Morning cup", "Teaware", "Thin at the lip, warm in the hand.", 1650, 18, "cup", 20},
	{"oolong", "Roasted oolong", "Tea", "Toast and honey, for many brews.", 1875, 12, "tin", 35},
	{"kyusu", "Red clay pot", "Teaware", "Unglazed, and better every year.", 6200, 0, "pot", 8},
}

var categories = []string{"Tea", "Teaware"}

func findProduct(id string) (product, bool) {
	i := slices.IndexFunc(catalog, func(p product) bool { return p.ID == id })
	if i < 0 {
		return product{}, false
	}
	return catalog[i], true
}
