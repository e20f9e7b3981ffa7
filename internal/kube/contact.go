package kube

import (
	"errors"
	"net/http"
	"net/url"
	"sync"
	"time"

	"github.com/headroom-tf/terraform-provider-headroom/internal/problem"
)

const (
	// A cluster that never answered is more likely a wrong address than an outage. A plan and its apply each wait this long.
	firstContactPatience = 10 * time.Second
	// The API server gives up on a request after a minute.
	longestAttempt  = 70 * time.Second
	shortestAttempt = 2 * time.Second
	// startingFor bounds the doubt after an outage, for credentials that may not ask whether the server is ready.
	startingFor = 30 * time.Second
)

// ErrUnreachable means that the cluster could not be reached at all.
var ErrUnreachable = errors.New("no answer")

var errNoAnswerInTime = errors.New("the request timed out")

// contact is what all requests know of the server. They share one outage, so that the requests
// which record a failure and clean up do not each wait out the whole timeout again.
type contact struct {
	server        *url.URL
	outageTimeout time.Duration

	mutex      sync.Mutex
	firstTried time.Time
	answered   bool
	// downSince is zero while the server answers.
	downSince, lastDown, lastReady time.Time
}

func (c *contact) noteAnswer(response *http.Response) {
	fromKubernetes := response.StatusCode < http.StatusBadRequest || statusIn(response) != nil
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.answered = c.answered || fromKubernetes && response.StatusCode < http.StatusInternalServerError
}

func (c *contact) noteDown() {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	// After a long silence on our side, nothing says that this is still the same outage.
	if c.downSince.IsZero() || time.Since(c.lastDown) > 2*longestAttempt {
		c.downSince = time.Now()
	}
	c.lastDown = time.Now()
}

func (c *contact) noteUp() {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.downSince = time.Time{}
}

func (c *contact) noteReady() {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.downSince, c.lastReady = time.Time{}, time.Now()
}

// mayBeStarting is true after an outage, until the server has said that it is ready.
func (c *contact) mayBeStarting() bool {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	return c.lastDown.After(c.lastReady) && time.Since(c.lastDown) < startingFor
}

// attemptLimit is how long an attempt that starts now may take.
func (c *contact) attemptLimit() time.Duration {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.firstTried.IsZero() {
		c.firstTried = time.Now()
	}
	if c.answered {
		return longestAttempt
	}
	return max(firstContactPatience-time.Since(c.firstTried), shortestAttempt)
}

// The errors below keep the cause as text only: client-go would repeat a request whose error it knows.

// patienceLeft returns how much longer a request may be repeated, or else the error to give up with.
func (c *contact) patienceLeft(started time.Time, cause error) (time.Duration, error) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if !c.answered {
		if left := firstContactPatience - time.Since(c.firstTried); left > 0 {
			return left, nil
		}
		return 0, c.unreachable(cause)
	}
	if !c.downSince.IsZero() && c.downSince.Before(started) {
		started = c.downSince
	}
	if left := c.outageTimeout - time.Since(started); left > 0 {
		return left, nil
	}
	return 0, problem.New("The cluster stayed away",
		"The API server at %s did not recover within %s (%s). Apply again once it is back, or raise outage_timeout.",
		c.server.Host, c.outageTimeout, cause.Error())
}

func (c *contact) unreachable(cause error) error {
	return problem.New("Cannot reach the cluster",
		"There is %w from %s (%s). Check the provider's connection settings and the network.", ErrUnreachable, c.server.Redacted(), cause.Error())
}

func (c *contact) rejected() error {
	return problem.New("The cluster rejected the credentials",
		"%s answered 401 Unauthorized. A static token has most likely expired: use exec, which renews credentials during a run.",
		c.server.Redacted())
}
