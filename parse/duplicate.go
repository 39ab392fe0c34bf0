package parse

import (
	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/diag"
)

// propNames spares most searches for a duplicate among the props of a start tag.
type propNames struct {
	filter [16]uint64 // a bit for the hash of each name

	// A huge tag fills the filter, and a map keeps it linear.
	index   map[string]bool
	indexed int // props in the index
}

// mark notes a name, and reports whether it may have been noted before.
func (n *propNames) mark(name string) bool {
	hash := (uint32(len(name))<<16 | uint32(name[len(name)/2])<<8 | uint32(name[len(name)-1])) * 0x9E3779B1 >> 22
	word, bit := &n.filter[hash/64], uint64(1)<<(hash%64)
	seen := *word&bit != 0
	*word |= bit
	return seen
}

// checkDuplicate reports the name between two offsets if the tag already has it.
func (p *Parser) checkDuplicate(start, end int) {
	if name := p.src[start:end]; p.names.mark(name) && p.hasProp(name) {
		p.fail(diag.DuplicateAttribute, start)
	}
}

func (p *Parser) hasProp(name string) bool {
	const longestSearch = 128
	if len(p.props) <= longestSearch {
		for _, prop := range p.props {
			if writtenName(prop) == name {
				return true
			}
		}
		return false
	}
	n := &p.names
	if n.index == nil {
		n.index = map[string]bool{}
	}
	for ; n.indexed < len(p.props); n.indexed++ {
		n.index[writtenName(p.props[n.indexed])] = true
	}
	return n.index[name]
}

func writtenName(prop ast.Prop) string {
	if dir, ok := prop.(*ast.Directive); ok {
		return dir.RawName
	}
	return prop.(*ast.Attribute).Name
}
