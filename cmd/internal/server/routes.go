package server

import (
	"context"
	"encoding/json"
	"net/http"
	"strconv"
	"time"
)

const (
	apiRoot  = "/api/v1/"
	jsonType = "application/json"
)

// A request is the decoded input of one route.
type request interface {
	// job checks the request. It must be quick, since it runs in no queue.
	job(*server) (job, error)
}

type route struct {
	method, path string
	maxBody      int64
	newRequest   func() request
}

var routes = []route{
	{http.MethodGet, "openapi.json", 0, func() request { return new(descriptionRequest) }},
	{http.MethodGet, "sudoku/techniques", 0, func() request { return new(techniquesRequest) }},
	{http.MethodPost, "sudoku/solve", maxBody, func() request { return new(solveRequest) }},
	{http.MethodPost, "sudoku/check", maxBody, func() request { return new(checkRequest) }},
	{http.MethodPost, "sudoku/rate", maxBody, func() request { return new(rateRequest) }},
	{http.MethodPost, "sudoku/hint", maxBody, func() request { return new(hintRequest) }},
	{http.MethodPost, "sudoku/candidates", maxBody, func() request { return new(candidatesRequest) }},
	{http.MethodPost, "sudoku/explain", maxBody, func() request { return new(explainRequest) }},
	{http.MethodPost, "sudoku/compare", maxBody, func() request { return new(compareRequest) }},
	{http.MethodPost, "sudoku/generate", maxBody, func() request { return new(generateRequest) }},
	{http.MethodPost, "sudoku/read", maxFileBody, func() request { return new(readRequest) }},
	{http.MethodPost, "sudoku/print", maxFileBody, func() request { return new(printRequest) }},
	{http.MethodPost, "queens/count", maxBody, func() request { return new(queensCountRequest) }},
	{http.MethodPost, "queens/solve", maxFileBody, func() request { return new(queensSolveRequest) }},
	{http.MethodPost, "queens/list", maxBody, func() request { return new(queensListRequest) }},
	{http.MethodPost, "queens/explain", maxBody, func() request { return new(queensExplainRequest) }},
}

func (s *server) serve(route route, w http.ResponseWriter, r *http.Request) {
	if !allowMethod(w, r, route.method) {
		return
	}
	select {
	case s.requests <- struct{}{}:
		defer func() { <-s.requests }()
	default:
		writeFailure(w, failf(http.StatusTooManyRequests, "busy", "%d requests are in progress; try again shortly", cap(s.requests)))
		return
	}
	answer, err := s.answer(route, w, r)
	http.NewResponseController(w).SetWriteDeadline(time.Now().Add(transferTime)) // the job's time does not count
	if err != nil {
		writeFailure(w, err)
		return
	}
	w.Header().Set("Content-Type", answer.contentType)
	w.Header().Set("Content-Length", strconv.Itoa(len(answer.content)))
	w.Write(answer.content) // it fails only if the client has left
}

func (s *server) answer(route route, w http.ResponseWriter, r *http.Request) (document, error) {
	request := route.newRequest()
	if err := decode(route, w, r, request); err != nil {
		return document{}, err
	}
	job, err := request.job(s)
	if err != nil {
		return document{}, err
	}
	return s.doFor(r, job)
}

func allowMethod(w http.ResponseWriter, r *http.Request, method string) bool {
	if r.Method == method || r.Method == http.MethodHead && method == http.MethodGet {
		return true
	}
	w.Header().Set("Allow", method)
	writeFailure(w, failf(http.StatusMethodNotAllowed, "invalid", "%.80s takes %s, not %.20s", r.URL.Path, method, r.Method))
	return false
}

// A document is an answer's body. A job's result is one, or else becomes JSON.
type document struct {
	contentType string
	content     []byte
}

func documentOf(result any) (document, error) {
	if ready, ok := result.(document); ok {
		return ready, nil
	}
	content, err := json.Marshal(result)
	if err != nil {
		return document{}, failf(http.StatusInternalServerError, "internal", "%v", err)
	}
	return document{jsonType, append(content, '\n')}, nil
}

// answered is the job of a request whose result is known without any work.
func answered(result any) job {
	return job{instant, func(context.Context) (any, error) { return result, nil }}
}

type descriptionRequest struct{}

func (*descriptionRequest) job(*server) (job, error) {
	return answered(document{jsonType, openAPI}), nil
}
