package timetable

import (
	"fmt"
	"slices"
	"time"
)

// A Booking is one occurrence of a window or event that asks for room for a number of users in total.
type Booking struct {
	// Opens is Start less the lead time. The booking holds from Opens up to, but not including, End.
	Opens, Start, End time.Time
	Users             int32
	// Namespaces limits which users count. If it is empty, all of them count. Bookings share the slice, so do not change it.
	Namespaces []string
}

// Bookings returns the bookings that hold at any time from from up to, but not including, until. Their times are whole
// seconds in UTC, and are not cut to that range. They are sorted by Opens, and those that open together have the same order
// whatever the range. More than MaxSteps bookings, or a range of over ten years, is an error.
func (t *Timetable) Bookings(from, until time.Time) ([]Booking, error) {
	var bookings []Booking
	found := 0
	err := t.eachOccurrence(from, until, func(p period) {
		if p.users == 0 {
			return
		}
		if found++; found <= MaxSteps {
			bookings = append(bookings, Booking{utc(p.start - t.leadTime), utc(p.start), utc(p.end), p.users, p.namespaces})
		}
	})
	if err != nil {
		return nil, err
	}
	if found > MaxSteps {
		return nil, fmt.Errorf("schedule books room for users %d times by %s: the limit is %d; use fewer and longer windows and events",
			found, until.UTC().Format(time.DateOnly), MaxSteps)
	}
	slices.SortStableFunc(bookings, func(a, b Booking) int { return a.Opens.Compare(b.Opens) })
	return bookings, nil
}
