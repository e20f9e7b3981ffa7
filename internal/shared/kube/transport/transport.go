// Package transport sends requests to the API server. It retries them through an outage, recovers the outcome of a write
// whose response was lost, and removes the content of objects from error responses.
package transport

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptrace"
	"net/url"
	"sync/atomic"
	"time"

	"github.com/hashicorp/terraform-plugin-log/tflog"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube/delay"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube/refusal"
)

const (
	// healthyServerTimeout limits the retries of a request that a healthy server keeps failing, as it does for a broken webhook.
	healthyServerTimeout = 30 * time.Second
	firstPause           = 100 * time.Millisecond
	longestPause         = 2 * time.Second
)

// retryTransport is the http.RoundTripper that New returns.
type retryTransport struct {
	next        http.RoundTripper
	beforeWrite func(context.Context) error
	serverHealth
}

// New wraps next, and retries requests to the server for up to outageTimeout. It calls beforeWrite before every attempt at a write,
// and does not send the write if that returns an error.
func New(next http.RoundTripper, server *url.URL, outageTimeout time.Duration, beforeWrite func(context.Context) error) http.RoundTripper {
	return &retryTransport{next: next, beforeWrite: beforeWrite, serverHealth: serverHealth{server: server, outageTimeout: outageTimeout}}
}

// A call is one request, through all its attempts.
type call struct {
	*retryTransport
	request *http.Request
	body    []byte
	// healthySince is when the call began, or last found the server down.
	healthySince time.Time
	// mayHaveActed is set once an attempt has ended without saying whether the server acted on it.
	mayHaveActed bool
	// renewed and rechecked are set once a 401, or a doubtful 403 or 404, has had its second try.
	renewed, rechecked bool
}

// errRetryNow means that the request should be repeated without a pause.
var errRetryNow = errors.New("the request must be repeated")

// A transientError means that the request should be repeated after a pause.
type transientError struct {
	error
	retryAfter time.Duration
}

func (t *retryTransport) RoundTrip(request *http.Request) (*http.Response, error) {
	ctx, started := request.Context(), time.Now()
	body, err := readAndClose(request.Body)
	if err != nil {
		return nil, err
	}
	c := &call{retryTransport: t, request: request, body: body, healthySince: started}
	for pause := firstPause; ; pause = min(2*pause, longestPause) {
		response, err := c.try(ctx)
		if errors.Is(err, errRetryNow) {
			continue
		}
		fault, transient := errors.AsType[transientError](err)
		if err == nil {
			noteWarnings(response, request, body)
			return withoutContent(response, request, body)
		}
		if !transient {
			return nil, err
		}
		left, err := t.retryTimeLeft(started, fault)
		if err != nil {
			return nil, err
		}
		tflog.Warn(ctx, fmt.Sprintf("Waiting for the API server at %s: %v", t.server.Host, fault))
		if delay.Sleep(ctx, min(max(pause, fault.retryAfter), left)) != nil {
			return nil, fmt.Errorf("%w while the API server at %s was unavailable (%s)", context.Cause(ctx), t.server.Host, fault.Error())
		}
	}
}

// try makes one attempt, and returns either the final response or the reason to retry or give up.
func (c *call) try(ctx context.Context) (*http.Response, error) {
	if c.request.Method != http.MethodGet {
		if err := c.beforeWrite(ctx); err != nil {
			return nil, err
		}
	}
	starting := c.mayBeStarting()
	response, err := c.send(c.request, c.body)
	if err != nil {
		if fault, transient := errors.AsType[transientError](err); transient {
			c.mayHaveActed = c.mayHaveActed || !neverConnected(fault.error)
			c.markServerDown()
		}
		return nil, err
	}
	switch code := response.StatusCode; {
	case code == http.StatusUnauthorized && !c.renewed:
		c.renewed = true // An exec plugin renews its credentials on a 401.
		return nil, errRetryNow
	case code == http.StatusUnauthorized:
		return nil, c.rejected()
	case code == http.StatusTooManyRequests:
		c.healthySince = time.Now()
		return nil, transientErrorOf(response)
	case isServerError(response) && !refusal.IsMalformedApply(statusIn(response)):
		return c.handleServerError(ctx, response)
	case code == http.StatusNotFound && statusIn(response) == nil && !isGroupDiscovery(c.server, c.request):
		// A load balancer with no backend answers like this. Treating it as "not found" would remove a resource from the state.
		return c.recheck(ctx, response, c.markServerDown)
	case starting && (code == http.StatusForbidden || code == http.StatusNotFound):
		// A server that has just started may know neither its roles nor all its kinds.
		return c.recheck(ctx, response, func() {})
	}
	return c.accept(response)
}

func (c *call) markServerDown() {
	c.healthySince, c.rechecked = time.Now(), false
	c.recordDown()
}

func (c *call) handleServerError(ctx context.Context, response *http.Response) (*http.Response, error) {
	c.mayHaveActed = true
	// Callers can do without the answer to these two, so a healthy server gets only a second try.
	optional := isGroupDiscovery(c.server, c.request) || isDryRun(c.request)
	if !c.serverIsReady(ctx) {
		c.markServerDown()
	} else if optional && c.rechecked || time.Since(c.healthySince) > min(healthyServerTimeout, c.outageTimeout) {
		return response, nil
	} else {
		c.rechecked = true
	}
	return nil, transientErrorOf(response)
}

// recheck accepts a refusal only if it is repeated after the server has said that it is ready.
func (c *call) recheck(ctx context.Context, refused *http.Response, onNotReady func()) (*http.Response, error) {
	if !c.serverIsReady(ctx) {
		onNotReady()
		return nil, transientErrorOf(refused)
	}
	if c.rechecked {
		return c.accept(refused)
	}
	c.rechecked = true
	return nil, errRetryNow
}

// accept returns the response to the caller, unless it only shows that an earlier attempt, whose answer was lost, succeeded.
func (c *call) accept(response *http.Response) (*http.Response, error) {
	c.recordUp()
	switch {
	case c.mayHaveActed && c.request.Method == http.MethodPost && response.StatusCode == http.StatusConflict:
		return c.findCreated(response)
	case c.mayHaveActed && c.request.Method == http.MethodDelete && response.StatusCode == http.StatusNotFound:
		return asDeleted(response), nil
	}
	return response, nil
}

func (t *retryTransport) serverIsReady(ctx context.Context) bool {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, t.server.JoinPath("readyz").String(), nil)
	if err != nil {
		return false
	}
	response, err := t.send(request, nil)
	if err != nil || response.StatusCode != http.StatusOK {
		return false
	}
	t.recordReady()
	return true
}

// send sends the request once. Except for a watch, it reads the whole response, so that a truncated one counts as a failed attempt.
func (t *retryTransport) send(request *http.Request, body []byte) (*http.Response, error) {
	watching := request.URL.Query().Get("watch") == "true"
	ctx, cancel := request.Context(), context.CancelCauseFunc(func(error) {})
	if !watching { // A watch outlives this call, and has a limit of its own.
		ctx, cancel = context.WithCancelCause(ctx)
		defer cancel(nil)
	}
	// The clock starts with the connection, since a credential plugin may first wait for a person to log in.
	var connecting atomic.Bool
	limit := time.AfterFunc(longestAttempt, func() { cancel(errNoAnswerInTime) })
	limit.Stop()
	defer limit.Stop()
	start := func() {
		connecting.Store(true)
		limit.Reset(t.attemptLimit())
	}
	attempt := request.Clone(httptrace.WithClientTrace(ctx, &httptrace.ClientTrace{
		GetConn: func(string) { start() },
		// HTTP/2 skips GetConn for the first request on a new connection, also if another request has opened it.
		GotConn: func(httptrace.GotConnInfo) {
			if !connecting.Load() {
				start()
			}
		},
	}))
	if len(body) > 0 {
		attempt.Body = io.NopCloser(bytes.NewReader(body))
	}
	// Without a way to send the body again, net/http leaves every repeat to us.
	attempt.GetBody = nil
	response, err := t.next.RoundTrip(attempt)
	if err == nil && (!watching || response.StatusCode != http.StatusOK) {
		_, err = bodyOf(response)
	}
	switch {
	case err == nil:
		t.recordResponse(response)
		return response, nil
	case request.Context().Err() != nil:
		return nil, context.Cause(request.Context())
	case ctx.Err() != nil:
		return nil, transientError{error: errNoAnswerInTime}
	case connecting.Load() && !IsMisconfigured(err):
		return nil, transientError{error: err}
	}
	return nil, t.unreachable(err)
}
