package replay

import (
	"fmt"
	"slices"
	"time"

	"github.com/headroom-tf/terraform-provider-headroom/internal/sizing"
	"github.com/headroom-tf/terraform-provider-headroom/internal/timetable"
)

// maxWork limits the users and bookings that one replay passes to package sizing, to about ten seconds' worth. Five classes
// of 1,500 a week for eight weeks need a quarter of it.
const maxWork = 400_000_000

// A schedule follows a pool's schedule through a simulation.
//
// Package sizing visits every user that it is given, which is too slow for each second of a long log. So the classes are
// worked out apart from the other terms, from only the users that can count for them, and only when those have changed.
type schedule struct {
	start    int64
	arrivals []int64
	agenda   sizing.Agenda
	// changes holds the times still to come at which a window or event begins or ends.
	changes []int64
	// current holds the open bookings, and the ended ones that overlap them. firstArrivals has, for each, the index of the
	// first arrival since it opened, and booked is the sum of their users.
	current       []timetable.Booking
	firstArrivals []int
	booked        int

	// expected is the answer of stillExpected for the users in counted. It is out of date if stale is true.
	expected int32
	counted  []indexRange
	stale    bool
	work     int

	// These are reused from call to call.
	ranges []indexRange
	users  []sizing.User
	result [2]sizing.Agenda
}

// An indexRange is the arrivals from one index up to, but not including, another.
type indexRange struct{ from, to int }

func newSchedule(scenario Scenario, start time.Time) (*schedule, error) {
	s := &schedule{start: start.Unix(), arrivals: scenario.Arrivals, changes: []int64{start.Unix()}}
	if scenario.Schedule != nil {
		var err error
		if s.agenda, err = sizing.Compile(*scenario.Schedule, start, scenario.Until); err != nil {
			return nil, err
		}
	}
	for _, step := range s.agenda.Steps {
		s.changes = append(s.changes, step.At.Unix())
	}
	for i, booking := range s.agenda.Bookings {
		s.changes = append(s.changes, booking.Opens.Unix(), booking.End.Unix())
		// A log does not say which namespace a user came from.
		s.agenda.Bookings[i].Namespaces = nil
	}
	slices.Sort(s.changes)
	s.result = [2]sizing.Agenda{{Steps: s.agenda.Steps}, {Steps: make([]timetable.Step, 1)}}
	return s, nil
}

func (s *schedule) nextChange() int64 {
	if len(s.changes) == 0 {
		return never
	}
	return s.changes[0]
}

func (s *schedule) advance(now int64) {
	if s.nextChange() > now {
		return
	}
	for s.nextChange() <= now {
		s.changes = s.changes[1:]
	}
	bookings := s.agenda.Bookings
	firstOpens := now
	if i := slices.IndexFunc(bookings, func(b timetable.Booking) bool { return b.End.Unix() > now }); i >= 0 {
		firstOpens = min(now, bookings[i].Opens.Unix())
	}
	for len(bookings) > 0 && bookings[0].End.Unix() <= firstOpens {
		bookings = bookings[1:]
	}
	s.agenda.Bookings, s.current, s.firstArrivals, s.booked, s.stale = bookings, s.current[:0], s.firstArrivals[:0], 0, true
	for _, booking := range bookings {
		if booking.Opens.Unix() > now {
			break
		}
		first, _ := slices.BinarySearch(s.arrivals, booking.Opens.Unix())
		s.current, s.firstArrivals, s.booked = append(s.current, booking), append(s.firstArrivals, first), s.booked+int(booking.Users)
	}
}

// stillExpected returns how many more users the open classes expect, while the users from index left up to placed are live.
func (s *schedule) stillExpected(now int64, left, placed int) int32 {
	// A class is full once as many users have followed its opening as all the classes together have room for.
	s.ranges = s.ranges[:0]
	covered := left
	for _, first := range s.firstArrivals {
		if from, to := max(first, covered), min(placed, max(first, left)+s.booked); from < to {
			s.ranges, covered = append(s.ranges, indexRange{from, to}), to
		}
	}
	s.work += len(s.current)
	if !s.stale && slices.Equal(s.ranges, s.counted) {
		return s.expected
	}
	s.users = s.users[:0]
	for _, live := range s.ranges {
		for _, arrived := range s.arrivals[live.from:live.to] {
			s.users = append(s.users, sizing.User{Arrived: time.Unix(arrived, 0)})
		}
	}
	situation := sizing.Situation{Now: time.Unix(now, 0), Agendas: []sizing.Agenda{{Bookings: s.current}}, Users: s.users}
	s.expected, s.counted, s.stale = sizing.Settings{}.Size(situation).Total, append(s.counted[:0], s.ranges...), false
	s.work += len(s.users) * len(s.current)
	return s.expected
}

// asReplicas returns agendas that give the schedule's size now, with no users. In a pool without zones, users who are still
// expected have the same effect as that many scheduled replicas.
func (s *schedule) asReplicas(now int64, left, placed int) []sizing.Agenda {
	s.result[1].Steps[0].Replicas = s.stillExpected(now, left, placed)
	return s.result[:]
}

func (s *schedule) checkWork() error {
	if s.work > maxWork {
		return fmt.Errorf("the classes in schedule are too large or too many for a log of this length, so %w to fewer days", ErrRange)
	}
	return nil
}
