package forecast

import (
	"math"
	"slices"
	"time"
)

const (
	slotLength  = 30 * time.Minute
	slotsPerDay = int(24 * time.Hour / slotLength)
	daysPerWeek = 7

	// daysKept bounds the history, and halfLifeDays fades it, so that last term does not size this one.
	daysKept     = 8 * daysPerWeek
	halfLifeDays = 3 * daysPerWeek
)

// A day is one local date of the history.
type day struct {
	// weekday counts from Monday.
	weekday int
	// age is 0 for the last day.
	age int
	// from and to bound the slots that the log covers, which is all of them except on its first and last day.
	from, to int
	// needs has, for each arrival in a slot, the smallest pool in which that user would not have waited.
	needs [slotsPerDay][]int32
}

func (d *day) recency() float64 { return math.Exp2(-float64(d.age) / halfLifeDays) }

func (d *day) arrivals(from, to int) (count int) {
	for slot := from; slot < to; slot++ {
		count += len(d.needs[slot])
	}
	return count
}

// splitIntoDays returns the recent days, oldest first. Each user takes a placeholder whose successor is ready
// a startup later, so a user needs one placeholder for everyone who arrived within the last startup.
func splitIntoDays(arrivals []int64, zone *time.Location, startup time.Duration) []day {
	lastDate, lastSlot := localSlot(arrivals[len(arrivals)-1], zone)
	firstDate, firstSlot := localSlot(arrivals[0], zone)
	days := make([]day, daysKept)
	for i := range days {
		age := daysKept - 1 - i
		weekday := time.Unix(int64(lastDate-age)*secondsPerDay, 0).UTC().Weekday()
		days[i] = day{weekday: (int(weekday) + 6) % daysPerWeek, age: age, to: slotsPerDay}
		if lastDate-age == firstDate {
			days[i].from = firstSlot
		}
	}
	days[daysKept-1].to = lastSlot + 1

	oldest := 0
	for i, at := range arrivals {
		for float64(at-arrivals[oldest]) >= startup.Seconds() {
			oldest++
		}
		date, slot := localSlot(at, zone)
		if age := max(0, lastDate-date); age < daysKept {
			needs := &days[daysKept-1-age].needs[slot]
			*needs = append(*needs, int32(i-oldest+1))
		}
	}
	return days[slices.IndexFunc(days, func(d day) bool { return d.arrivals(0, slotsPerDay) > 0 }):]
}

const secondsPerDay = 24 * 60 * 60

// localSlot returns the date, in days since 1970, and the slot that the wall clock shows.
func localSlot(at int64, zone *time.Location) (date, slot int) {
	local := time.Unix(at, 0).In(zone)
	year, month, dayOfMonth := local.Date()
	hour, minute, _ := local.Clock()
	return int(time.Date(year, month, dayOfMonth, 0, 0, 0, 0, time.UTC).Unix() / secondsPerDay), (hour*60 + minute) / int(slotLength.Minutes())
}
