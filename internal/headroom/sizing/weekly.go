package sizing

import (
	"cmp"
	"math"
	"slices"
	"time"
)

// These constants were tuned as docs/benchmarks.md describes under "Demand". Measure again after changing one.
const (
	// A burst is expected if at least weeksNeeded of the last weeksCompared had one at that time. So it outlasts a week's
	// holiday, is forgotten after two weeks, and is not taught by one flood.
	weeksCompared, weeksNeeded = 3, 2
	// The usual level of a quarter of an hour is the median of those within usualQuarters on each side.
	usualQuarters = 4
	// A quarter of an hour is a burst if it exceeds the usual level by minBurst users, and by burstDeviations of that level.
	minBurst, burstDeviations = 7, 3.5
	// A week with maxSpread times fewer users than the typical one was a holiday, and one with that many more had a flood.
	maxSpread = 1.5
	// attendanceDeviation is how much a burst's size varies between weeks, as a share of it.
	attendanceDeviation = 0.04
	// The room of users who have not come is given back lateSlots after they usually have.
	lateSlots = 2
	maxLead   = 2 * time.Hour
	// A booking stands for a burst if it starts within bookingSlack of it, and has at least bookedShare of its users.
	bookingSlack = 30 * time.Minute
	bookedShare  = 0.8
)

// A Burst is a class, or another crowd, that demand expects because it came at the same local time in earlier weeks.
// It is stored in clusters, so its JSON names never change.
type Burst struct {
	// The room is asked for at Opens, and its users arrive from Start until End.
	Opens time.Time `json:"opens"`
	Start time.Time `json:"start"`
	End   time.Time `json:"end"`
	// Seats is the room that is kept, in total.
	Seats int32 `json:"seats"`
}

type plannedBurst struct {
	Burst
	// usual is the number of others who arrive in that time, and for whom the Estimator keeps room.
	usual float64
	// soFar is that of the recurrence.
	soFar []float64
}

// weekly holds the bursts that an engine expects. They follow from the History alone, so a new engine expects the same.
type weekly struct {
	// plannedOn is the day on which bursts was worked out, or zero if it has to be again.
	plannedOn int64
	// bursts is sorted by Start.
	bursts []plannedBurst
}

// ExpectedBursts returns the bursts that demand expects within a week, other than those which the schedule books.
func (e *Engine) ExpectedBursts() (bursts []Burst) {
	for _, burst := range e.weekly.bursts {
		if burst.Start.Before(e.now.AddDate(0, 0, 7)) {
			bursts = append(bursts, burst.Burst)
		}
	}
	return bursts
}

// advanceWeekly plans once a day, and drops the bursts that are over.
func (e *Engine) advanceWeekly() {
	if today := slotOf(e.now).day(); today != e.weekly.plannedOn {
		e.weekly = weekly{plannedOn: today}
		if demand := e.config.Demand; demand != nil && (demand.Weekly == nil || *demand.Weekly) {
			e.weekly.bursts = e.planBursts(slot(today * slotsPerDay))
		}
	}
	for len(e.weekly.bursts) > 0 && !e.weekly.bursts[0].End.After(e.now) {
		e.weekly.bursts = e.weekly.bursts[1:]
	}
}

// A recurrence is a run of slots that were in a burst in enough of the weeks.
type recurrence struct {
	// users has the burst's own arrivals in each week, and others has the usual ones.
	users, others [weeksCompared]float64
	// soFar has, for each slot, the most of its own users that any week had seen by the slot's end.
	soFar []float64
}

// planBursts returns the bursts from some hours before a slot until eight days after it.
func (e *Engine) planBursts(today slot) (bursts []plannedBurst) {
	// The settings' validation has refused a zone that does not exist.
	zone, err := time.LoadLocation(cmp.Or(e.config.Demand.TimeZone, e.config.ScheduleZone))
	if err != nil {
		zone = time.UTC
	}
	first, oldest := today-slotsPerDay/4, today-(daysKept+1)*slotsPerDay
	past := e.estimator.History.users(oldest, today+2*slotsPerDay)
	usual, isBurst := findBursts(past)
	// earlier returns the index in past of the same local time, some weeks before a slot.
	earlier := func(s slot, weeks int) slot { return slotOf(s.start().In(zone).AddDate(0, 0, -7*weeks)) - oldest }

	var run recurrence
	for s := first; s < today+8*slotsPerDay; s++ {
		var indexes [weeksCompared]slot
		votes := 0
		for week := range indexes {
			indexes[week] = earlier(s, week+1)
			if isBurst[indexes[week]] {
				votes++
			}
		}
		if votes >= weeksNeeded {
			for week, i := range indexes {
				run.users[week], run.others[week] = run.users[week]+past[i]-usual[i], run.others[week]+usual[i]
			}
			run.soFar = append(run.soFar, slices.Max(run.users[:]))
		} else if len(run.soFar) > 0 {
			if burst, needed := e.newBurst(run, s); needed {
				bursts = append(bursts, burst)
			}
			run = recurrence{}
		}
	}
	return bursts
}

// findBursts returns the usual number of arrivals in each slot, and whether the quarter of an hour around it had far more.
func findBursts(users []float64) (usual []float64, isBurst []bool) {
	usual, isBurst = make([]float64, len(users)), make([]bool, len(users))
	quarterAround := func(i int) float64 { return users[i-1] + users[i] + users[i+1] }
	const reach = 3*usualQuarters + 1
	for i := reach; i < len(users)-reach; i++ {
		var near [2*usualQuarters + 1]float64
		for j := range near {
			near[j] = quarterAround(i + 3*(j-usualQuarters))
		}
		slices.Sort(near[:])
		level := near[usualQuarters]
		usual[i], isBurst[i] = level/3, quarterAround(i)-level >= max(minBurst, burstDeviations*math.Sqrt(level))
	}
	return usual, isBurst
}

// newBurst sizes the burst that ends at a slot, and reports whether it needs room of its own.
func (e *Engine) newBurst(run recurrence, end slot) (plannedBurst, bool) {
	slices.Sort(run.users[:])
	slices.Sort(run.others[:])
	typical := max(1, run.users[weeksCompared-weeksNeeded])
	var sum, weeks float64
	for _, users := range run.users {
		if users >= typical/maxSpread {
			sum, weeks = sum+min(users, maxSpread*typical), weeks+1
		}
	}
	mean, first := sum/max(1, weeks), end-slot(len(run.soFar))
	room := mean * (1 + attendanceDeviation*e.config.Demand.deviations())
	burst := plannedBurst{
		Burst: Burst{Start: first.start(), End: end.start(), Seats: int32(min(math.MaxInt32, math.Ceil(room)))},
		usual: run.others[weeksCompared/2], soFar: run.soFar,
	}

	// The pool grows by max_pending placeholders in each start-up, and each slot's room has to be warm when it begins.
	for i, users := range run.soFar {
		batches := math.Ceil(float64(e.config.placeholdersFor(int64(max(1, min(users, room))))) / float64(cmp.Or(e.config.MaxPending, math.MaxInt32)))
		lead := min(maxLead.Seconds(), batches*e.estimator.Startups.Estimate().Seconds())
		burst.Opens = earliest(burst.Opens, (first + slot(i)).start().Add(-time.Duration(lead)*time.Second))
	}

	var booked float64
	for _, agenda := range e.config.Agendas {
		for _, booking := range agenda.Bookings {
			if booking.Start.After(burst.Start.Add(-bookingSlack)) && booking.Start.Before(burst.End) {
				booked += float64(e.config.roomFor(&booking)) / partsPerSeat
			}
		}
	}
	return burst, burst.Seats > 0 && booked < bookedShare*typical
}

// stillExpected returns the share of a burst's users who have yet to arrive.
func (e *Engine) stillExpected(burst plannedBurst) float64 {
	arrived := 0.0
	for _, users := range e.estimator.History.users(slotOf(burst.Start), max(slotOf(burst.Start), slotOf(e.now)+1)) {
		arrived += users
	}
	return max(0, 1-arrived/(float64(burst.Seats)+burst.usual))
}

// weeklyRoom returns the seats that the open bursts still expect, and the next time at which that can change by itself.
func (e *Engine) weeklyRoom() (users float64, next time.Time) {
	for _, burst := range e.weekly.bursts {
		if burst.Opens.After(e.now) {
			if next = earliest(next, burst.Opens); burst.Start.After(next.Add(maxLead)) {
				break
			}
			continue
		}
		users += math.Round(float64(burst.Seats) * min(e.stillExpected(burst), burst.stillUsual(e.now)))
		next = earliest(next, (slotOf(e.now) + 1).start())
	}
	// Tomorrow's plan can have a burst that today's lacks.
	if len(e.estimator.History) > 0 {
		next = earliest(next, slot((e.weekly.plannedOn+1)*slotsPerDay).start())
	}
	return users, next
}

// unexpectedShare returns how much of an arrival counts for the Estimator. A burst's own users do not, because their room
// was kept in total, and would otherwise be bought again.
func (e *Engine) unexpectedShare(at time.Time) float64 {
	if len(e.weekly.bursts) > 0 {
		if burst := e.weekly.bursts[0]; !at.Before(burst.Start) && e.stillExpected(burst) > 0 {
			return burst.usual / (float64(burst.Seats) + burst.usual)
		}
	}
	return 1
}

// earliest returns the earlier of two times, of which a zero one means never.
func earliest(a, b time.Time) time.Time {
	if a.IsZero() || !b.IsZero() && b.Before(a) {
		return b
	}
	return a
}

// learnArrival counts a user for demand. The History has booked users too, so that it tells how large a class really is.
func (e *Engine) learnArrival(u *user, at time.Time) {
	if u.demand > 0 {
		e.estimator.Arrive(at, u.demand*e.unexpectedShare(at))
	}
	e.estimator.History.Add(at, float64(u.weight)/partsPerSeat, e.now)
	e.learned = true
}

// stillUsual returns the share of the burst's users who would not be late if they came now.
func (b plannedBurst) stillUsual(now time.Time) float64 {
	if i := int(slotOf(now)-slotOf(b.Start)) - lateSlots; i >= 0 {
		return max(0, 1-b.soFar[i]/max(1, slices.Max(b.soFar)))
	}
	return 1
}
