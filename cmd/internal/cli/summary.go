package cli

import (
	"cmp"
	"encoding/json"
	"fmt"
	"strconv"
)

// A summary is a result that is one record of named figures.
type summary struct {
	words  string // for --format line and grid
	fields []field
}

type field struct {
	name  string
	value any // nil if it is not known
}

// printSummary prints a summary, in CSV after a header if it is the first.
func (a *app) printSummary(r *report, s summary, first bool) (err error) {
	object := map[string]any{}
	names, texts := make([]string, len(s.fields)), make([]string, len(s.fields))
	for i, f := range s.fields {
		if names[i] = f.name; f.value != nil {
			object[f.name], texts[i] = f.value, fmt.Sprint(f.value)
		}
	}
	switch a.format {
	case formatJSON:
		err = r.json(object)
	case formatCSV:
		if first {
			err = r.csv(names...)
		}
		err = cmp.Or(err, r.csv(texts...))
	default:
		r.line(s.words)
	}
	return cmp.Or(err, r.flush(a))
}

// decimal is a field's value with three decimal places, and never an exponent.
func decimal(value float64) json.Number { return json.Number(strconv.FormatFloat(value, 'f', 3, 64)) }
