package sizing

import (
	"maps"
	"time"

	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/timetable"
)

// A BookingCount is an open booking, and how much of its room has been taken. It says nothing about any user, and lets a new
// engine count those who have already left. It is stored in clusters, so its JSON names never change.
type BookingCount struct {
	Start time.Time `json:"start"`
	End   time.Time `json:"end"`
	Users int32     `json:"users"`
	// Seats is the room for all its users. Arrived is the room of those who have come, by the zone of their node.
	Seats   float64            `json:"seats"`
	Arrived map[string]float64 `json:"arrived,omitempty"`
	// CountedUntil is when the last user was counted.
	CountedUntil time.Time `json:"counted_until,omitzero"`
}

// is does without the booking's namespaces, which are not stored here because an editor may have typed a name there.
func (c BookingCount) is(booking *timetable.Booking) bool {
	return c.Start.Equal(booking.Start) && c.Users == booking.Users
}

// BookingCounts returns the bookings that are open, with the users who were counted before the present second.
func (e *Engine) BookingCounts() (counts []BookingCount) {
	// Times are whole seconds, so a new engine could not tell this second's users from those who come later in it.
	until := min(e.users.countedUntil, e.now.Unix()-1)
	for _, booking := range e.users.onNodes.open() {
		taken := maps.Clone(booking.taken)
		for _, one := range e.users.onNodes.assigned {
			// A new engine knows when a user was placed, and not when they were nominated.
			u := e.users.byID[one.id]
			placedLater := u != nil && !e.config.Buffer && (!u.placed || u.placedAt > until)
			if one.booking == booking && (one.since > until || placedLater) {
				taken[one.zone] -= one.taken
			}
		}
		count := BookingCount{Start: booking.Start, End: booking.End, Users: booking.Users, Seats: float64(booking.room) / partsPerSeat}
		for zone, parts := range taken {
			if parts > 0 {
				if count.Arrived == nil {
					count.Arrived = map[string]float64{}
				}
				count.Arrived[zone], count.CountedUntil = float64(parts)/partsPerSeat, time.Unix(until, 0).UTC()
			}
		}
		counts = append(counts, count)
	}
	return counts
}

// Resume makes a new engine continue the counts of an earlier one. Those stand for all the users who came to count up
// to that time, whether or not they are still there.
func (e *Engine) Resume(counts []BookingCount) {
	for _, a := range e.users.attendances() {
		a.resumed = counts
		for _, count := range counts {
			a.resumedUntil = max(a.resumedUntil, count.CountedUntil.Unix())
		}
		e.users.countedUntil = a.resumedUntil
		a.restart()
	}
}
