package server

import (
	"bytes"
	"cmp"
	"encoding/base64"
	"encoding/json"
	"errors"
	"io"
	"math/rand/v2"
	"net/http"
	"reflect"
	"regexp"
	"strconv"
	"strings"
)

// decode fills in a request from the JSON body or, for GET, from the query. A
// field that the route does not know is an error, so that a typo is not ignored.
func decode(route route, w http.ResponseWriter, r *http.Request, into request) error {
	if route.method == http.MethodGet {
		if query, ok := into.(*techniquesRequest); ok {
			query.Lang = r.URL.Query().Get("lang")
		}
		return nil
	}
	body, err := readBody(w, r, route.maxBody)
	if err != nil {
		return err
	}
	decoder := json.NewDecoder(bytes.NewReader(bytes.TrimPrefix(body, []byte("\ufeff"))))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(into); err != nil {
		return explainJSON(err)
	}
	if _, err := decoder.Token(); err != io.EOF {
		return malformed("the body goes on after its JSON object")
	}
	return nil
}

func readBody(w http.ResponseWriter, r *http.Request, limit int64) (body []byte, err error) {
	if r.ContentLength <= limit {
		body, err = io.ReadAll(http.MaxBytesReader(w, r.Body, limit))
	}
	if _, cut := errors.AsType[*http.MaxBytesError](err); cut || r.ContentLength > limit {
		return nil, failf(http.StatusRequestEntityTooLarge, "too-large", "the body is past this route's limit of %d KiB", limit>>10)
	}
	return body, inField("the body could not be read", err)
}

var (
	jsonKinds = map[reflect.Kind]string{
		reflect.String: "a string", reflect.Bool: "true or false", reflect.Slice: "an array", reflect.Struct: "an object",
		reflect.Int: "a whole number", reflect.Int64: "a whole number", reflect.Float64: "a number",
	}
	hugeNumber = regexp.MustCompile(`^number \d+$`)
)

// explainJSON rewords the decoder's errors, which speak of Go's types.
func explainJSON(err error) error {
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		field := cmp.Or(mismatch.Field[strings.LastIndex(mismatch.Field, ".")+1:], "the body")
		if hugeNumber.MatchString(mismatch.Value) {
			return tooLarge("%s: the %.40s is too large", field, mismatch.Value)
		}
		return malformed("%s: expected %s, found %.40s", field, jsonKinds[mismatch.Type.Kind()], mismatch.Value)
	}
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return malformed("the body is not JSON: %v, at byte %d", err, syntax.Offset)
	}
	if _, ok := errors.AsType[base64.CorruptInputError](err); ok {
		return inField("file", err)
	}
	if err == io.EOF || err == io.ErrUnexpectedEOF {
		return malformed("the body ends early; expected a JSON object")
	}
	return malformed("%.120s", strings.TrimPrefix(err.Error(), "json: "))
}

// A seed is a number or, since it can pass 2^53, a string of digits.
type seed uint64

// drawSeed returns one that is safe in any JSON reader.
func drawSeed() *seed { return new(seed(rand.Uint64N(1 << 53))) }

func (s *seed) UnmarshalJSON(text []byte) error {
	value, err := strconv.ParseUint(strings.Trim(string(text), `"`), 10, 64)
	if *s = seed(value); err != nil {
		return errors.New("seed: expected a whole number from 0 to 2^64-1")
	}
	return nil
}
