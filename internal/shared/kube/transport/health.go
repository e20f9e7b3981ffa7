package transport

import (
	"errors"
	"net/http"
	"net/url"
	"sync"
	"time"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/problem"
)

const (
	// firstContactTimeout is short, because a server that has never answered more likely has a wrong address than an outage.
	// A plan and its apply each wait this long.
	firstContactTimeout = 10 * time.Second
	// longestAttempt is a little more than the minute after which the API server gives up on a request.
	longestAttempt  = 70 * time.Second
	shortestAttempt = 2 * time.Second
	// startingFor is how long after an outage the server may still be starting, for credentials that may not read /readyz.
	startingFor = 30 * time.Second
)

// ErrUnreachable means that the cluster could not be reached at all.
var ErrUnreachable = errors.New("no answer")

var errNoAnswerInTime = errors.New("the request timed out")

// serverHealth tracks whether the API server is up, for all requests together. They share one outage, so that the requests
// which record a failure and clean up do not each wait out the whole timeout again.
type serverHealth struct {
	server        *url.URL
	outageTimeout time.Duration

	mutex      sync.Mutex
	firstTried time.Time
	answered   bool
	// downSince is zero while the server answers.
	downSince, lastDown, lastReady time.Time
}

func (h *serverHealth) recordResponse(response *http.Response) {
	fromKubernetes := response.StatusCode < http.StatusBadRequest || statusIn(response) != nil
	h.mutex.Lock()
	defer h.mutex.Unlock()
	h.answered = h.answered || fromKubernetes && response.StatusCode < http.StatusInternalServerError
}

func (h *serverHealth) recordDown() {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	// If we have sent nothing for a long time, this may be a new outage.
	if h.downSince.IsZero() || time.Since(h.lastDown) > 2*longestAttempt {
		h.downSince = time.Now()
	}
	h.lastDown = time.Now()
}

func (h *serverHealth) recordUp() {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	h.downSince = time.Time{}
}

func (h *serverHealth) recordReady() {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	h.downSince, h.lastReady = time.Time{}, time.Now()
}

// mayBeStarting is true after an outage, until the server has said that it is ready.
func (h *serverHealth) mayBeStarting() bool {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	return h.lastDown.After(h.lastReady) && time.Since(h.lastDown) < startingFor
}

// attemptLimit is how long an attempt that starts now may take.
func (h *serverHealth) attemptLimit() time.Duration {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	if h.firstTried.IsZero() {
		h.firstTried = time.Now()
	}
	if h.answered {
		return longestAttempt
	}
	return max(firstContactTimeout-time.Since(h.firstTried), shortestAttempt)
}

// The errors below include their cause as text and do not wrap it, because client-go retries a request whose error it recognises.

// retryTimeLeft returns how much longer a request may be repeated, or else the error to give up with.
func (h *serverHealth) retryTimeLeft(started time.Time, cause error) (time.Duration, error) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	if !h.answered {
		if left := firstContactTimeout - time.Since(h.firstTried); left > 0 {
			return left, nil
		}
		return 0, h.unreachable(cause)
	}
	if !h.downSince.IsZero() && h.downSince.Before(started) {
		started = h.downSince
	}
	if left := h.outageTimeout - time.Since(started); left > 0 {
		return left, nil
	}
	return 0, problem.New("API server unavailable",
		"The API server at %s did not recover within %s (%s). Apply again once it is back, or raise outage_timeout.",
		h.server.Host, h.outageTimeout, cause.Error())
}

func (h *serverHealth) unreachable(cause error) error {
	return problem.New("Cannot reach the cluster",
		"There is %w from %s (%s). Check the provider's connection settings and the network.", ErrUnreachable, h.server.Redacted(), cause.Error())
}

func (h *serverHealth) rejected() error {
	return problem.New("The cluster rejected the credentials",
		"%s answered 401 Unauthorized. A static token has most likely expired: use exec, which renews credentials during a run.",
		h.server.Redacted())
}
