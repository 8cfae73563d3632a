package server

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"

	"github.com/karioki/karioki/cmd/internal/api"
)

// codes holds the usual HTTP status of each kind of failure. The others have 422.
var codes = map[api.FailureStatus]int{
	api.Invalid: http.StatusBadRequest, api.Forbidden: http.StatusForbidden, api.NotFound: http.StatusNotFound,
	api.Busy: http.StatusServiceUnavailable, api.Internal: http.StatusInternalServerError,
}

// A refusal is the server's own failure, with its HTTP status.
type refusal struct {
	code int
	api.Failure
}

func refuse(code int, status api.FailureStatus, format string, args ...any) *refusal {
	return &refusal{code, api.Failure{Status: status, Message: fmt.Sprintf(format, args...)}}
}

func refusalOf(err error) *refusal {
	if own, ok := errors.AsType[*refusal](err); ok {
		return own
	}
	failure, ok := errors.AsType[*api.Failure](err)
	switch {
	case errors.Is(err, context.Canceled): // a client that has left reads nothing
		return refuse(http.StatusServiceUnavailable, api.Busy, "the server is stopping")
	case !ok:
		return refuse(http.StatusInternalServerError, api.Internal, "%v", err)
	case failure.Status == api.NoFont:
		return refuse(http.StatusUnprocessableEntity, api.NoFont, "%v; start the server with --font FILE", failure)
	}
	return &refusal{cmp.Or(codes[failure.Status], http.StatusUnprocessableEntity), *failure}
}

func writeFailure(w http.ResponseWriter, err error) {
	r := refusalOf(err)
	if r.Status == api.Busy {
		w.Header().Set("Retry-After", "1")
	}
	w.Header().Set("Content-Type", api.JSON)
	w.WriteHeader(r.code)
	json.NewEncoder(w).Encode(r.Failure) // it fails only if the client has left
}
