package sizing

import (
	"cmp"
	"slices"
	"time"

	"github.com/headroom-tf/terraform-provider-headroom/internal/timetable"
)

// A class is a booking that has opened, with the number of users that it still has room for.
type class struct {
	timetable.Booking
	ended bool
	left  int32
}

// attendance returns how many users the open bookings expect in all, and which of those have arrived. Users are taken in
// the order of their arrival, and each counts for the earliest booking that matches and has room left.
func (s Settings) attendance(in Situation) (booked int64, arrived tally) {
	arrived = s.newTally()
	classes := classesAt(in.Agendas, in.Now)
	if len(classes) == 0 {
		return 0, arrived
	}
	for _, user := range arrivalsSince(in.Users, classes[0].Opens) {
		if counted := classFor(user, classes); counted != nil {
			counted.left--
			if !counted.ended {
				arrived.add(user.Zone, 1)
			}
		}
	}
	for _, class := range classes {
		if !class.ended {
			booked += int64(class.Users)
		}
	}
	return booked, arrived
}

// classesAt returns the open bookings, and the ended ones that overlap them, earliest first.
func classesAt(agendas []Agenda, now time.Time) (classes []class) {
	firstOpens := now
	for _, agenda := range agendas {
		for _, booking := range agenda.Bookings {
			if booking.Opens.After(now) {
				break
			}
			ended := !now.Before(booking.End)
			if !ended && booking.Opens.Before(firstOpens) {
				firstOpens = booking.Opens
			}
			classes = append(classes, class{Booking: booking, ended: ended, left: booking.Users})
		}
	}
	classes = slices.DeleteFunc(classes, func(c class) bool { return !c.End.After(firstOpens) })
	// Of two that open together, the one that names namespaces comes first, because fewer users can fill it.
	anyNamespace := func(c class) int { return 1 - min(1, len(c.Namespaces)) }
	slices.SortStableFunc(classes, func(a, b class) int {
		return cmp.Or(a.Opens.Compare(b.Opens), cmp.Compare(anyNamespace(a), anyNamespace(b)))
	})
	return classes
}

// arrivalsSince returns the users who arrived at or after a time, in order. A pod's creation time is in whole seconds, so
// ties are common, and are broken in a way that does not depend on the order of the input.
func arrivalsSince(users []User, since time.Time) (arrivals []*User) {
	for i := range users {
		if !users[i].Arrived.Before(since) {
			arrivals = append(arrivals, &users[i])
		}
	}
	slices.SortFunc(arrivals, func(a, b *User) int {
		if order := a.Arrived.Compare(b.Arrived); order != 0 {
			return order
		}
		return cmp.Or(cmp.Compare(a.Namespace, b.Namespace), cmp.Compare(a.Zone, b.Zone))
	})
	return arrivals
}

// classFor returns the class that a user counts for, or nil if there is none.
//
// A class that has ended keeps its users, or they would use up the room of one that is still to start. But it keeps only
// those who arrived nearer to its own start. Otherwise the next class's early arrivals would take the places of its users
// as these log out, and the next class would be expected a second time.
func classFor(user *User, classes []class) *class {
	for i := range classes {
		candidate := &classes[i]
		if !candidate.admits(user) {
			continue
		}
		nearer := func(other class) bool {
			return !other.ended && other.admits(user) && other.Start.Sub(user.Arrived).Abs() <= candidate.Start.Sub(user.Arrived).Abs()
		}
		if !candidate.ended || !slices.ContainsFunc(classes, nearer) {
			return candidate
		}
	}
	return nil
}

func (c *class) admits(user *User) bool {
	return c.left > 0 && !user.Arrived.Before(c.Opens) && (!c.ended || user.Arrived.Before(c.End)) &&
		(len(c.Namespaces) == 0 || slices.Contains(c.Namespaces, user.Namespace))
}

// ForStartedClasses returns the number of placeholders that the classes whose lead time is over still need.
func (s Settings) ForStartedClasses(in Situation) int32 {
	var started Agenda
	for _, class := range classesAt(in.Agendas, in.Now) {
		if !class.Start.After(in.Now) {
			started.Bookings = append(started.Bookings, class.Booking)
		}
	}
	if len(started.Bookings) == 0 {
		return 0
	}
	return Settings{UsersPerNode: s.UsersPerNode}.Size(Situation{Now: in.Now, Agendas: []Agenda{started}, Users: in.Users}).Total
}
