package sizing

import (
	"cmp"
	"slices"
	"time"

	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/timetable"
)

// A schedule follows a pool's agendas and its boost as time passes.
type schedule struct {
	// changes holds, sorted, the times still to come at which something begins or ends.
	changes []time.Time
	// upcoming holds the bookings that have not opened. current holds the open ones, and the ended ones that overlap them.
	// Both are in the order in which users fill them.
	upcoming, current []*timetable.Booking
}

func newSchedule(config Config) schedule {
	s := schedule{changes: []time.Time{config.Boost.Until}}
	for _, agenda := range config.Agendas {
		for _, step := range agenda.Steps {
			s.changes = append(s.changes, step.At)
		}
		for i, booking := range agenda.Bookings {
			s.changes, s.upcoming = append(s.changes, booking.Opens, booking.End), append(s.upcoming, &agenda.Bookings[i])
		}
	}
	slices.SortFunc(s.changes, time.Time.Compare)
	// Of two that open together, the one that names namespaces comes first, because fewer users can fill it.
	anyNamespace := func(booking *timetable.Booking) int { return 1 - min(1, len(booking.Namespaces)) }
	slices.SortStableFunc(s.upcoming, func(a, b *timetable.Booking) int {
		return cmp.Or(a.Opens.Compare(b.Opens), cmp.Compare(anyNamespace(a), anyNamespace(b)))
	})
	return s
}

// advance moves the schedule on to a time, which must not be before the previous one.
func (s *schedule) advance(now time.Time) {
	for len(s.changes) > 0 && !s.changes[0].After(now) {
		s.changes = s.changes[1:]
	}
	for len(s.upcoming) > 0 && !s.upcoming[0].Opens.After(now) {
		s.current, s.upcoming = append(s.current, s.upcoming[0]), s.upcoming[1:]
	}
	s.current = withoutPast(s.current, now)
}

// nextChange returns the zero time if nothing more is scheduled.
func (s *schedule) nextChange() time.Time {
	if len(s.changes) == 0 {
		return time.Time{}
	}
	return s.changes[0]
}

func hasEnded(booking *timetable.Booking, now time.Time) bool { return !now.Before(booking.End) }

// withoutPast removes the bookings that ended before any of the open ones opened. The bookings must be sorted by Opens.
func withoutPast(opened []*timetable.Booking, now time.Time) []*timetable.Booking {
	firstOpens := now
	if i := slices.IndexFunc(opened, func(booking *timetable.Booking) bool { return !hasEnded(booking, now) }); i >= 0 {
		firstOpens = opened[i].Opens
	}
	return slices.DeleteFunc(opened, func(booking *timetable.Booking) bool { return hasEnded(booking, firstOpens) })
}
