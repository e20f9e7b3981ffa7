package timetable

import (
	"cmp"
	"flag"
	"fmt"
	"log"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"
)

// TestMain sets defaults that the command line can still override, as with -rapid.checks=500 -rapid.seed=0.
func TestMain(m *testing.M) {
	for name, value := range map[string]string{"rapid.seed": "2027", "rapid.checks": "20", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			log.Fatal(err)
		}
	}
	m.Run()
}

func TestCompiledStepsGiveTheSizeAtEveryMinuteOfAYear(t *testing.T) {
	const minutes = 366 * 24 * 60
	rapid.Check(t, func(t *rapid.T) {
		m := drawModel(t)
		timetable, err := Parse(m.schedule())
		if err != nil {
			t.Fatal(err)
		}
		steps, err := timetable.Compile(m.base, m.from, m.from.Add(minutes*time.Minute))
		if err != nil {
			t.Fatal(err)
		}
		for i, want := range append(m.sizes(minutes), m.base) {
			at := m.from.Add(time.Duration(i) * time.Minute)
			if got := SizeAt(steps, at); got != want {
				t.Fatalf("size at %s is %d, want %d, for %+v", at, got, want, m.schedule())
			}
		}
		for i, step := range steps[1:] {
			if !step.At.After(steps[i].At) || step.Replicas == steps[i].Replicas {
				t.Fatalf("step %v follows %v", step, steps[i])
			}
		}
	})
}

func TestBookingsHoldAtTheSameMinutesAsReplicasWould(t *testing.T) {
	const minutes = 120 * 24 * 60
	rapid.Check(t, func(t *rapid.T) {
		m := drawModel(t)
		m.base, m.inTotal = 0, true
		timetable, err := Parse(m.schedule())
		if err != nil {
			t.Fatal(err)
		}
		bookings, err := timetable.Bookings(m.from, m.from.Add(minutes*time.Minute))
		if err != nil || !slices.IsSortedFunc(bookings, func(a, b Booking) int { return a.Opens.Compare(b.Opens) }) {
			t.Fatalf("got %v, or bookings that are out of order", err)
		}
		largest := make([]int32, minutes)
		for _, booking := range bookings {
			for i := max(0, booking.Opens.Sub(m.from)/time.Minute); i < min(minutes, booking.End.Sub(m.from)/time.Minute); i++ {
				largest[i] = max(largest[i], booking.Users)
			}
		}
		for i, want := range m.sizes(minutes) {
			if largest[i] != want {
				t.Fatalf("the largest booking at %s is %d, want %d, for %+v", m.from.Add(time.Duration(i)*time.Minute), largest[i], want, m.schedule())
			}
		}
	})
}

func drawModel(t *rapid.T) model {
	number := func(label string, least, most int) int { return rapid.IntRange(least, most).Draw(t, label) }
	replicas := func() int32 { return rapid.Int32Range(1, 40).Draw(t, "replicas") }
	// Clocks change in the small hours, so half of all times fall there.
	minuteOfDay := func() int { return rapid.OneOf(rapid.IntRange(45, 195), rapid.IntRange(0, 1439)).Draw(t, "minute") }
	localTime := func() time.Time {
		return startOf2027.AddDate(0, 0, number("day", -30, 400)).Add(time.Duration(minuteOfDay()) * time.Minute)
	}
	location := func() *time.Location {
		// Santiago changes at midnight, Lord Howe by half an hour, and Casablanca for Ramadan.
		names := []string{"Europe/London", "America/Los_Angeles", "America/Santiago", "Australia/Lord_Howe", "Africa/Casablanca", "Pacific/Chatham", "Asia/Kolkata"}
		loaded, err := time.LoadLocation(rapid.SampledFrom(names).Draw(t, "zone"))
		if err != nil {
			t.Fatal(err)
		}
		return loaded
	}
	m := model{location: location(), from: localTime(), leadMinutes: number("lead", 0, 1440), base: replicas() / 4}
	for range number("windows", 1, 4) {
		w := modelWindow{startMinute: minuteOfDay(), endMinute: minuteOfDay(), replicas: replicas()}
		if w.endMinute == w.startMinute {
			w.endMinute = 1440
		}
		w.days = rapid.SliceOfN(rapid.Map(rapid.IntRange(0, 6), func(d int) time.Weekday { return time.Weekday(d) }), 1, 5).Draw(t, "days")
		// A quarter of the windows have no term dates.
		if number("has from", 0, 1) == 1 {
			w.from = startOf2027.AddDate(0, 0, number("from", 0, 400))
		}
		if number("has until", 0, 1) == 1 {
			w.until = cmp.Or(w.from, startOf2027).AddDate(0, 0, number("term", 0, 400))
			for range number("exceptions", 0, 20) {
				w.except = append(w.except, w.until.AddDate(0, 0, -number("except", 0, 60)))
			}
		}
		m.windows = append(m.windows, w)
	}
	for range number("events", 0, 2) {
		start := localTime()
		m.events = append(m.events, modelEvent{start, start.Add(time.Duration(number("length", 61, 5000)) * time.Minute), replicas()})
	}
	for range number("series", 1, 2) {
		m.series = append(m.series, modelSeries{
			location: location(), start: localTime(), minutes: number("length", 1, 2000), everyDays: number("interval", 1, 14),
			count: number("count", 0, 300), excluded: number("excluded", 0, 9), moved: number("moved", 0, 9), movedTo: localTime(), replicas: replicas(),
		})
	}
	return m
}

func (m model) schedule() Schedule {
	schedule := Schedule{TimeZone: m.location.String(), LeadTime: time.Duration(m.leadMinutes) * time.Minute, CalendarKey: "users"}
	clock := func(minutes int) string { return fmt.Sprintf("%d:%02d", minutes/60, minutes%60) }
	for _, w := range m.windows {
		window := Window{Start: clock(w.startMinute), End: clock(w.endMinute), Replicas: w.replicas}
		if m.inTotal {
			window.Users, window.Replicas = w.replicas, 0
		}
		if !w.from.IsZero() {
			window.From = w.from.Format(time.DateOnly)
		}
		if !w.until.IsZero() {
			window.Until = w.until.Format(time.DateOnly)
		}
		for _, date := range w.except {
			window.Except = append(window.Except, date.Format(time.DateOnly))
		}
		for _, weekday := range w.days {
			window.Days = append(window.Days, weekday.String())
		}
		schedule.Windows = append(schedule.Windows, window)
	}
	for _, e := range m.events {
		event := Event{Start: e.start.Format(time.DateTime), End: e.end.Format(time.DateTime), Replicas: e.replicas}
		if m.inTotal {
			event.Users, event.Replicas = e.replicas, 0
		}
		schedule.Events = append(schedule.Events, event)
	}
	var events, total string
	if m.inTotal {
		total = " total"
	}
	for uid, s := range m.series {
		zoned := func(face time.Time) string { return ";TZID=" + s.location.String() + face.Format(":20060102T150405|") }
		shared := fmt.Sprintf("UID:%d|DESCRIPTION:users: %d%s|DURATION:PT%dM|", uid, s.replicas, total, s.minutes)
		rule := fmt.Sprintf("RRULE:FREQ=DAILY;INTERVAL=%d", s.everyDays)
		if s.count > 0 {
			rule += fmt.Sprintf(";COUNT=%d", s.count)
		}
		events += vevent(shared + "DTSTART" + zoned(s.start) + "EXDATE" + zoned(s.occurrence(s.excluded)) + rule)
		events += vevent(shared + "DTSTART" + zoned(s.movedTo) + "RECURRENCE-ID" + zoned(s.occurrence(s.moved)))
	}
	schedule.CalendarICS = vcalendar(events)
	return schedule
}
