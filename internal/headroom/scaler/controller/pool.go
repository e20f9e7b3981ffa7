package controller

import (
	"context"
	"sync/atomic"
	"time"

	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/scaler/contract"
	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/scaler/userpods"
	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/sizing"
)

// compiledFor is how long a pool's compiled windows and events are used. They reach compiledAhead, so that the status
// can leave out of the coming week the classes that they book.
const compiledFor, compiledAhead = 24 * time.Hour, 9 * 24 * time.Hour

// everyPod is the selector that matches all pods.
const everyPod = ""

// A pool is one version of a pool's settings, with what has been worked out from them. New settings make a new pool.
// Event handlers read settings and set nodesChanged. Everything else belongs to the one reconcile that runs at a time.
type pool struct {
	settings contract.Settings
	digest   string
	// source is the version of the ConfigMap that the settings were read from.
	source corev1.ObjectReference
	// invalid is why the settings cannot be used. The pool then has no users.
	invalid error
	// claim is nil if the settings are invalid. The reconciler's mutex guards it against other pools' reconciles.
	claim *claimant
	// location is the schedule's time zone, or nil if there is no schedule.
	location *time.Location

	agenda     sizing.Agenda
	compiledAt time.Time
	calendar   followedCalendar

	// buffers is nil unless the pool is a buffer.
	buffers *bufferWatch

	users        *userpods.Set
	nodesChanged atomic.Bool
	// placeholders and helpers are nil if the settings have no selector for them.
	placeholders, helpers, chartPullers *userpods.Set
	// allPods is nil unless the pool holds whole nodes, and so has to know how much room is left on those that users have opened.
	allPods *userpods.Set
	state   leaderState

	// refusedSince is when the API server began to refuse to scale the pool, and refusal is its first answer.
	refusedSince time.Time
	refusal      error
	reporting    reporting
	// hubs holds the pods that match contract.HubSelector.
	hubs   *userpods.Set
	review review
}

// load returns the pool whose settings are in the named ConfigMap, or nil if it has gone.
func (r *reconciler) load(ctx context.Context, name string) (*pool, error) {
	var object corev1.ConfigMap
	if err := client.IgnoreNotFound(r.client.Get(ctx, r.key(name), &object)); err != nil {
		return nil, err
	}
	r.mu.RLock()
	previous := r.pools[name]
	r.mu.RUnlock()
	var next *pool
	if _, exists := object.Data[contract.SettingsKey]; exists {
		if previous != nil && previous.source.ResourceVersion == object.ResourceVersion {
			r.updateClaim(ctx, previous)
			return previous, nil
		}
		next = r.newPool(ctx, &object)
	}

	r.mu.Lock()
	if delete(r.pools, name); next != nil {
		r.pools[name] = next
	}
	r.mu.Unlock()
	// The other pools may gain users from this one, or lose some to it.
	if previous != nil || next != nil {
		r.wake(func(other *pool) bool { return other != next })
	}
	// The previous pool lets go last, so that a watch which both need keeps running.
	if previous != nil {
		r.stopWatches(previous)
		if next != nil && next.settings.Pool == previous.settings.Pool {
			next.state = previous.state
		} else {
			r.metrics.Forget(previous.state.metrics)
		}
	}
	return next, nil
}

func (r *reconciler) newPool(ctx context.Context, object *corev1.ConfigMap) *pool {
	p := &pool{digest: contract.Digest(object), source: corev1.ObjectReference{
		APIVersion: "v1", Kind: "ConfigMap", Namespace: object.Namespace, Name: object.Name, UID: object.UID, ResourceVersion: object.ResourceVersion,
	}}
	if p.settings, p.invalid = contract.ReadSettings(object); p.invalid != nil {
		return p
	}
	p.claim = claimOf(p, r.userRequests(ctx, p))
	p.nodesChanged.Store(true)
	if p.settings.Schedule != nil {
		p.location, _ = time.LoadLocation(p.settings.Schedule.TimeZone) // scheduleAt reports a wrong zone.
	}
	if p.settings.BufferVersion != "" {
		p.buffers = r.watchBuffers(p)
	}
	p.users = r.users.Acquire(p.settings.UserSelector)
	p.hubs = r.chartPullers.Acquire(contract.HubSelector)
	if p.settings.UsersPerNode > 0 {
		p.allPods = r.users.Acquire(everyPod)
	}
	p.chartPullers = r.chartPullers.Acquire(contract.ChartPullerSelector)
	if selector := p.settings.PlaceholderSelector; selector != "" {
		p.placeholders = r.ownPods.Acquire(selector)
	}
	if selector := p.settings.Helpers.Selector; selector != "" {
		p.helpers = r.ownPods.Acquire(selector)
	}
	return p
}

func (r *reconciler) stopWatches(p *pool) {
	p.calendar.stopFeed()
	if p.buffers != nil {
		p.buffers.stop()
	}
	r.users.Release(p.users)
	r.users.Release(p.allPods)
	r.chartPullers.Release(p.chartPullers)
	r.chartPullers.Release(p.hubs)
	r.ownPods.Release(p.placeholders)
	r.ownPods.Release(p.helpers)
}

// scheduleAt returns the pool's windows and events, compiled for that time. An error means that the settings are invalid.
func (p *pool) scheduleAt(now time.Time) (sizing.Agenda, error) {
	if p.invalid != nil || p.settings.Schedule == nil {
		return sizing.Agenda{}, p.invalid
	}
	if now.Before(p.compiledAt) || now.After(p.compiledAt.Add(compiledFor)) {
		agenda, err := sizing.Compile(*p.settings.Schedule, now, now.Add(compiledAhead))
		if err != nil {
			return sizing.Agenda{}, err
		}
		// Without its monotonic reading, the time is compared by the wall clock, which is what a schedule follows.
		p.agenda, p.compiledAt = agenda, now.Round(0)
	}
	return p.agenda, nil
}
