package server

import (
	"reflect"
	"strings"
)

// Routes returns, under "POST /sudoku/solve" and the like, the fields that each route takes.
func Routes() map[string][]string {
	fields := map[string][]string{}
	for _, route := range routes {
		var names []string
		for _, field := range reflect.VisibleFields(reflect.TypeOf(route.newRequest()).Elem()) {
			if !field.Anonymous {
				name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
				names = append(names, name)
			}
		}
		fields[route.method+" /"+route.path] = names
	}
	return fields
}
