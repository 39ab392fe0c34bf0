package bench

import (
	"fmt"
	"io"
	"math"
	"strconv"
	"time"
)

// Print writes the results as a Markdown table for each heading. A ratio that
// is short of its goal is marked.
func Print(w io.Writer, results []Result) {
	for _, table := range Tables {
		headed := false
		for _, r := range results {
			if r.Row.Table != table {
				continue
			}
			if !headed {
				fmt.Fprintf(w, "\n### %s\n\n| work | vuec | allocations | peer | its time | ratio (range) | goal |\n", table)
				fmt.Fprintln(w, "| --- | --- | --- | --- | --- | --- | --- |")
				headed = true
			}
			printRow(w, r)
		}
	}
}

func printRow(w io.Writer, r Result) {
	name, allocs := r.Row.Name, ""
	if r.Note != "" {
		name += " (" + r.Note + ")"
	}
	if r.Allocs >= 0 {
		allocs = rounded(r.Allocs)
		if r.Bytes > 0 {
			allocs += ", " + rounded(r.Alloc/float64(r.Bytes)) + " B/byte"
		}
	}
	ours := fmt.Sprintf("| %s | %s | %s |", name, speed(r.Ours, r.Bytes), allocs)
	if len(r.Peers) == 0 {
		fmt.Fprintln(w, ours+" | | | |")
	}
	for _, p := range r.Peers {
		goal := fmt.Sprintf("%gx", p.Must)
		if p.Ratio < p.Must {
			goal += ", **missed**"
		}
		fmt.Fprintf(w, "%s %s | %s | **%sx** (%s–%s) | %s |\n", ours, p.Name, speed(p.Time, r.Bytes), rounded(p.Ratio), rounded(p.Low), rounded(p.High), goal)
		ours = "| | | |"
	}
}

func speed(d time.Duration, bytes int) string {
	text := rounded(d.Seconds()) + " s"
	if d < time.Millisecond {
		text = rounded(d.Seconds()*1e6) + " µs"
	} else if d < time.Second {
		text = rounded(d.Seconds()*1e3) + " ms"
	}
	if bytes > 0 {
		text += ", " + rounded(float64(bytes)/1e6/d.Seconds()) + " MB/s"
	}
	return text
}

// rounded shows about three digits, and no exponent.
func rounded(v float64) string {
	decimals := 0
	if v > 0 {
		decimals = min(2, max(0, 2-int(math.Floor(math.Log10(v)))))
	}
	return strconv.FormatFloat(v, 'f', decimals, 64)
}
