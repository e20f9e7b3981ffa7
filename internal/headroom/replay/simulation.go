package replay

import (
	"cmp"
	"fmt"
	"math"
	"strconv"
	"time"

	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/sizing"
	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/stay"
)

const (
	// These limit the work for bookings and for nodes in one simulation, each to about ten seconds' worth.
	maxBookingWork = 400_000_000
	maxNodeWork    = 4_000_000_000
	// compactDelay is how many seconds it takes to move placeholders to room that has become free.
	compactDelay = 20
)

// A simulation steps a cluster from one change to the next, and plays its autoscaler. It tells the engine what happens,
// and follows its decisions.
type simulation struct {
	Scenario
	*population
	cluster
	record *record

	// engine is nil for a pool of constant size. events holds what has happened since its latest decision.
	engine   *sizing.Engine
	events   []sizing.Event
	decision sizing.Decision

	// arrived and left count the users who have done each, and nodeOf has the node of each who has one.
	arrived, left int
	nodeOf        []*node
	// waiting holds the users who have no node, in order, and some who have left. claimed is the room that they need.
	waiting []int32
	claimed int64

	booting, warming timers
	// nodes counts those that are paid for, and made all that there have been.
	nodes, made int
	compactAt   int64
}

func newSimulation(scenario Scenario, users *population) *simulation {
	return &simulation{
		Scenario: scenario, population: users, record: newRecord(scenario), nodeOf: make([]*node, len(users.users)), compactAt: never,
		cluster:  cluster{whole: scenario.Nodes.parts(), linger: seconds(scenario.Nodes.Linger), scaler: scenario.Scaler, now: scenario.start().Unix()},
		decision: sizing.Decision{Size: sizing.Size{Total: scenario.Settings.Replicas}},
	}
}

func (s *simulation) startEngine() error {
	start := s.start()
	config := sizing.Config{Settings: s.Settings, UserRequests: s.seat, MaxPending: s.MaxPending}
	if s.Schedule != nil {
		agenda, err := sizing.Compile(*s.Schedule, start, s.Until)
		if err != nil {
			return err
		}
		// A log does not say which namespace a user came from.
		for i := range agenda.Bookings {
			agenda.Bookings[i].Namespaces = nil
		}
		config.Agendas, config.ScheduleZone = []sizing.Agenda{agenda}, s.Schedule.TimeZone
	}
	s.engine = sizing.NewEngine(sizing.Estimator{Startups: sizing.KnownStartup(s.Nodes.Boot + s.Nodes.Pull)}, start)
	s.engine.Configure(config)
	return nil
}

func seconds(length time.Duration) int64 { return int64(length / time.Second) }

// run simulates the scenario. It gives up once more users have waited than the limit.
func (s *simulation) run(mostWaits int) error {
	// The pool was there before the log begins, so its first placeholders are on warm nodes.
	s.decide()
	s.resize(int64(s.decision.Total))
	s.addNodes(s.now - seconds(s.Nodes.Boot+s.Nodes.Pull))
	for s.now < s.record.until && s.record.Waited <= mostWaits {
		s.step()
		if s.work > maxNodeWork || s.engine != nil && s.engine.Work() > maxBookingWork {
			return fmt.Errorf("the log has too many users at once, or schedule too many classes, for this many days, so %w to fewer days", ErrRange)
		}
		next := min(s.nextChange(), s.record.until)
		s.record.addSpan(s.now, next, s.arrived-s.left, s.nodes, s.running+s.pending)
		s.now = next
	}
	return nil
}

// step handles everything that happens in one second.
func (s *simulation) step() {
	s.leave()
	s.advanceNodes()
	s.placeWaiting()
	s.placePending()
	s.arrive()
	s.decide()
	if int64(s.decision.Total) < s.running {
		s.roomChanged()
	}

	// Each step of growth that finds free room is running at once, so the next step follows in the same second.
	for previous := int64(-1); previous != s.running; {
		previous = s.running
		limit := cmp.Or(s.MaxPending, math.MaxInt32)
		if s.Scaler && s.engine != nil {
			limit = s.engine.PendingLimit(limit)
		}
		s.resize(int64(sizing.NextReplicas(s.decision.Total, limit, int32(s.running+s.pending), int32(s.running))))
	}
	if s.now >= s.compactAt {
		s.compact()
		s.compactAt = never
	}
	s.addNodes(s.now)
	for _, idle := range s.idle.due(s.now) {
		if n := idle.node; n.expires == idle.at && n.open {
			s.setOpen(n, false)
			s.nodes--
			emit(s, sizing.NodeRemoved{Name: n.name})
		}
	}
}

// emit queues an event. It is generic so that a simulation with no engine allocates none.
func emit[E sizing.Event](s *simulation, event E) {
	if s.engine != nil {
		s.events = append(s.events, event)
	}
}

func (s *simulation) decide() {
	if s.engine == nil {
		return
	}
	s.decision = s.engine.Step(time.Unix(s.now, 0), s.events)
	if s.Trace != nil {
		s.Trace(time.Unix(s.now, 0), s.events, s.decision)
	}
	s.events = s.events[:0]
}

// addNodes asks for nodes for the pending pods that those on their way cannot hold.
func (s *simulation) addNodes(at int64) {
	for int64(len(s.booting))*s.whole < s.claimed+s.pending*partsPerSeat {
		s.nodes, s.made = s.nodes+1, s.made+1
		s.booting = append(s.booting, timer{at + seconds(s.Nodes.Boot), &node{name: strconv.Itoa(s.made), created: at}})
	}
}

func (s *simulation) advanceNodes() {
	for _, booted := range s.booting.due(s.now) {
		s.boot(booted.node)
		s.warming = append(s.warming, timer{booted.at + seconds(s.Nodes.Pull), booted.node})
		if s.Nodes.Pull >= time.Second {
			s.emitNode(booted.node)
		}
	}
	for _, warmed := range s.warming.due(s.now) {
		n := warmed.node
		if removed := !n.open && n.expires != 0; removed {
			continue
		}
		n.warm = true
		s.roomChanged()
		s.emitNode(n)
		for _, i := range n.pulling {
			if s.users[i].end > s.now {
				emit(s, sizing.UserStarted{User: sizing.UserID(i)})
			}
		}
		n.pulling = nil
	}
}

func (s *simulation) emitNode(n *node) {
	created := time.Unix(n.created, 0)
	emit(s, sizing.NodeUpdated{Node: sizing.Node{Name: n.name, Schedulable: true, Ready: true, Cold: !n.warm, Created: created, ReadyChanged: created.Add(s.Nodes.Boot.Truncate(time.Second))}})
}

// roomChanged schedules a look for nodes to give up.
func (s *simulation) roomChanged() {
	if s.running > 0 {
		s.compactAt = min(s.compactAt, s.now+compactDelay)
	}
}

func (s *simulation) arrive() {
	for ; s.arrived < len(s.users) && s.users[s.arrived].start <= s.now; s.arrived++ {
		i, u := int32(s.arrived), s.users[s.arrived]
		emit(s, sizing.UserArrived{User: sizing.UserID(i), Stay: stay.Stay{Start: s.now, Requests: u.requests}})
		if !s.place(i) {
			s.waiting, s.claimed = append(s.waiting, i), s.claimed+u.parts
		}
		s.record.addUser(s.now, s.nodeOf[i] != nil && s.nodeOf[i].warm)
	}
}

// placeWaiting places the users who have no node. A user who does not fit holds up only those who are no smaller.
func (s *simulation) placeWaiting() {
	var passed []int32
	tooLarge := int64(math.MaxInt64)
	for ; len(s.waiting) > 0 && len(s.open) > 0; s.waiting = s.waiting[1:] {
		switch i, u := s.waiting[0], s.users[s.waiting[0]]; {
		case u.end <= s.now:
		case u.parts < tooLarge && s.place(i):
			s.claimed -= u.parts
		default:
			passed, tooLarge = append(passed, i), min(tooLarge, u.parts)
		}
	}
	s.work += len(passed)
	if len(passed) > 0 {
		s.waiting = append(passed, s.waiting...)
	}
}

// place reports whether a node has room for the user.
func (s *simulation) place(i int32) bool {
	n := s.placeUser(s.users[i].size)
	if n == nil {
		return false
	}
	s.nodeOf[i] = n
	emit(s, sizing.UserPlaced{User: sizing.UserID(i), Node: n.name, At: time.Unix(s.now, 0)})
	if n.warm {
		emit(s, sizing.UserStarted{User: sizing.UserID(i)})
	} else {
		n.pulling = append(n.pulling, i)
	}
	return true
}

func (s *simulation) leave() {
	for ; s.left < len(s.users) && s.users[s.byEnd[s.left]].end <= s.now; s.left++ {
		i := s.byEnd[s.left]
		if n := s.nodeOf[i]; n != nil {
			s.removeUser(n, s.users[i].size)
			s.roomChanged()
		} else {
			s.claimed -= s.users[i].parts
		}
		s.nodeOf[i] = nil
		emit(s, sizing.UserLeft{User: sizing.UserID(i)})
	}
}

func (s *simulation) nextChange() int64 {
	next := min(s.booting.next(), s.warming.next(), s.idle.next(), s.compactAt)
	if !s.decision.NextChange.IsZero() {
		next = min(next, s.decision.NextChange.Unix())
	}
	if s.arrived < len(s.users) {
		next = min(next, s.users[s.arrived].start)
	}
	if s.left < len(s.users) {
		next = min(next, s.users[s.byEnd[s.left]].end)
	}
	return next
}
