package timetable

import (
	"slices"
	"time"
)

// A model is a schedule in plain numbers. It computes the expected sizes minute by minute, and shares no code with the
// package.
type model struct {
	location    *time.Location
	from        time.Time
	leadMinutes int
	base        int32
	// inTotal makes every window, event and series ask for users in place of replicas.
	inTotal bool
	windows []modelWindow
	events  []modelEvent
	series  []modelSeries
}

type modelWindow struct {
	days                   []time.Weekday
	startMinute, endMinute int
	replicas               int32
	// from, until and except are midnights. A zero from or until leaves that side open.
	from, until time.Time
	except      []time.Time
}

// Local times in a model are held as if they were in UTC.
type modelEvent struct {
	start, end time.Time
	replicas   int32
}

// A modelSeries numbers its occurrences from 0, and never ends if count is 0.
type modelSeries struct {
	location                  *time.Location
	start                     time.Time
	minutes, everyDays, count int
	excluded, moved           int
	movedTo                   time.Time
	replicas                  int32
}

func (s modelSeries) occurrence(n int) time.Time { return s.start.AddDate(0, 0, n*s.everyDays) }

func clockFace(instant time.Time, location *time.Location) time.Time {
	_, offset := instant.In(location).Zone()
	return instant.UTC().Add(time.Duration(offset) * time.Second)
}

// sizes returns the expected size in each of the given number of minutes.
func (m model) sizes(minutes int) []int32 {
	clock := m.highestClock(minutes + m.leadMinutes)
	sizes := slices.Repeat([]int32{m.base}, minutes)
	raise := func(replicas int32, active func(i int) bool) {
		nextActive := 2 * len(clock)
		for i := len(clock) - 1; i >= 0; i-- {
			if active(i) {
				nextActive = i
			}
			if i < minutes && nextActive-i <= m.leadMinutes {
				sizes[i] = max(sizes[i], replicas)
			}
		}
	}
	for _, w := range m.windows {
		raise(w.replicas, func(i int) bool { return w.contains(clock[i]) })
	}
	for _, e := range m.events {
		raise(e.replicas, func(i int) bool { return !clock[i].Before(e.start) && clock[i].Before(e.end) })
	}
	for _, s := range m.series {
		busy := s.busyMinutes(m.from, len(clock))
		raise(s.replicas, func(i int) bool { return busy[i] })
	}
	return sizes
}

// highestClock is the latest time that the local clock has shown by each minute: it stands still in a repeated hour.
func (m model) highestClock(minutes int) []time.Time {
	clock := make([]time.Time, minutes)
	var highest time.Time
	for i := -180; i < minutes; i++ {
		if face := clockFace(m.from.Add(time.Duration(i)*time.Minute), m.location); face.After(highest) {
			highest = face
		}
		clock[max(i, 0)] = highest
	}
	return clock
}

func (w modelWindow) contains(face time.Time) bool {
	now := face.Hour()*60 + face.Minute()
	midnight := face.Truncate(24 * time.Hour)
	today, yesterday := w.startsOn(midnight), w.startsOn(midnight.Add(-24*time.Hour))
	if w.startMinute < w.endMinute {
		return today && w.startMinute <= now && now < w.endMinute
	}
	return (today && now >= w.startMinute) || (yesterday && now < w.endMinute)
}

func (w modelWindow) startsOn(midnight time.Time) bool {
	return slices.Contains(w.days, midnight.Weekday()) && !midnight.Before(w.from) && (w.until.IsZero() || !midnight.After(w.until)) &&
		!slices.ContainsFunc(w.except, midnight.Equal)
}

func (s modelSeries) busyMinutes(from time.Time, minutes int) []bool {
	busy := make([]bool, minutes)
	starts := []time.Time{s.movedTo}
	for n := 0; n < s.count || (s.count == 0 && s.occurrence(n).Before(from.AddDate(1, 1, 0))); n++ {
		if n != s.excluded && n != s.moved {
			starts = append(starts, s.occurrence(n))
		}
	}
	for _, start := range starts {
		first := int(searchFor(start, s.location).Sub(from) / time.Minute)
		for i := max(first, 0); i < min(first+s.minutes, minutes); i++ {
			busy[i] = true
		}
	}
	return busy
}

// searchFor tries every offset, earliest instant first. A skipped time is an hour after the time an hour before it.
func searchFor(face time.Time, location *time.Location) time.Time {
	for offset := 14 * time.Hour; offset >= -12*time.Hour; offset -= 15 * time.Minute {
		if instant := face.Add(-offset); clockFace(instant, location).Equal(face) {
			return instant
		}
	}
	return searchFor(face.Add(-time.Hour), location).Add(time.Hour)
}
