package logic

// A chain is written link by link, each with the house that forces it:
//
//	r1c1≠5 → r1c7=5 (row 1) → r1c7≠2 → r4c7=2 (column 7)
//
// A forcing chain takes a line for each branch. Where a branch is a net, each
// strand has a line, and comes before the strand that needs it.

import (
	"slices"
	"strconv"
	"strings"
)

const indent = "  "

func (b phrasebook) chainItems(s *Step, placeholder string) []string {
	first, last := s.Links[0].From, s.Links[len(s.Links)-1].To
	switch placeholder {
	case "assumption":
		return []string{first.String()}
	case "assumed":
		return []string{first.Cell.String(), symbol(first.Digit)}
	case "reached":
		return []string{last.Cell.String(), symbol(last.Digit)}
	case "ends":
		return slices.Compact([]string{first.Candidate.String(), last.Candidate.String()})
	case "conclusion":
		return []string{Node{slices.Concat(s.Place, s.Eliminate)[0], len(s.Place) > 0}.String()}
	case "chain":
		text := first.String()
		for _, link := range s.Links {
			text += b.arrow(link)
		}
		return []string{text}
	}
	return []string{b.branches(s.Links)}
}

// arrow writes a link from its arrow on.
func (b phrasebook) arrow(link Link) string {
	var notes []string
	if link.House != nil {
		notes = append(notes, b.house(*link.House))
	}
	if len(link.Also) > 0 {
		notes = append(notes, b.Say("step.with", "nodes", b.Join("list.comma", mapped(link.Also, Node.String)...)))
	}
	if len(notes) == 0 {
		return " → " + link.To.String()
	}
	return " → " + link.To.String() + " (" + b.Join("list.comma", notes...) + ")"
}

func (b phrasebook) branches(links []Link) string {
	w := netWriter{words: b}
	for len(links) > 0 {
		n := 1
		for n < len(links) && links[n].Branch == links[0].Branch {
			n++
		}
		w.unwritten, w.last, w.bullet = make(map[Node]Link, n), Node{}, "- "
		for _, link := range links[:n] {
			w.unwritten[link.To] = link
		}
		w.writeUpTo(links[n-1].To)
		links = links[n:]
	}
	for i, lemma := range w.lemmas {
		w.text.WriteString("\n" + indent + lemmaMark(i) + " " + strings.ReplaceAll(lemma, "\n", "\n"+indent+indent))
	}
	return w.text.String()
}

func lemmaMark(i int) string { return "[" + strconv.Itoa(i+1) + "]" }

type netWriter struct {
	words     phrasebook
	text      strings.Builder
	unwritten map[Node]Link // by the node that it derives
	last      Node          // at the end of the line
	bullet    string
	lemmas    []string
}

func (w *netWriter) writeUpTo(n Node) {
	link, pending := w.unwritten[n]
	if !pending {
		return
	}
	delete(w.unwritten, n)
	for _, other := range link.Also {
		w.writeUpTo(other)
	}
	w.writeUpTo(link.From)
	if w.last != link.From {
		w.text.WriteString("\n" + indent + w.bullet + link.From.String())
		w.bullet = indent
	}
	w.text.WriteString(w.words.arrow(link))
	if link.Lemma != nil {
		if !slices.Contains(w.lemmas, link.Lemma.Text) {
			w.lemmas = append(w.lemmas, link.Lemma.Text)
		}
		w.text.WriteString(" " + lemmaMark(slices.Index(w.lemmas, link.Lemma.Text)))
	}
	w.last = n
}
