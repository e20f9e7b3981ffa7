package sizing

import (
	"math"
	"reflect"
	"time"

	corev1 "k8s.io/api/core/v1"
)

// A Config is everything that an operator has said about a pool's size.
type Config struct {
	Settings
	// Agendas are the pool's compiled schedule and calendars.
	Agendas []Agenda
	Boost   Boost
	// UserRequests is the size of a seat, and NodeSize is what the pool's usual node can allocate. Either may be unknown.
	UserRequests, NodeSize corev1.ResourceList
	// Buffer means that the room is held without pods. Its users then count as soon as they arrive, and their waits
	// measure a node's start-up. Nothing is evicted for them, so a burst is placed faster than a smaller size reaches the
	// autoscaler, which would otherwise add nodes for both the users and their room.
	Buffer bool
	// ScheduleZone is the time zone of the pool's schedule, if it has one. MaxPending is zero if growth has no limit.
	ScheduleZone string
	MaxPending   int32
}

// A Decision is the engine's answer at one time.
type Decision struct {
	Size
	// NextChange is the first time at which the size can change without an event. It is zero if there is none.
	NextChange time.Time
	// Waiting is the number of users who have not been placed, and InUse is the seats that the running users take.
	Waiting int
	InUse   float64
	// Learned means that Estimates has changed by more than the passing of time.
	Learned bool
}

// An Engine decides one pool's size from events. It updates its counts with each event, so a decision does not take
// longer as the pool gains users.
//
// Only its Estimates and its BookingCounts have to be stored. A new engine gets the rest from events for the users and
// nodes that exist.
type Engine struct {
	config    Config
	now       time.Time
	schedule  schedule
	users     *userCounts
	estimator Estimator
	weekly    weekly
	// placements holds those of the last node start-up, and recentlyPlaced adds up their weights.
	placements     []placement
	recentlyPlaced int64
	learned        bool
	visitors       visitors
	// coldSince holds, for each cold node, when room on it was first asked for. Its start-up is measured once it is warm.
	coldSince map[string]time.Time

	// An earlier engine has counted the arrivals up to arrivalsCountedUntil, and the waits that ended before waitsCountFrom.
	arrivalsCountedUntil, waitsCountFrom time.Time
}

// NewEngine returns an engine that continues, from now on, with the estimates of an earlier one. Those may be zero.
func NewEngine(estimates Estimator, now time.Time) *Engine {
	if estimates.At.IsZero() {
		estimates.Correction = firstCorrection
	}
	return &Engine{
		users: newUserCounts(), estimator: estimates.clone(), coldSince: map[string]time.Time{},
		arrivalsCountedUntil: estimates.At, waitsCountFrom: now.Truncate(time.Second),
	}
}

// Configure sets the configuration for the following steps. It is quick if nothing has changed.
func (e *Engine) Configure(config Config) {
	if reflect.DeepEqual(config, e.config) {
		return
	}
	e.config, e.schedule, e.weekly = config, newSchedule(config), weekly{}
	e.users.configure(config)
	if config.Demand != nil {
		e.estimator.Demand = *config.Demand
	}
}

// Step takes what has happened since the previous step, in order, and returns the decision for now.
func (e *Engine) Step(now time.Time, events []Event) Decision {
	// Without its monotonic reading, the time is compared by the wall clock, which schedules and pods follow.
	now = now.Round(0)
	if now.Before(e.now) {
		// The system time was set back, so bookings that had ended may hold again.
		e.schedule = newSchedule(e.config)
	}
	e.now, e.learned = now, false
	e.schedule.advance(now)
	e.advanceWeekly()
	e.users.setBookings(e.schedule.current, now)
	for _, event := range events {
		event.applyTo(e)
	}

	situation := Situation{Now: now, Agendas: e.config.Agendas, Boost: e.config.Boost, running: e.users.running, freeRoom: e.users.room.free}
	situation.booked, situation.arrived = e.users.onNodes.totals()
	decision := Decision{NextChange: e.schedule.nextChange(), Waiting: e.users.waiting, InUse: float64(e.users.running) / partsPerSeat}
	e.forgetPlacements()
	if e.config.Demand == nil {
		decision.Size = e.config.Size(situation)
		return decision
	}
	e.estimator.Advance(now)
	expected, burstChanges := e.weeklyRoom()
	situation.Demand = int32(min(math.MaxInt32, float64(e.estimator.Users())+expected))
	decision.Size, decision.Learned = e.config.Size(situation), e.learned
	e.estimator.Sized(e.config.Settings, decision.Size)
	decision.NextChange = earliest(decision.NextChange, earliest(e.estimator.NextChange(), burstChanges))
	return decision
}

// Estimates returns what the engine has learned for demand.
func (e *Engine) Estimates() Estimator { return e.estimator.clone() }

// NeededForStartedBookings returns the number of placeholders that the bookings whose lead time is over still need.
func (e *Engine) NeededForStartedBookings() int32 {
	var left int64
	for _, booking := range e.users.onNodes.open() {
		if !booking.Start.After(e.now) {
			left += booking.left
		}
	}
	return e.config.placeholdersFor(wholeSeats(left) - e.users.room.free.total)
}

// Work returns about how many times the engine has compared a user with a booking. That is its only cost which can grow
// faster than the number of events, because a user who is never placed makes room for those who came later.
func (e *Engine) Work() int { return max(e.users.all.work, e.users.onNodes.work) }

// notAfterNow limits a time from the API server, whose clock may be ahead of ours.
func (e *Engine) notAfterNow(at time.Time) time.Time {
	if at.After(e.now) {
		return e.now
	}
	return at
}

func (e *Engine) measureStartup(requested, ready time.Time, node Node) {
	if node.Cold {
		if earlier, known := e.coldSince[node.Name]; !known || requested.Before(earlier) {
			e.coldSince[node.Name] = requested
		}
	} else if e.config.Demand != nil && e.estimator.Startups.Measure(requested, ready, node.Created) {
		e.learned = true
	}
}
