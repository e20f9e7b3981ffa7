package sizing

import (
	"math"
	"slices"
	"time"
)

// Demand asks for enough room for the recent rate of arrivals.
type Demand struct {
	// Target is the share of users who should not wait for a node, above 0 and below 1.
	Target float64 `json:"target"`
}

// These constants were tuned as docs/benchmarks.md describes under "Demand". Measure again after changing one.
const (
	// The rate of arrivals is a mix of two moving averages. The fast one spans two node start-ups and follows a burst. The
	// slow one remembers that the hour is a busy one during a lull.
	fastStartups = 2
	slowSpan     = time.Hour
	slowWeight   = 0.3

	// The rate itself changes while a node starts. Each driftSpan of the start-up adds as much variance as chance does.
	driftSpan = time.Minute

	// Users' waits move the margin by up to correctionStep standard deviations each, within these bounds.
	correctionStep               = 0.02
	minCorrection, maxCorrection = -2, 1

	// holdMinutes is how long room is kept after it was last needed. Autoscalers keep an empty node for about as long, so
	// giving room back sooner would save little.
	holdMinutes = 10
	// After quietSpan with no arrival, demand asks for no room at all.
	quietSpan = 24 * time.Hour
)

// An Estimator works out how much room meets a Demand. It is told of arrivals, of users' waits and of the placeholders that
// got a new node. It is stored in clusters, so its JSON names never change.
type Estimator struct {
	// Demand is a setting, so it is not stored.
	Demand Demand `json:"-"`

	// At is the time up to which the estimates have been advanced.
	At          time.Time `json:"at"`
	LastArrival time.Time `json:"last_arrival,omitzero"`
	// Fast and Slow count the arrivals, each of which fades over the span of that moving average.
	Fast float64 `json:"fast"`
	Slow float64 `json:"slow"`
	// Peaks holds the most room that was needed in the minute of At, and in each of the minutes before it.
	Peaks [holdMinutes + 1]int32 `json:"peaks"`
	// Correction is added to the margin, in standard deviations.
	Correction float64 `json:"correction"`
	// LastCapped is when the pool was last at max_replicas.
	LastCapped time.Time `json:"last_capped,omitzero"`
	Startups   Startups  `json:"startups"`
}

// Users returns the number of users to keep room for. It rises with each arrival, and falls only on a whole minute.
func (e *Estimator) Users() int32 { return slices.Max(e.Peaks[:]) }

// NextChange returns the next time at which Users can fall, or the zero time if it cannot.
func (e *Estimator) NextChange() time.Time {
	if e.Users() == 0 {
		return time.Time{}
	}
	return e.At.Truncate(time.Minute).Add(time.Minute)
}

// Advance moves the estimates on to a time. The result does not depend on how often it is called on the way there.
func (e *Estimator) Advance(now time.Time) {
	// Skip the minutes that are too old to be held.
	if oldest := now.Add(-time.Duration(len(e.Peaks)) * time.Minute); e.At.Before(oldest) {
		e.fadeTo(oldest)
	}
	for minute := e.At.Truncate(time.Minute).Add(time.Minute); !minute.After(now); minute = minute.Add(time.Minute) {
		e.fadeTo(minute)
		copy(e.Peaks[1:], e.Peaks[:])
		e.Peaks[0] = e.needed()
	}
	e.fadeTo(now)
}

func (e *Estimator) fadeTo(now time.Time) {
	if now.After(e.At) {
		fast, slow := e.fading(now.Sub(e.At))
		e.Fast, e.Slow, e.At = e.Fast*fast, e.Slow*slow, now
	}
}

// fading returns how much of an arrival is left in each moving average after some time.
func (e *Estimator) fading(after time.Duration) (fast, slow float64) {
	return math.Exp(-after.Seconds() / (fastStartups * e.Startups.Estimate().Seconds())), math.Exp(-after.Seconds() / slowSpan.Seconds())
}

// Arrive counts a user whom no window expected. An arrival that is reported late, as after an outage, has already faded.
func (e *Estimator) Arrive(at time.Time) {
	e.Advance(at)
	fast, slow := e.fading(e.At.Sub(at))
	e.Fast, e.Slow = e.Fast+fast, e.Slow+slow
	if at.After(e.LastArrival) {
		e.LastArrival = at
	}
	e.Peaks[0] = max(e.Peaks[0], e.needed())
}

// needed returns the room for one user, for the others who are expected to arrive while a node starts, and for a margin.
func (e *Estimator) needed() int32 {
	if e.At.Sub(e.LastArrival) >= quietSpan {
		return 0
	}
	startup := e.Startups.Estimate().Seconds()
	expected := (1-slowWeight)*e.Fast/fastStartups + slowWeight*e.Slow*startup/slowSpan.Seconds()
	deviation := math.Sqrt(expected * (1 + startup/driftSpan.Seconds()))
	margin := math.Sqrt2*math.Erfinv(2*e.Demand.Target-1) + e.Correction
	return int32(min(math.MaxInt32, 1+max(0, math.Round(expected+margin*deviation))))
}

// A Wait is what happened to a user between arriving and being placed on a node.
type Wait struct {
	Arrived, Placed time.Time
	// ForNode is true if the node became ready only after the user had arrived.
	ForNode bool
}

const (
	// A user who is placed within promptly has found room at once.
	promptly = 30 * time.Second
	// A wait of more than maxStartupsWaited node start-ups has another cause, such as a quota.
	maxStartupsWaited = 3
)

// Learn corrects the margin by one user's wait. The corrections cancel out when exactly the target share of users does not
// wait. It ignores the waits that more room could not have prevented.
func (e *Estimator) Learn(wait Wait) {
	startup, waited := e.Startups.Estimate(), wait.Placed.Sub(wait.Arrived)
	switch {
	case wait.Arrived.Sub(e.LastCapped) <= startup:
		// The room that this user needed would have been asked for while max_replicas held the pool back.
	case wait.ForNode && waited <= maxStartupsWaited*startup:
		e.Correction = min(maxCorrection, e.Correction+correctionStep*e.Demand.Target)
	case !wait.ForNode && waited <= promptly:
		e.Correction = max(minCorrection, e.Correction-correctionStep*(1-e.Demand.Target))
	}
}

// Sized tells the estimator the size that the pool has at At.
func (e *Estimator) Sized(settings Settings, size Size) {
	if settings.MaxReplicas != nil && size.Total >= *settings.MaxReplicas {
		e.LastCapped = e.At
	}
}

// Plausible reports whether stored estimates could have been saved by a scaler, up to now.
func (e *Estimator) Plausible(now time.Time) bool {
	// The clock of the node that saved them may be a little ahead.
	latest := now.Add(time.Minute)
	inFuture := func(at time.Time) bool { return at.After(latest) }
	return !slices.ContainsFunc([]time.Time{e.At, e.LastArrival, e.LastCapped, e.Startups.WaveReady}, inFuture) &&
		min(e.Fast, e.Slow) >= 0 && max(e.Fast, e.Slow) <= math.MaxInt32 && slices.Min(e.Peaks[:]) >= 0 &&
		e.Correction >= minCorrection && e.Correction <= maxCorrection && e.Startups.plausible()
}
