package pages

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

func pick[T any](i int, choices ...T) T { return choices[i%len(choices)] }

func build[T any](n int, item func(i int) T) []T {
	items := make([]T, n)
	for i := range items {
		items[i] = item(i)
	}
	return items
}

// A List is the data of the page "List".
type List struct {
	Title    string    `json:"title"`
	Products []Product `json:"products"`
}

// A Product is an item of a [List].
type Product struct {
	ID          int      `json:"id"`
	Name        string   `json:"name"`
	Description string   `json:"description"`
	URL         string   `json:"url"`
	Price       float64  `json:"price"`
	Stock       int      `json:"stock"`
	Featured    bool     `json:"featured"`
	Sale        bool     `json:"sale"`
	Tags        []string `json:"tags"`
}

// NewList returns a list of n products.
func NewList(n int) *List {
	return &List{Title: "Tea & tools", Products: build(n, func(i int) Product {
		return Product{
			ID:   1000 + i,
			Name: fmt.Sprint(pick(i, "Cast iron kettle", "Stoneware cup", "Bamboo whisk", "Tin of Earl Grey"), " no. ", i),
			Description: pick(i,
				"Made by hand in small batches, and meant to last for many years.",
				"Holds 250 ml & keeps its warmth; safe in the dishwasher.",
				"A light and simple piece for every day, in three colours."),
			URL:      fmt.Sprint("/products/", 1000+i),
			Price:    float64(499+i*137) / 100,
			Stock:    i * 7 % 23,
			Featured: i%10 == 0,
			Sale:     i%4 == 1,
			Tags:     []string{"kitchen", "gift", "new"}[:i%4],
		}
	})}
}

// Maps returns the list as a program without structs would hold it.
func (l *List) Maps() map[string]any {
	return map[string]any{"title": l.Title, "products": build(len(l.Products), func(i int) any {
		p := l.Products[i]
		return map[string]any{
			"id": p.ID, "name": p.Name, "description": p.Description, "url": p.URL, "price": p.Price, "stock": p.Stock,
			"featured": p.Featured, "sale": p.Sale, "tags": build(len(p.Tags), func(i int) any { return p.Tags[i] }),
		}
	})}
}

// A Table is the data of the page "Table".
type Table struct {
	Columns []string `json:"columns"`
	Rows    []Row    `json:"rows"`
}

// A Row is a line of a [Table].
type Row struct {
	Label string `json:"label"`
	Cells []int  `json:"cells"`
}

// NewTable returns a table of 50 rows and 40 columns.
func NewTable() *Table {
	const width = 40
	return &Table{
		Columns: build(width, func(i int) string { return fmt.Sprint("Week ", i+1) }),
		Rows: build(50, func(row int) Row {
			return Row{fmt.Sprint("Region ", row), build(width, func(i int) int { return (row*width+i)*7919%10000 - 2000 })}
		}),
	}
}

// A Thread is the data of the page "Thread".
type Thread struct {
	Root *Comment `json:"root"`
}

// A Comment is a node of a [Thread].
type Comment struct {
	ID      int        `json:"id"`
	Author  string     `json:"author"`
	Text    string     `json:"text"`
	Replies []*Comment `json:"replies"`
}

// NewThread returns 127 comments, seven levels deep.
func NewThread() *Thread {
	var comment func(id int) *Comment
	comment = func(id int) *Comment {
		c := &Comment{id, pick(id, "Ada", "Grace", "Edsger"), pick(id, "I agree with this.", "Is 3 < 4 always?"), []*Comment{}}
		if id < 64 {
			c.Replies = append(c.Replies, comment(2*id), comment(2*id+1))
		}
		return c
	}
	return &Thread{comment(1)}
}

// A Form is the data of the page "Form".
type Form struct {
	Action string  `json:"action"`
	Fields []Field `json:"fields"`
}

// A Field is a control of a [Form].
type Field struct {
	Name     string   `json:"name"`
	Label    string   `json:"label"`
	Kind     string   `json:"kind"`
	Value    string   `json:"value"`
	Checked  bool     `json:"checked"`
	Required bool     `json:"required"`
	Options  []string `json:"options,omitempty"`
	Error    string   `json:"error,omitempty"`
}

// NewForm returns a form of 40 controls.
func NewForm() *Form {
	return &Form{"/account/settings", build(40, func(i int) Field {
		f := Field{
			Name: fmt.Sprint("field-", i), Label: fmt.Sprint("Setting ", i), Kind: pick(i, "text", "select", "checkbox", "textarea", "text"),
			Value: pick(i, "Norway", "Chile", "Japan"), Checked: i%2 == 0, Required: i%3 == 0,
			Error: pick(i, "", "", "", "This can't be empty.", "", "", ""),
		}
		if f.Kind == "select" {
			f.Options = []string{"Brazil", "Chile", "France", "India", "Japan", "Kenya", "Norway", "Peru"}
		}
		return f
	})}
}

// An Article is the data of the page "Article", which is mostly static text.
type Article struct {
	Title  string `json:"title"`
	Reader string `json:"reader"`
	Year   int    `json:"year"`
}

// NewArticle returns an article's few values.
func NewArticle() *Article { return &Article{"How to brew tea", "Ada", 2027} }

// A Report is the data of the page "Report". Vue derives its figures with
// computed values, and html/template with the methods.
type Report struct {
	Orders []Order `json:"orders"`
}

// An Order is an entry of a [Report].
type Order struct {
	ID       int      `json:"id"`
	Customer string   `json:"customer"`
	Paid     bool     `json:"paid"`
	Total    float64  `json:"total"`
	Items    []string `json:"items"`
}

// NewReport returns a report on 200 orders.
func NewReport() *Report {
	return &Report{build(200, func(i int) Order {
		return Order{i + 1, fmt.Sprint("Customer ", i%17), i%3 != 0, float64(i*7919%50000) / 100, []string{"tea", "cup", "pot"}[:1+i%3]}
	})}
}

// A Summary is what the page shows of a [Report].
type Summary struct {
	Paid      int
	Revenue   float64
	Customers []string
	Largest   []Order
}

// Summary works out the figures.
func (r *Report) Summary() Summary {
	paid := slices.DeleteFunc(slices.Clone(r.Orders), func(o Order) bool { return !o.Paid })
	s := Summary{Paid: len(paid)}
	for _, o := range paid {
		s.Revenue += o.Total
		s.Customers = append(s.Customers, o.Customer)
	}
	slices.Sort(s.Customers)
	s.Customers = slices.Compact(s.Customers)
	slices.SortStableFunc(paid, func(a, b Order) int { return cmp.Compare(b.Total, a.Total) })
	s.Largest = paid[:20]
	return s
}

// A Feed is the data of the page "Feed", which is not in ASCII.
type Feed struct {
	Posts []Post `json:"posts"`
}

// A Post is an entry of a [Feed].
type Post struct {
	Lang   string `json:"lang"`
	Author string `json:"author"`
	Text   string `json:"text"`
}

// Initial returns the first letter of the author's name, as a capital.
func (p Post) Initial() string { return strings.ToUpper(string([]rune(p.Author)[:1])) }

// NewFeed returns 100 posts in five scripts.
func NewFeed() *Feed {
	return &Feed{build(100, func(i int) Post {
		return pick(i,
			Post{"ja", "さくら", "今朝は新しい急須で緑茶を淹れました。香りがとても良く、三煎目までおいしく飲めます。🍵"},
			Post{"ru", "ольга", "Чайник пришёл вовремя, упаковка целая. Заварила «улун» — вся семья довольна & просит ещё."},
			Post{"el", "νίκος", "Το φλιτζάνι είναι πιο μικρό απ' όσο περίμενα, αλλά το χρώμα του είναι υπέροχο."},
			Post{"ar", "ليلى", "وصل الطلب بسرعة، والشاي رائحته جميلة جدًا. سأطلب مرة أخرى قريبًا."},
			Post{"fr", "élodie", "Très belle théière, déjà adoptée : l'été, je m'en sers même pour le thé glacé. 👍"})
	})}
}
