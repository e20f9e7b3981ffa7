package sizing

import (
	"math"
	"slices"
	"time"
)

const (
	// A slot is the unit of time in a History. Every time zone's offset is a whole number of them.
	slotLength  = 5 * time.Minute
	slotsPerDay = 24 * 60 / 5
	// daysKept covers the weeks that are learned from, with a day to spare at each end.
	daysKept = 7*weeksCompared + 2
	// Sizes are grouped by the nearest power of two, from 1/16 to 16 seats, which bounds a History at about 200 entries.
	largestSizeExponent = 4
	maxHistoryLength    = daysKept * (2*largestSizeExponent + 1)
)

// A slot counts slotLengths since 1970.
type slot int64

func slotOf(at time.Time) slot { return slot(at.Unix() / int64(slotLength/time.Second)) }

func (s slot) start() time.Time { return time.Unix(int64(s)*int64(slotLength/time.Second), 0).UTC() }

func (s slot) day() int64 { return int64(s / slotsPerDay) }

// A History counts the recent arrivals by time and size. It is in UTC, so it stays right if the pool's time zone changes.
type History []DayCounts

// DayCounts has the arrivals of one size on one day.
type DayCounts struct {
	// Day counts the days since 1970.
	Day int64 `json:"day"`
	// Seats is the mean size of these users.
	Seats float64            `json:"seats"`
	Users [slotsPerDay]int32 `json:"users"`
}

// Add counts an arrival, and forgets the days that are too old by now.
func (h *History) Add(at time.Time, seats float64, now time.Time) {
	s := slotOf(at)
	size := sizeGroupOf(seats)
	for i := len(*h) - 1; i >= 0; i-- {
		if counts := &(*h)[i]; counts.Day == s.day() && sizeGroupOf(counts.Seats) == size {
			counts.Users[s%slotsPerDay]++
			if seats != counts.Seats {
				counts.Seats += (seats - counts.Seats) / counts.total()
			}
			return
		}
	}
	added := DayCounts{Day: s.day(), Seats: seats}
	added.Users[s%slotsPerDay] = 1
	*h = slices.DeleteFunc(append(*h, added), func(counts DayCounts) bool {
		age := slotOf(now).day() - counts.Day
		return age < 0 || age >= daysKept
	})
}

func sizeGroupOf(seats float64) float64 {
	return max(-largestSizeExponent, min(largestSizeExponent, math.Round(math.Log2(seats))))
}

func (c *DayCounts) total() (users float64) {
	for _, count := range c.Users {
		users += float64(count)
	}
	return users
}

// users returns the seats of the arrivals in each slot from one up to another.
func (h History) users(from, until slot) []float64 {
	users := make([]float64, until-from)
	for i := range h {
		first := slot(h[i].Day * slotsPerDay)
		for s := max(from, first); s < min(until, first+slotsPerDay); s++ {
			users[s-from] += h[i].Seats * float64(h[i].Users[s-first])
		}
	}
	return users
}

func (h History) plausible() bool {
	return len(h) <= maxHistoryLength && !slices.ContainsFunc(h, func(counts DayCounts) bool { return counts.Seats <= 0 || slices.Min(counts.Users[:]) < 0 })
}
