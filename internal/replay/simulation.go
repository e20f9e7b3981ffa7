package replay

import (
	"cmp"
	"math"
	"slices"
	"time"

	"github.com/headroom-tf/terraform-provider-headroom/internal/sizing"
)

// A simulation steps from one change to the next.
type simulation struct {
	Scenario
	room room
	// requested is the count of the pool's Deployment.
	requested int32
	// estimator is nil without demand.
	estimator *sizing.Estimator
	schedule  *schedule
	record    *record

	// Users arrive, are placed and leave in the order of Arrivals. These are the numbers who have done each.
	arrived, placed, left int
	// leaves holds the time at which each placed user leaves, and expected whether a class expected each who has arrived.
	leaves   []int64
	expected []bool
}

func newSimulation(scenario Scenario) (*simulation, error) {
	start := scenario.start()
	first, _ := slices.BinarySearch(scenario.Arrivals, start.Unix())
	end, _ := slices.BinarySearch(scenario.Arrivals, scenario.Until.Unix())
	scenario.Arrivals = scenario.Arrivals[first:end]
	schedule, err := newSchedule(scenario, start)
	if err != nil {
		return nil, err
	}
	s := &simulation{
		Scenario: scenario, schedule: schedule, record: newRecord(scenario),
		room:   room{startup: seconds(scenario.NodeStartup), linger: seconds(scenario.NodeLinger)},
		leaves: make([]int64, 0, len(scenario.Arrivals)), expected: make([]bool, 0, len(scenario.Arrivals)),
	}
	if demand := scenario.Settings.Demand; demand != nil {
		s.estimator = &sizing.Estimator{Demand: *demand, At: start, Startups: sizing.KnownStartup(scenario.NodeStartup)}
	}
	// The pool was there before the log begins, so its first placeholders are running.
	schedule.advance(start.Unix())
	s.requested = s.size(start.Unix()).Total
	s.room.free = int64(s.requested)
	return s, nil
}

func seconds(length time.Duration) int64 { return int64(length / time.Second) }

func (s *simulation) run() error {
	for now := s.schedule.start; now < s.Until.Unix(); {
		s.step(now)
		if err := s.schedule.checkWork(); err != nil {
			return err
		}
		next := min(s.nextChange(), s.Until.Unix())
		s.record.addSize(now, next, s.requested, s.room.lingering.total)
		now = next
	}
	return nil
}

// step handles everything that happens in one second.
func (s *simulation) step(now int64) {
	s.schedule.advance(now)
	s.room.advance(now)
	if s.estimator != nil {
		s.estimator.Advance(time.Unix(now, 0))
	}
	for s.left < s.placed && s.leaves[s.left] <= now {
		s.left++
	}
	s.place(now)
	s.arrive(now)
	s.place(now)

	size := s.size(now)
	if s.estimator != nil {
		s.estimator.Sized(s.Settings, size)
	}
	// Each step of growth that finds lingering room is running at once, so the next step follows in the same second.
	for previous := int32(-1); previous != s.requested; {
		running := int32(min(int64(s.requested), max(0, s.room.free)))
		previous, s.requested = s.requested, sizing.NextReplicas(size.Total, cmp.Or(s.MaxPending, math.MaxInt32), s.requested, running)
		s.room.hold(now, int64(s.requested))
	}
}

func (s *simulation) arrive(now int64) {
	if s.arrived == len(s.Arrivals) || s.Arrivals[s.arrived] > now {
		return
	}
	stillExpected := int(s.schedule.stillExpected(now, s.left, s.placed)) - s.room.waiting()
	for ; s.arrived < len(s.Arrivals) && s.Arrivals[s.arrived] <= now; s.arrived, stillExpected = s.arrived+1, stillExpected-1 {
		s.record.addUser(s.arrived, s.room.admit())
		s.expected = append(s.expected, stillExpected > 0)
		if s.estimator != nil && stillExpected <= 0 {
			s.estimator.Arrive(time.Unix(now, 0))
		}
	}
}

// place starts the sessions of the users who have got room.
func (s *simulation) place(now int64) {
	for ; s.placed < s.arrived-s.room.waiting(); s.placed++ {
		s.leaves = append(s.leaves, now+max(1, seconds(s.SessionLength)))
		if arrived := s.Arrivals[s.placed]; s.estimator != nil && !s.expected[s.placed] {
			s.estimator.Learn(sizing.Wait{Arrived: time.Unix(arrived, 0), Placed: time.Unix(now, 0), ForNode: arrived < now})
		}
	}
}

func (s *simulation) size(now int64) sizing.Size {
	situation := sizing.Situation{Now: time.Unix(now, 0), Agendas: s.schedule.asReplicas(now, s.left, s.placed), OtherRunning: s.placed - s.left}
	if s.estimator != nil {
		situation.Demand = s.estimator.Users()
	}
	return s.Settings.Size(situation)
}

func (s *simulation) nextChange() int64 {
	next := min(s.room.nextChange(), s.schedule.nextChange())
	if s.arrived < len(s.Arrivals) {
		next = min(next, s.Arrivals[s.arrived])
	}
	if s.left < s.placed && s.SessionLength > 0 {
		next = min(next, s.leaves[s.left])
	}
	if s.estimator != nil && s.estimator.Users() > 0 {
		next = min(next, s.estimator.NextChange().Unix())
	}
	return next
}
