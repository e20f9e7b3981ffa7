package forecast

import (
	"fmt"
	"slices"
	"time"
)

const slotsPerWeek = daysPerWeek * slotsPerDay

var weekdays = [daysPerWeek]string{"mon", "tue", "wed", "thu", "fri", "sat", "sun"}

// A Window sets the pool's size for part of the day on some weekdays, in the form that a pool's schedule accepts.
type Window struct {
	// Days are "mon" to "sun".
	Days []string
	// Start and End are wall-clock times such as "09:30". End may be "24:00".
	Start, End string
	Replicas   int
}

// A week holds the pool's size in each slot, starting at 00:00 on Monday.
type week [slotsPerWeek]int

func flatWeek(size int) week { return week(slices.Repeat([]int{size}, slotsPerWeek)) }

// hours returns the placeholder-hours of the week when every increase in size starts early by the lead time.
func (w *week) hours(lead time.Duration) float64 {
	whole, part := int(lead/slotLength), lead%slotLength
	total := 0.0
	for slot := range w {
		size := 0
		for ahead := range whole + 1 {
			size = max(size, w[(slot+ahead)%slotsPerWeek])
		}
		rise := max(0, w[(slot+whole+1)%slotsPerWeek]-size)
		total += float64(size)*slotLength.Hours() + float64(rise)*part.Hours()
	}
	return total
}

// windows converts the week to a base size and the windows above it. There is at most one window per slot, which is within
// a pool's limit of 500.
func (w *week) windows() (base int, windows []Window) {
	base = slices.Min(w[:])
	for weekday, name := range weekdays {
		sizes := w[weekday*slotsPerDay:][:slotsPerDay]
		for start, end := 0, 1; start < slotsPerDay; start, end = end, end+1 {
			for end < slotsPerDay && sizes[end] == sizes[start] {
				end++
			}
			if sizes[start] == base {
				continue
			}
			next := Window{Days: []string{name}, Start: wallClock(start), End: wallClock(end), Replicas: sizes[start]}
			if i := slices.IndexFunc(windows, next.differsOnlyInDays); i >= 0 {
				windows[i].Days = append(windows[i].Days, name)
			} else {
				windows = append(windows, next)
			}
		}
	}
	return base, windows
}

func (w Window) differsOnlyInDays(other Window) bool {
	return w.Start == other.Start && w.End == other.End && w.Replicas == other.Replicas
}

func wallClock(slot int) string {
	minutes := slot * int(slotLength.Minutes())
	return fmt.Sprintf("%02d:%02d", minutes/60, minutes%60)
}
