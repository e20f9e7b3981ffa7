package fakeapi

import (
	"context"
	"io"
	"net/http"
	"sync"
)

// An inMemory transport hands each request to a handler without a socket. A goroutine that waits for a socket would keep
// the clock of testing/synctest from advancing.
type inMemory http.HandlerFunc

func (serve inMemory) RoundTrip(request *http.Request) (*http.Response, error) {
	if err := request.Context().Err(); err != nil {
		return nil, err
	}
	ctx, cancel := context.WithCancel(request.Context())
	request = request.WithContext(ctx)
	if request.Body == nil {
		request.Body = http.NoBody
	}
	reader, writer := io.Pipe()
	context.AfterFunc(ctx, func() { writer.CloseWithError(ctx.Err()) })
	w := &responseWriter{
		response: &http.Response{Header: http.Header{}, Body: responseBody{reader, cancel}, Request: request, ContentLength: -1},
		body:     writer, started: make(chan struct{}),
	}
	go func() {
		serve(w, request)
		w.Flush()
		writer.CloseWithError(ctx.Err())
	}()
	<-w.started
	return w.response, nil
}

// A responseBody ends the handler when the client closes it, as a closed connection does.
type responseBody struct {
	io.Reader
	cancel context.CancelFunc
}

func (b responseBody) Close() error {
	b.cancel()
	return nil
}

// A responseWriter streams the body, so that a watch works. It closes started once the response has its status.
type responseWriter struct {
	response *http.Response
	body     io.Writer
	started  chan struct{}
	once     sync.Once
}

func (w *responseWriter) Header() http.Header { return w.response.Header }

func (w *responseWriter) WriteHeader(status int) {
	w.once.Do(func() {
		w.response.StatusCode = status
		close(w.started)
	})
}

func (w *responseWriter) Flush() { w.WriteHeader(http.StatusOK) }

func (w *responseWriter) Write(data []byte) (int, error) {
	w.Flush()
	return w.body.Write(data)
}
