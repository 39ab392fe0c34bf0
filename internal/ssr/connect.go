package ssr

// A connector turns drafts into a graph. A step that only writes text or jumps
// is merged into a copy of the one that it leads to.
type connector struct {
	drafts []draft
	// inherits is the index past the last step for what falls through.
	inherits int
	places   []place // two for each draft: the second is for the bare program
	open     []openStep
}

// A place holds what the copies of a draft share.
type place struct {
	plain      *step // the copy with no more text than its own
	next, jump *step
}

type openStep struct {
	*step
	index int
	bare  bool
}

// These bound what merging may copy.
const (
	maxMergedText  = 256
	maxMergedSteps = 16
)

func connect(drafts []draft) *program {
	c, p := &connector{drafts: drafts, places: make([]place, 2*len(drafts))}, &program{}
	for i := range drafts {
		if drafts[i].inheritsAttrs() {
			c.inherits, p.attrs = i+1, drafts[i].slot
		}
	}
	if p.start = c.enter(0, false); c.inherits > 0 {
		p.bare = c.enter(0, true)
	}
	for i := 0; i < len(c.open); i++ {
		st := c.open[i]
		shared := c.place(st.index, st.bare)
		if shared.next == nil && st.job != jobEnd {
			if shared.next = c.enter(st.index+1, st.bare); jobJump <= st.job && st.job <= jobRoot {
				shared.jump = c.enter(drafts[st.index].target, st.bare)
			}
		}
		st.next, st.jump = shared.next, shared.jump
	}
	return p
}

func (st *step) inheritsAttrs() bool { return st.job >= jobRoot && st.from == fromSlot }

func (c *connector) place(index int, bare bool) *place {
	if bare {
		return &c.places[2*index+1]
	}
	return &c.places[2*index]
}

// enter returns the step to go on with at the index.
func (c *connector) enter(index int, bare bool) *step {
	text := ""
	for range maxMergedSteps {
		d, next := &c.drafts[index], index+1
		if d.job == jobJump {
			next = d.target
		} else if d.job != jobNone && (!bare || !d.inheritsAttrs()) {
			break
		}
		if len(text)+len(d.text) > 0 && len(text)+len(d.text)+len(c.drafts[next].text) > maxMergedText {
			break
		}
		text, index = text+d.text, next
	}
	bare = bare && index < c.inherits
	shared := c.place(index, bare)
	if text == "" && shared.plain != nil {
		return shared.plain
	}
	st := new(c.drafts[index].step)
	if text == "" {
		shared.plain = st
	}
	st.text, st.act = text+st.text, st.action()
	copy(st.head[0][:], st.text)
	copy(st.head[1][:], st.text[min(len(st.text), 16):])
	c.open = append(c.open, openStep{st, index, bare})
	return st
}
