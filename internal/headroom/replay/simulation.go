package replay

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"time"

	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/sizing"
	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/stay"
)

// maxWork limits the engine's work for bookings in one replay, to about ten seconds' worth.
const maxWork = 400_000_000

// A simulation steps a cluster from one change to the next. It tells the engine what happens, and follows its decisions.
type simulation struct {
	Scenario
	// begin is the first second that is simulated.
	begin  int64
	engine *sizing.Engine
	// events holds what has happened since the engine's latest decision.
	events   []sizing.Event
	decision sizing.Decision
	room     room
	// requested is the count of the pool's Deployment.
	requested int32
	record    *record

	// Users arrive, are placed and leave in the order of Arrivals. These are the numbers who have done each.
	arrived, placed, left int
	// leaves holds the time at which each placed user leaves.
	leaves []int64
}

func newSimulation(scenario Scenario) (*simulation, error) {
	start := scenario.start()
	first, _ := slices.BinarySearch(scenario.Arrivals, start.Unix())
	end, _ := slices.BinarySearch(scenario.Arrivals, scenario.Until.Unix())
	scenario.Arrivals = scenario.Arrivals[first:end]
	config := sizing.Config{Settings: scenario.Settings}
	if scenario.Schedule != nil {
		agenda, err := sizing.Compile(*scenario.Schedule, start, scenario.Until)
		if err != nil {
			return nil, err
		}
		// A log does not say which namespace a user came from.
		for i := range agenda.Bookings {
			agenda.Bookings[i].Namespaces = nil
		}
		config.Agendas = []sizing.Agenda{agenda}
	}
	s := &simulation{
		Scenario: scenario, begin: start.Unix(), record: newRecord(scenario), leaves: make([]int64, 0, len(scenario.Arrivals)),
		engine: sizing.NewEngine(sizing.Estimator{Startups: sizing.KnownStartup(scenario.NodeStartup)}, start),
		room:   room{startup: seconds(scenario.NodeStartup), linger: seconds(scenario.NodeLinger)},
	}
	s.engine.Configure(config)
	// The pool was there before the log begins, so its first placeholders are running.
	s.decide(s.begin)
	s.requested, s.room.free = s.decision.Total, int64(s.decision.Total)
	return s, nil
}

func seconds(length time.Duration) int64 { return int64(length / time.Second) }

func (s *simulation) run() error {
	for now := s.begin; now < s.Until.Unix(); {
		s.step(now)
		if s.engine.Work() > maxWork {
			return fmt.Errorf("the classes in schedule are too large or too many for a log of this length, so %w to fewer days", ErrRange)
		}
		next := min(s.nextChange(), s.Until.Unix())
		s.record.addSize(now, next, s.requested, s.room.lingering.total)
		now = next
	}
	return nil
}

// step handles everything that happens in one second.
func (s *simulation) step(now int64) {
	s.room.advance(now)
	s.leave(now)
	s.place(now)
	s.arrive(now)
	s.place(now)
	s.decide(now)

	// Each step of growth that finds lingering room is running at once, so the next step follows in the same second.
	for previous := int32(-1); previous != s.requested; {
		running := int32(min(int64(s.requested), max(0, s.room.free)))
		previous, s.requested = s.requested, sizing.NextReplicas(s.decision.Total, cmp.Or(s.MaxPending, math.MaxInt32), s.requested, running)
		s.room.hold(now, int64(s.requested))
	}
}

func (s *simulation) decide(now int64) {
	s.decision = s.engine.Step(time.Unix(now, 0), s.events)
	if s.Trace != nil {
		s.Trace(time.Unix(now, 0), s.events, s.decision)
	}
	s.events = s.events[:0]
}

func (s *simulation) arrive(now int64) {
	for ; s.arrived < len(s.Arrivals) && s.Arrivals[s.arrived] <= now; s.arrived++ {
		s.record.addUser(s.arrived, s.room.admit())
		s.events = append(s.events, sizing.UserArrived{User: sizing.UserID(s.arrived), Stay: stay.Stay{Start: now}})
	}
}

// place starts the users who have got room. Each has a node of their own, which the engine hears of only now.
func (s *simulation) place(now int64) {
	for ; s.placed < s.arrived-s.room.waiting(); s.placed++ {
		user, at := sizing.UserID(s.placed), time.Unix(now, 0)
		node := sizing.Node{Name: nodeOf(s.placed), Schedulable: true, Ready: true, Created: at, ReadyChanged: at}
		s.events = append(s.events, sizing.NodeUpdated{Node: node}, sizing.UserPlaced{User: user, Node: node.Name, At: at}, sizing.UserStarted{User: user})
		s.leaves = append(s.leaves, now+max(1, seconds(s.SessionLength)))
	}
}

func (s *simulation) leave(now int64) {
	for ; s.left < s.placed && s.leaves[s.left] <= now; s.left++ {
		s.events = append(s.events, sizing.UserLeft{User: sizing.UserID(s.left)}, sizing.NodeRemoved{Name: nodeOf(s.left)})
	}
}

func nodeOf(user int) string { return strconv.Itoa(user) }

func (s *simulation) nextChange() int64 {
	next := s.room.nextChange()
	if !s.decision.NextChange.IsZero() {
		next = min(next, s.decision.NextChange.Unix())
	}
	if s.arrived < len(s.Arrivals) {
		next = min(next, s.Arrivals[s.arrived])
	}
	if s.left < s.placed && s.SessionLength > 0 {
		next = min(next, s.leaves[s.left])
	}
	return next
}
