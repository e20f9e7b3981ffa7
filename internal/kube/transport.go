package kube

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"sync/atomic"
	"time"

	"github.com/hashicorp/terraform-plugin-log/tflog"

	"github.com/headroom-tf/terraform-provider-headroom/internal/problem"
)

const (
	// A cluster that never answered is more likely a wrong address than an outage.
	firstContactPatience = 10 * time.Second
	firstContactTimeout  = 15 * time.Second
	// The API server gives up on a request after a minute.
	attemptTimeout = 70 * time.Second
	// A healthy server that fails one request, as for a broken webhook, is not having an outage.
	healthyServerPatience = 30 * time.Second
	longestPause          = 2 * time.Second
)

// ErrUnreachable means that the cluster could not be reached at all.
var ErrUnreachable = errors.New("no answer")

// patientTransport repeats requests through an outage, and refuses writes under a lost Lease.
type patientTransport struct {
	next          http.RoundTripper
	server        *url.URL
	outageTimeout time.Duration

	firstTried atomic.Pointer[time.Time]
	answered   atomic.Bool
}

func (t *patientTransport) RoundTrip(request *http.Request) (*http.Response, error) {
	ctx, started := request.Context(), time.Now()
	t.firstTried.CompareAndSwap(nil, &started)
	body, err := readAndClose(request.Body)
	if err != nil {
		return nil, err
	}
	var lastDown time.Time
	for attempt, pause := 0, 100*time.Millisecond; ; attempt, pause = attempt+1, min(2*pause, longestPause) {
		if request.Method != http.MethodGet {
			if err := checkLeases(ctx); err != nil {
				return nil, err
			}
		}
		response, err := t.attempt(request, body)
		switch {
		case ctx.Err() != nil && err != nil:
			return nil, context.Cause(ctx)
		case err != nil && !isTransient(err):
			return nil, t.unreachable(err)
		case err != nil:
			lastDown = time.Now()
		case response.StatusCode == http.StatusUnauthorized:
			// An exec plugin renews its credentials on a 401, so one more try can succeed.
			if attempt == 0 {
				continue
			}
			return nil, t.rejected()
		case response.StatusCode == http.StatusConflict && request.Method == http.MethodPost && attempt > 0:
			return t.findCreated(request, response)
		case !isServerFault(response):
			return response, nil
		default:
			if response.StatusCode == http.StatusTooManyRequests || !t.serverIsReady(ctx) {
				lastDown = time.Now()
			} else if isGroupDiscovery(t.server, request) || time.Since(latest(started, lastDown)) > min(healthyServerPatience, t.outageTimeout) {
				return response, nil
			}
			pause = max(pause, retryAfter(response))
			err = errors.New(response.Status)
		}
		if giveUp := t.giveUp(started, err); giveUp != nil {
			return nil, giveUp
		}
		tflog.Warn(ctx, fmt.Sprintf("Waiting for the API server at %s: %v", t.server.Host, err))
		if Sleep(ctx, pause) != nil {
			return nil, fmt.Errorf("%w while the API server at %s was away (%s)", context.Cause(ctx), t.server.Host, err.Error())
		}
	}
}

// attempt sends the request once. It reads all but a watch to the end, so that a cut answer is a failed attempt.
func (t *patientTransport) attempt(request *http.Request, body []byte) (*http.Response, error) {
	ctx := request.Context()
	watching := request.URL.Query().Get("watch") == "true"
	if !watching {
		timeout := firstContactTimeout
		if t.answered.Load() {
			timeout = attemptTimeout
		}
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, timeout)
		defer cancel()
	}
	request = request.Clone(ctx)
	if len(body) > 0 {
		request.Body = io.NopCloser(bytes.NewReader(body))
	}
	response, err := t.next.RoundTrip(request)
	if err != nil {
		return nil, err
	}
	if response.StatusCode < http.StatusInternalServerError {
		t.answered.Store(true)
	}
	if watching && response.StatusCode == http.StatusOK {
		return response, nil
	}
	answer, err := readAndClose(response.Body)
	if err != nil {
		return nil, err
	}
	response.Body = io.NopCloser(bytes.NewReader(answer))
	return response, nil
}

func (t *patientTransport) serverIsReady(ctx context.Context) bool {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, t.server.JoinPath("readyz").String(), nil)
	if err != nil {
		return false
	}
	response, err := t.attempt(request, nil)
	return err == nil && response.StatusCode == http.StatusOK
}

// findCreated answers a repeated create with the object that the earlier attempt, whose answer was lost, made.
// Creates run under a Lease, which rules out another maker.
func (t *patientTransport) findCreated(create *http.Request, conflict *http.Response) (*http.Response, error) {
	name := existingName(conflict)
	if name == "" {
		return conflict, nil
	}
	location := create.URL.JoinPath(name)
	location.RawQuery = ""
	get, err := http.NewRequestWithContext(create.Context(), http.MethodGet, location.String(), nil)
	if err != nil {
		return nil, err
	}
	get.Header.Set("Accept", create.Header.Get("Accept"))
	return t.RoundTrip(get)
}

// The errors below keep the cause as text only: client-go would repeat a request whose error it knows.

func (t *patientTransport) giveUp(started time.Time, cause error) error {
	switch {
	case !t.answered.Load() && time.Since(*t.firstTried.Load()) > firstContactPatience:
		return t.unreachable(cause)
	case t.answered.Load() && time.Since(started) > t.outageTimeout:
		return problem.New("The cluster stayed away",
			"The API server at %s did not recover within %s (%s). Apply again once it is back, or raise outage_timeout.",
			t.server.Host, t.outageTimeout, cause.Error())
	}
	return nil
}

func (t *patientTransport) unreachable(cause error) error {
	return problem.New("Cannot reach the cluster",
		"There is %w from %s (%s). Check the provider's connection settings and the network.", ErrUnreachable, t.server.Redacted(), cause.Error())
}

func (t *patientTransport) rejected() error {
	return problem.New("The cluster rejected the credentials",
		"%s answered 401 Unauthorized. A static token has most likely expired: use exec, which renews credentials during a run.",
		t.server.Redacted())
}

func readAndClose(body io.ReadCloser) ([]byte, error) {
	if body == nil {
		return nil, nil
	}
	data, err := io.ReadAll(body)
	return data, errors.Join(err, body.Close())
}

func latest(a, b time.Time) time.Time {
	if a.After(b) {
		return a
	}
	return b
}

// Sleep pauses for the duration, or returns why ctx ended first.
func Sleep(ctx context.Context, duration time.Duration) error {
	select {
	case <-time.After(duration):
		return nil
	case <-ctx.Done():
		return context.Cause(ctx)
	}
}
