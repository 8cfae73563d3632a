package server_test

import (
	"bytes"
	"maps"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
)

// A contract is the OpenAPI description that a server gives of itself.
type contract struct {
	process
	operations map[string]fields // under "POST /sudoku/solve" and the like
	compiler   *jsonschema.Compiler
}

func startWithContract(t *testing.T) contract {
	c := contract{process: startServer(t), operations: map[string]fields{}, compiler: jsonschema.NewCompiler()}
	description := unmarshal[fields](t, send(t, newRequest(t, http.MethodGet, c.url+"api/v1/openapi.json", "")).body)
	closeObjects(description)
	for path, methods := range description["paths"].(fields) {
		for method, operation := range methods.(fields) {
			c.operations[strings.ToUpper(method)+" "+path] = operation.(fields)
		}
	}
	if err := c.compiler.AddResource("urn:karioki:api", description); err != nil {
		t.Fatal(err)
	}
	return c
}

// closeObjects makes a field that the description omits an error.
func closeObjects(node any) {
	switch node := node.(type) {
	case []any:
		for _, child := range node {
			closeObjects(child)
		}
	case fields:
		closeObjects(slices.Collect(maps.Values(node)))
		if node["type"] == "object" && node["properties"] != nil {
			node["additionalProperties"] = false
		}
	}
}

func (c contract) validate(t *testing.T, pointer string, text []byte) {
	t.Helper()
	schema, err := c.compiler.Compile("urn:karioki:api#" + pointer + "/content/application~1json/schema")
	if err == nil {
		err = schema.Validate(unmarshal[any](t, text))
	}
	if err != nil {
		t.Errorf("%.200s\ndoes not match the description: %v", text, err)
	}
}

// post holds the answer to the description, and the request too if it succeeds.
func (c contract) post(t *testing.T, route string, body any) response {
	t.Helper()
	answer := c.process.post(t, route, body)
	operation := "/paths/~1" + strings.ReplaceAll(route, "/", "~1") + "/post"
	if answer.code != http.StatusOK {
		c.validate(t, "/components/responses/Refused", answer.body)
		return answer
	}
	c.validate(t, operation+"/requestBody", marshal(t, body))
	if answer.header.Get("Content-Type") != "application/pdf" {
		c.validate(t, operation+"/responses/200", answer.body)
	}
	return answer
}

func dig(node any, keys ...string) fields {
	for _, key := range keys {
		parent, _ := node.(fields)
		node = parent[key]
	}
	found, _ := node.(fields)
	return found
}

func TestTheExamplesWorkAndTheStatedRangesHold(t *testing.T) {
	c := startWithContract(t)
	for name, operation := range c.operations {
		method, route, _ := strings.Cut(name, " /")
		if method == http.MethodGet {
			answer := send(t, newRequest(t, method, c.url+"api/v1/"+route, ""))
			c.validate(t, "/paths/~1"+strings.ReplaceAll(route, "/", "~1")+"/get/responses/200", answer.body)
			continue
		}
		body := dig(operation, "requestBody", "content", "application/json")
		if answer := c.post(t, route, body["example"]); answer.code != http.StatusOK {
			t.Errorf("%s answers its example with %d %s", name, answer.code, answer.body)
		}
		for field, schema := range dig(body, "schema", "properties") {
			for bound, beyond := range map[string]float64{"minimum": -1, "maximum": 1} {
				limit, isStated := schema.(fields)[bound].(float64)
				if !isStated {
					continue
				}
				request := maps.Clone(dig(body, "example"))
				request[field] = limit + beyond
				if answer := c.post(t, route, request); answer.code/100 != 4 || !bytes.Contains(answer.body, []byte(`"`+field+": ")) {
					t.Errorf("%s answers %s=%v with %d %.200s", name, field, request[field], answer.code, answer.body)
				}
			}
		}
	}
}
