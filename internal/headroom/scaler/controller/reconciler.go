package controller

import (
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/kubernetes"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/scaler/contract"
	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/scaler/metrics"
	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/scaler/userpods"
	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/sizing"
)

// longestSleep requeues a pool at least once a minute, in case the system time jumps. That costs no request.
const longestSleep = time.Minute

// A reconciler tells each pool's engine what has happened, and writes what differs from its decision.
type reconciler struct {
	options Options
	// client reads from the cache, and uncached from the API server.
	client   client.Client
	uncached client.Reader
	// dynamic reads and writes CapacityBuffers.
	dynamic dynamic.Interface
	// chartPullers also watches the hubs' own pods. ownPods watches the pools' placeholders and helpers.
	users, chartPullers, ownPods *userpods.Watcher
	sightings                    sightings
	metrics                      *metrics.Collector
	now                          func() time.Time

	mu sync.RWMutex
	// pools is indexed by the name of the settings ConfigMap.
	pools map[string]*pool
	// leadership is nil before the first election is won, and has ended if another pod may be the leader.
	leadership   context.Context
	enqueue      func(reconcile.Request)
	enqueueAfter func(reconcile.Request, time.Duration)
}

func newReconciler(options Options, cached client.Client, uncached client.Reader, clientset kubernetes.Interface) *reconciler {
	r := &reconciler{options: options, client: cached, uncached: uncached, now: time.Now, pools: map[string]*pool{}}
	r.sightings.last = map[string]time.Time{}
	r.users = &userpods.Watcher{Client: clientset, Namespaces: options.Namespaces, Listener: r}
	r.chartPullers = &userpods.Watcher{Client: clientset, Namespaces: options.Namespaces, Listener: helperListener{r}, KeepDetails: true}
	r.ownPods = &userpods.Watcher{Client: clientset, Namespaces: []string{options.Namespace}, Listener: helperListener{r}, KeepDetails: true}
	r.metrics = metrics.NewCollector(options.Name, func() bool { return r.currentLeadership() != nil }, func() time.Time { return r.now() })
	return r
}

func (r *reconciler) key(name string) client.ObjectKey {
	return client.ObjectKey{Namespace: r.options.Namespace, Name: name}
}

// lead lets the reconciler write until leadership ends.
func (r *reconciler) lead(leadership context.Context) {
	r.mu.Lock()
	// Each election is announced from a goroutine of its own, so one that has already ended must not replace a later one.
	if leadership.Err() == nil {
		r.leadership = leadership
	}
	r.mu.Unlock()
	r.wake(func(*pool) bool { return true })
}

// currentLeadership returns nil unless this is the leader.
func (r *reconciler) currentLeadership() context.Context {
	r.mu.RLock()
	defer r.mu.RUnlock()
	if r.leadership == nil || r.leadership.Err() != nil {
		return nil
	}
	return r.leadership
}

// Reconcile brings one pool to its size. A standby only starts the pool's watches, so that it can take over at once.
func (r *reconciler) Reconcile(ctx context.Context, request reconcile.Request) (reconcile.Result, error) {
	p, err := r.load(ctx, request.Name)
	leadership := r.currentLeadership()
	if p == nil || leadership == nil {
		return reconcile.Result{}, err
	}
	seen, err := r.observe(ctx, p)
	if err != nil {
		return reconcile.Result{}, err
	}
	agenda, err := p.scheduleAt(seen.now)
	if err != nil {
		r.metrics.Forget(p.state.metrics)
		p.state = leaderState{metrics: r.metrics.Start(p.settings.Pool, p.settings.BufferVersion != "")}
		invalid := contract.Problem{Reason: contract.InvalidSettings, Message: "The pool keeps its size, because " + err.Error()}
		status := contract.Status{Settings: p.digest, Classes: seen.status.Classes, Waits: seen.status.Waits, Problems: []contract.Problem{invalid}}
		sleep, err := r.report(ctx, p, seen, status, seen.calendar())
		return reconcile.Result{RequeueAfter: sleep}, err
	}

	// Deciding from a part of the inputs would give a wrong size for a moment. Whatever is missing wakes the pool when it comes.
	fetched := r.followCalendar(leadership, p, seen)
	answered, denied := p.users.State()
	if p.allPods != nil {
		othersAnswered, _ := p.allPods.State()
		answered = answered && othersAnswered
	}
	if !answered || p.buffers.pending() || fetched.pending && fetched.packed == nil {
		return reconcile.Result{}, nil
	}
	config := sizing.Config{
		Settings: p.settings.Settings, Agendas: []sizing.Agenda{agenda, fetched.agenda}, UserRequests: p.claim.Seat, Buffer: p.buffers != nil,
	}
	config.MaxPending = p.settings.MaxPending
	if p.settings.Schedule != nil {
		config.ScheduleZone = p.settings.Schedule.TimeZone
	}
	if p.settings.Calendar != nil {
		config.Agendas = append(config.Agendas, *p.settings.Calendar)
	}
	status := contract.Status{Settings: p.digest, Problems: fetched.problems}
	if fetched.pending {
		status.Settings = seen.status.Settings
	}
	boost, boostProblems := readBoost(p, seen)
	config.Boost, status.Problems = boost, append(status.Problems, boostProblems...)
	if seen.now.Before(boost.Until) {
		status.Boost = contract.Boost(boost)
	}

	decision, err := r.decide(ctx, leadership, p, seen, config)
	if err != nil {
		return reconcile.Result{}, err
	}
	size, limited := decision.Size, p.settings
	limited.MaxPending, status.Expected = p.state.engine.PendingLimit(p.settings.MaxPending), p.state.engine.ExpectedBursts()
	status.Size, status.Term, status.Shares = size.Total, size.Term, map[string]int32{}
	for i, name := range p.settings.Shards {
		status.Shares[name] = size.Shares[i]
	}
	scale := r.scaleDeployments
	if p.buffers != nil {
		scale = p.buffers.scale
	}
	scaleErr := scale(ctx, limited, size)
	arrangeSleep, arrangeErr := r.arrange(ctx, p, seen.now)
	scaleErr = errors.Join(scaleErr, arrangeErr)
	status.Warm, status.Classes = p.state.arrangement.warm, p.state.engine.BookingCounts()
	status.Nodes, status.Waiting = contract.NodesOf(p.state.arrangement.nodes), p.state.arrangement.waiting
	status.Waits = p.state.translator.recorder.waits
	status.Problems = slices.Concat(status.Problems, p.scaleProblems(scaleErr, seen.now), p.state.arrangement.problems,
		unattended(status.Classes, p.state.translator.recorder.since, seen.now))
	notices := r.review(p, seen, config.Agendas, fetched.packed, denied, &status)
	sleep, reportErr := r.report(ctx, p, seen, status, fetched.packed, notices...)
	r.showState(ctx, p)
	saveSleep, saveErr := r.saveEstimates(ctx, p, seen)
	if err := errors.Join(scaleErr, reportErr, saveErr); err != nil {
		return reconcile.Result{}, err
	}
	sleep = min(sleep, saveSleep, arrangeSleep)
	if next := decision.NextChange; !next.IsZero() {
		sleep = min(sleep, max(time.Millisecond, next.Sub(r.now())))
	}
	return reconcile.Result{RequeueAfter: sleep}, nil
}

// An observation is what the cache has of a pool at one time, besides its settings.
type observation struct {
	now time.Time
	// main and statusObject are empty if they do not exist. For a buffer, main has only the kind and metadata of its CapacityBuffer.
	main         appsv1.Deployment
	statusObject corev1.ConfigMap
	status       contract.Status
}

// calendar returns the last good calendar that was stored, or nil.
func (o *observation) calendar() []byte { return o.statusObject.BinaryData[contract.CalendarKey] }

func (r *reconciler) observe(ctx context.Context, p *pool) (*observation, error) {
	seen := &observation{now: r.now()}
	err := errors.Join(
		client.IgnoreNotFound(r.client.Get(ctx, r.key(p.settings.Pool), &seen.main)),
		client.IgnoreNotFound(r.client.Get(ctx, r.key(p.settings.StatusConfigMap), &seen.statusObject)),
	)
	if p.buffers != nil {
		// A Deployment of that name is another pool's.
		seen.main = appsv1.Deployment{}
		if main := p.buffers.get(p.settings.Pool); main != nil {
			seen.main.TypeMeta, seen.main.ObjectMeta = main.TypeMeta, main.ObjectMeta
		}
	}
	seen.status, _ = contract.ReadStatus(&seen.statusObject) // An unreadable status counts as none, and is overwritten.
	return seen, err
}
