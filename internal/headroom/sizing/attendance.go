package sizing

import (
	"cmp"
	"maps"
	"slices"
	"sort"
	"time"

	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/timetable"
)

// An attendee is a user, reduced to what decides the booking that they count for.
type attendee struct {
	// arrived is in Unix seconds, as a pod's creation time is, so ties are common.
	arrived         int64
	namespace, zone string
	id              UserID
	person          Person
	// since is when the user came to count, which can be later than their arrival.
	since int64
	// weight is in parts of a seat.
	weight int64
	// gone marks a user who has left, and who is still in an attendance's list.
	gone bool
}

// byArrival gives a booking's last places to the users who were seen first.
func byArrival(a, b attendee) int {
	return cmp.Or(cmp.Compare(a.arrived, b.arrived), cmp.Compare(a.id, b.id))
}

// byArrivalAndPlace gives the same size whichever user was seen first, so that a restart does not change it.
func byArrivalAndPlace(a, b attendee) int {
	if a.arrived != b.arrived {
		return cmp.Compare(a.arrived, b.arrived)
	}
	return cmp.Or(cmp.Compare(a.namespace, b.namespace), cmp.Compare(a.zone, b.zone), cmp.Compare(a.id, b.id))
}

// An openedBooking is a booking whose lead time has begun, with its room in parts of a seat.
type openedBooking struct {
	*timetable.Booking
	// resumed means that the booking continues the count of an earlier engine.
	ended, resumed bool
	room, left     int64
	// taken is by zone. people holds those who count for the booking.
	taken  map[string]int64
	people map[Person]bool
}

// hasRoomFrom reports whether the booking could take a user who arrives at this time or later.
func (b *openedBooking) hasRoomFrom(arrived int64) bool {
	return b.left > 0 && (!b.ended || arrived < b.End.Unix())
}

func (b *openedBooking) admits(user attendee) bool {
	return b.hasRoomFrom(user.arrived) && b.expects(user)
}

func (b *openedBooking) expects(user attendee) bool {
	return user.arrived >= b.Opens.Unix() && (len(b.Namespaces) == 0 || slices.Contains(b.Namespaces, user.namespace))
}

// An assignment is a user who counts for a booking, and the room that they take. That is zero if they have been counted before.
type assignment struct {
	attendee
	booking *openedBooking
	taken   int64
	// isRepeat means that an earlier pod of the same person counts for the booking.
	isRepeat bool
}

// An attendance assigns users to bookings. Users are taken in the order of their arrival, and each counts for the earliest
// booking that matches and has room left. What does not fit there counts for the next.
//
// An assignment depends only on the users before it. So a change undoes the assignments from that user on, and the next
// question makes them again. A user who arrives last undoes none.
type attendance struct {
	order    func(a, b attendee) int
	roomFor  func(*timetable.Booking) int64
	bookings []openedBooking
	// resumed holds the counts of an earlier engine, which has counted the users up to resumedUntil.
	resumed      []BookingCount
	resumedUntil int64
	// kept holds the users who have left, and who stay in users because they count for a booking.
	kept []attendee
	// users is sorted. Those before the index next have been considered, and assigned has the ones who got a booking.
	users      []attendee
	next, gone int
	assigned   []assignment
	// arrived adds up the users who are assigned to a booking that has not ended, in parts of a seat.
	arrived tally
	work    int
}

// setBookings starts again if the bookings have changed, or if one has ended.
func (a *attendance) setBookings(bookings []*timetable.Booking, now time.Time) {
	a.work += len(bookings)
	same := func(old openedBooking, booking *timetable.Booking) bool {
		return old.Booking == booking && old.ended == hasEnded(booking, now)
	}
	if slices.EqualFunc(a.bookings, bookings, same) {
		return
	}
	a.bookings = nil
	for _, booking := range bookings {
		a.bookings = append(a.bookings, openedBooking{Booking: booking, ended: hasEnded(booking, now)})
	}
	// Those who left and came before any of the bookings opened can no longer count.
	past := map[UserID]bool{}
	a.kept = slices.DeleteFunc(a.kept, func(user attendee) bool {
		past[user.id] = len(bookings) == 0 || user.arrived < bookings[0].Opens.Unix()
		return past[user.id]
	})
	if len(past) > 0 {
		a.users = slices.DeleteFunc(a.users, func(user attendee) bool { return past[user.id] })
	}
	a.restart()
}

// restart undoes all the assignments, and works out each booking's room again.
func (a *attendance) restart() {
	a.next, a.assigned, a.arrived = 0, nil, tally{}
	resumed := slices.Clone(a.resumed)
	for i := range a.bookings {
		booking := &a.bookings[i]
		booking.room, booking.taken, booking.people = a.roomFor(booking.Booking), map[string]int64{}, map[Person]bool{}
		booking.left = booking.room
		j := slices.IndexFunc(resumed, func(count BookingCount) bool { return count.is(booking.Booking) })
		if booking.resumed = j >= 0; booking.resumed {
			for _, zone := range slices.Sorted(maps.Keys(resumed[j].Arrived)) {
				a.take(assignment{attendee: attendee{zone: zone}, booking: booking, taken: min(booking.left, partsOf(resumed[j].Arrived[zone]))}, 1)
			}
			resumed = slices.Delete(resumed, j, j+1)
		}
	}
}

// indexOf returns the user's place in users. It tries the ends first, where most users come and go.
func (a *attendance) indexOf(user attendee) int {
	switch {
	case len(a.users) == 0 || a.order(user, a.users[0]) <= 0:
		return 0
	case a.order(user, a.users[len(a.users)-1]) > 0:
		return len(a.users)
	}
	i, _ := slices.BinarySearchFunc(a.users, user, a.order)
	return i
}

func (a *attendance) add(user attendee) {
	i := a.indexOf(user)
	if i < len(a.users) && a.order(user, a.users[i]) == 0 {
		a.users[i], a.gone = user, a.gone-1
	} else {
		a.users = slices.Insert(a.users, i, user)
	}
	a.undoFrom(i)
}

// leave keeps a user who counts for a booking, because the class no longer expects them.
func (a *attendance) leave(user attendee) {
	a.assignRest()
	if mine := a.assignmentsOf(user); len(mine) > 0 && !mine[0].isRepeat {
		a.kept = append(a.kept, user)
	} else {
		a.remove(user)
	}
}

// remove only marks the user, and sweeps the list once half of it is marked. Closing each gap would move thousands of others.
func (a *attendance) remove(user attendee) {
	i := a.indexOf(user)
	if len(a.assignmentsOf(user)) > 0 {
		a.undoFrom(i)
	}
	a.users[i].gone = true
	a.gone++
	if a.gone > len(a.users)/2 {
		a.undoFrom(0)
		a.users, a.gone = slices.DeleteFunc(a.users, func(user attendee) bool { return user.gone }), 0
	}
}

// open returns the bookings that have not ended.
func (a *attendance) open() (bookings []*openedBooking) {
	a.assignRest()
	for i := range a.bookings {
		if !a.bookings[i].ended {
			bookings = append(bookings, &a.bookings[i])
		}
	}
	return bookings
}

// totals returns the room of the bookings that have not ended, and how much of it is taken.
func (a *attendance) totals() (booked int64, arrived tally) {
	for _, booking := range a.open() {
		booked += booking.room
	}
	return booked, a.arrived
}

// unexpected returns the part of the user's weight for which no booking has room.
func (a *attendance) unexpected(user attendee) int64 {
	a.assignRest()
	rest := user.weight
	for _, one := range a.assignmentsOf(user) {
		if one.taken == 0 {
			return 0
		}
		rest -= one.taken
	}
	return rest
}

func (a *attendance) assignmentsOf(user attendee) []assignment {
	first, _ := slices.BinarySearchFunc(a.assigned, user, func(one assignment, user attendee) int { return a.order(one.attendee, user) })
	end := first
	for end < len(a.assigned) && a.assigned[end].id == user.id {
		end++
	}
	return a.assigned[first:end]
}

// undoFrom undoes the assignments of the users from that index on.
func (a *attendance) undoFrom(index int) {
	a.next = min(a.next, index)
	for last := len(a.assigned) - 1; last >= 0 && a.order(a.assigned[last].attendee, a.users[index]) >= 0; last-- {
		a.take(a.assigned[last], -1)
		a.assigned = a.assigned[:last]
	}
}

// assignRest considers the users who have not been considered. It skips those for whom no booking can have room.
func (a *attendance) assignRest() {
	for a.next < len(a.users) {
		user := a.users[a.next]
		a.work += len(a.bookings)
		first := slices.IndexFunc(a.bookings, func(b openedBooking) bool {
			return b.hasRoomFrom(user.arrived) || !b.ended && (b.resumed || len(b.people) > 0)
		})
		if first < 0 {
			return
		}
		if opens := a.bookings[first].Opens.Unix(); user.arrived < opens {
			a.next = sort.Search(len(a.users), func(i int) bool { return a.users[i].arrived >= opens })
			continue
		}
		a.next++
		if !user.gone {
			a.assign(user)
		}
	}
}

func (a *attendance) assign(user attendee) {
	add := func(booking *openedBooking, parts int64, isRepeat bool) {
		one := assignment{user, booking, parts, isRepeat}
		a.assigned = append(a.assigned, one)
		a.take(one, 1)
	}
	for i := range a.bookings {
		booking := &a.bookings[i]
		if isRepeat := booking.people[user.person]; !booking.ended && isRepeat || booking.resumed && user.since <= a.resumedUntil && booking.expects(user) {
			add(booking, 0, isRepeat)
			return
		}
	}
	for rest := user.weight; rest > 0; {
		booking := a.bookingFor(user)
		if booking == nil {
			return
		}
		parts := min(rest, booking.left)
		add(booking, parts, false)
		rest -= parts
	}
}

// take takes the assignment's room in its booking if sign is 1, and gives it back if sign is -1.
func (a *attendance) take(one assignment, sign int64) {
	booking := one.booking
	booking.left -= sign * one.taken
	booking.taken[one.zone] += sign * one.taken
	if one.person != 0 && !one.isRepeat {
		booking.people[one.person] = sign > 0
	}
	if !booking.ended {
		a.arrived.add(one.zone, sign*one.taken)
	}
}

// bookingFor returns the booking that a user counts for, or nil if there is none.
//
// A booking that has ended keeps its users, or they would use up the room of one that is still to start. But it keeps only
// those who arrived nearer to its own start. Otherwise the next booking's early arrivals would take the places of its users
// who never came, and would be expected a second time.
func (a *attendance) bookingFor(user attendee) *openedBooking {
	distance := func(booking *openedBooking) time.Duration { return booking.Start.Sub(time.Unix(user.arrived, 0)).Abs() }
	for i := range a.bookings {
		candidate := &a.bookings[i]
		nearer := func(other openedBooking) bool {
			return !other.ended && other.admits(user) && distance(&other) <= distance(candidate)
		}
		if candidate.admits(user) && (!candidate.ended || !slices.ContainsFunc(a.bookings, nearer)) {
			return candidate
		}
	}
	return nil
}
