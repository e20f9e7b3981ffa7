package timetable

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
)

var everyDay = []string{"mon", "tue", "wed", "thu", "fri", "sat", "sun"}

func TestWindowsOpenByTheLocalClock(t *testing.T) {
	sunday := func(start, end string) []Window {
		return []Window{{Days: []string{"sun"}, Start: start, End: end, Replicas: 5}}
	}
	// London skips 01:00 to 02:00 on 28 March 2027, and repeats it on 31 October.
	const plain, spring, autumn = "2027-01-02", "2027-03-27", "2027-10-30"
	for _, test := range []struct {
		name, from string
		lead       time.Duration
		windows    []Window
		want       []string
	}{
		{"the largest wins", plain, 0, append(sunday("9:00", "12:00"), Window{Days: []string{"SUNDAY"}, Start: "10:00", End: "11:00", Replicas: 9}),
			[]string{"01-03 09:00 to 01-03 10:00 = 5", "01-03 10:00 to 01-03 11:00 = 9", "01-03 11:00 to 01-03 12:00 = 5"}},
		{"neighbours join at midnight", plain, 0, append(sunday("22:00", "24:00"), Window{Days: []string{"Mon"}, Start: "00:00", End: "01:00", Replicas: 5}),
			[]string{"01-03 22:00 to 01-04 01:00 = 5"}},
		{"open since the day before", "2027-01-04", 0, sunday("22:00", "02:00"), []string{"01-04 00:00 to 01-04 02:00 = 5"}},
		{"lead from beyond the range", "2026-12-31", time.Hour, sunday("00:30", "02:00"), []string{"01-02 23:30 to 01-03 00:00 = 5"}},
		{"short day", spring, 0, sunday("00:00", "24:00"), []string{"03-28 00:00 to 03-28 23:00 = 5"}},
		{"skipped start", spring, 0, sunday("01:30", "02:15"), []string{"03-28 01:00 to 03-28 01:15 = 5"}},
		{"skipped end", spring, 0, sunday("00:30", "01:30"), []string{"03-28 00:30 to 03-28 01:00 = 5"}},
		{"wholly skipped", spring, time.Hour, sunday("01:10", "01:50"), nil},
		{"lead is elapsed time", spring, time.Hour, sunday("02:30", "03:00"), []string{"03-28 00:30 to 03-28 02:00 = 5"}},
		{"long day", autumn, 0, sunday("00:00", "24:00"), []string{"10-30 23:00 to 11-01 00:00 = 5"}},
		{"repeated hour opens once", autumn, 0, sunday("01:10", "01:50"), []string{"10-31 00:10 to 10-31 00:50 = 5"}},
	} {
		t.Run(test.name, func(t *testing.T) {
			from := date(t, test.from)
			wantRaised(t, Schedule{TimeZone: "Europe/London", LeadTime: test.lead, Windows: test.windows}, from, from.AddDate(0, 0, 3), test.want)
		})
	}
}

func TestAnEventFiresOnceHoweverItIsSpelled(t *testing.T) {
	for _, start := range []string{
		"2027-01-18T13:00", "2027-01-18 13:00", "2027-01-18T13:00:00", "2027-01-18T18:00Z", "2027-01-18T18:00:00.000Z",
		"2027-01-18T19:00:00+01:00", "2027-01-18 10:00:00 -0800",
	} {
		schedule := Schedule{TimeZone: "America/New_York", Events: []Event{{Start: start, End: "2027-01-18T16:00", Replicas: 300}}}
		wantRaised(t, schedule, startOf2027, startOf2029, []string{"01-18 18:00 to 01-18 21:00 = 300"})
	}
}

func TestStepsRunFromTheCurrentSizeBackToTheBase(t *testing.T) {
	timetable := mustParse(t, Schedule{TimeZone: "UTC", Events: []Event{
		{Start: "2026-12-01T00:00", End: "2027-01-01T01:00", Replicas: 50},
		{Start: "2027-01-01T01:00", End: "2027-01-01T02:00", Replicas: 3},
		{Start: "2027-01-01T03:00", End: "2027-02-01T00:00", Replicas: 70},
	}})
	at := func(hours time.Duration) time.Time { return startOf2027.Add(hours * time.Hour) }
	steps, err := timetable.Compile(10, at(0).Add(time.Millisecond).In(time.FixedZone("east", hour)), at(4))
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff([]Step{{at(0), 50}, {at(1), 10}, {at(3), 70}, {at(4), 10}}, steps); diff != "" {
		t.Fatalf("(-want +got):\n%s", diff)
	}
	for moment, want := range map[time.Time]int32{at(-1): 50, at(1).Add(-1): 50, at(1): 10, at(3): 70, at(99): 10} {
		if got := SizeAt(steps, moment); got != want {
			t.Errorf("size at %s is %d, want %d", moment, got, want)
		}
	}
	if got := SizeAt(nil, at(0)); got != 0 {
		t.Errorf("size with no steps is %d", got)
	}
}

func frequentlyChangingSchedule(windows int) Schedule {
	schedule := Schedule{TimeZone: "Europe/London"}
	for i := range windows {
		start := startOf2027.Add(time.Duration(2*i) * time.Minute)
		schedule.Windows = append(schedule.Windows, Window{Days: everyDay, Start: start.Format("15:04"), End: start.Add(time.Minute).Format("15:04"), Replicas: 5})
	}
	return schedule
}

func TestCompileRefusesWhatIsPastItsLimits(t *testing.T) {
	_, err := mustParse(t, frequentlyChangingSchedule(30)).Compile(0, startOf2027, startOf2029)
	wantError(t, err, "schedule changes", "the limit is 40000")

	ancient := mustParse(t, inLondon(vcalendar(lab("DTSTART:17000101T000000|DURATION:PT1M|RRULE:FREQ=DAILY;BYHOUR=0,4,8,12,16,20;BYMINUTE=0,15,30,45"))))
	_, err = ancient.Compile(0, startOf2027, startOf2029)
	wantError(t, err, `schedule.calendar_ics has the event of `, "more than 2000000 times")

	for _, until := range []time.Time{startOf2027, startOf2027.AddDate(11, 0, 0)} {
		_, err = ancient.Compile(0, startOf2027, until)
		wantError(t, err, "schedule cannot be compiled", "10 years")
	}
}

func BenchmarkParseAndCompileTwoYears(b *testing.B) {
	var events strings.Builder
	for i := range 1000 {
		events.WriteString(vevent(fmt.Sprintf("DESCRIPTION:users: %d|DTSTART:202401%02dT%02d0000|DURATION:PT1H|RRULE:FREQ=WEEKLY", i, 1+i%7, 8+i%10)))
	}
	crowded := frequentlyChangingSchedule(maxWindows)
	for i := range crowded.Windows {
		crowded.Windows[i].End = "23:00"
	}
	for name, schedule := range map[string]Schedule{"500 daily windows": crowded, "1000 weekly series": inLondon(vcalendar(events.String()))} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if _, err := mustParse(b, schedule).Compile(0, startOf2027, startOf2029); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
