package timetable

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
)

var (
	startOf2027 = time.Date(2027, time.January, 1, 0, 0, 0, 0, time.UTC)
	startOf2029 = startOf2027.AddDate(2, 0, 0)
)

func mustParse(t testing.TB, schedule Schedule) *Timetable {
	t.Helper()
	timetable, err := Parse(schedule)
	if err != nil {
		t.Fatal(err)
	}
	return timetable
}

func date(t *testing.T, text string) time.Time {
	t.Helper()
	parsed, err := time.Parse(time.DateOnly, text)
	if err != nil {
		t.Fatal(err)
	}
	return parsed
}

// wantRaised compares the times above a base of 0, each like "03-01 09:00 to 03-01 11:00 = 120" in UTC.
func wantRaised(t *testing.T, schedule Schedule, from, until time.Time, want []string) {
	t.Helper()
	steps, err := mustParse(t, schedule).Compile(0, from, until)
	if err != nil {
		t.Fatal(err)
	}
	const layout = "01-02 15:04"
	var got []string
	for i, step := range steps {
		if step.Replicas > 0 {
			got = append(got, fmt.Sprintf("%s to %s = %d", step.At.Format(layout), steps[i+1].At.Format(layout), step.Replicas))
		}
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func wantError(t *testing.T, err error, prefix, cause string) {
	t.Helper()
	if err == nil || !strings.HasPrefix(err.Error(), prefix) || !strings.Contains(err.Error(), cause) {
		t.Errorf("got error %v, want one that starts with %q and says %q", err, prefix, cause)
	}
}

// vevent takes lines separated by "|".
func vevent(lines string) string {
	return "BEGIN:VEVENT\n" + strings.ReplaceAll(lines, "|", "\n") + "\nEND:VEVENT\n"
}

// lab is an event of one series, which asks for 5 users.
func lab(lines string) string {
	return vevent("UID:lab|SUMMARY:Lab|DESCRIPTION:users: 5|" + lines)
}

func vcalendar(events string) string { return "BEGIN:VCALENDAR\n" + events + "END:VCALENDAR\n" }

func inLondon(calendar string) Schedule {
	return Schedule{TimeZone: "Europe/London", CalendarKey: "users", CalendarICS: calendar}
}
