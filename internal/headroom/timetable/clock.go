package timetable

import (
	"time"
	_ "time/tzdata" // Windows and minimal images have no zone database.
)

// Instants in this package are Unix seconds, and lengths are seconds.
const (
	minute = 60
	hour   = 60 * minute
	day    = 24 * hour
)

// A wallTime is a date and time as a clock shows it, without a time zone. It is stored as the Unix time at which a clock
// in UTC shows that date and time.
type wallTime int64

func (w wallTime) asUTC() time.Time { return utc(int64(w)) }

func (w wallTime) midnight() wallTime { return w - (w%day+day)%day }

func utc(instant int64) time.Time { return time.Unix(instant, 0).UTC() }

// A zone returns the offset from UTC, in seconds, at an instant. It is a function because a calendar can define its own
// zones, which have no time.Location.
type zone func(instant int64) int64

func zoneOf(location *time.Location) zone {
	return func(instant int64) int64 {
		_, offset := time.Unix(instant, 0).In(location).Zone()
		return int64(offset)
	}
}

func fixedZone(offset int64) zone {
	return func(int64) int64 { return offset }
}

func (z zone) wall(instant int64) wallTime { return wallTime(instant + z(instant)) }

// instant converts a wall time to an instant. Around a clock change, where time.Date gives no guarantee, it follows RFC
// 5545: a repeated time means the first of the two, and a skipped time uses the offset from before the change.
func (z zone) instant(w wallTime) int64 {
	early, late := int64(w)-z(int64(w)-day), int64(w)-z(int64(w)+day)
	if early != late && z.wall(early) != w && z.wall(late) == w {
		return late
	}
	return early
}

// firstReached returns the first instant at which the clock shows w or a later time. Unlike zone.instant it preserves the
// order of times, so a window that starts in a skipped hour cannot start after its end.
func firstReached(w wallTime, location *time.Location) int64 {
	z := zoneOf(location)
	instant := z.instant(w)
	if z.wall(instant) == w {
		return instant
	}
	change, _ := time.Unix(instant, 0).In(location).ZoneBounds()
	return change.Unix()
}

// ianaLocation loads an IANA time zone. It returns nil for an unknown name, and for names that mean the local zone of the
// machine that runs Terraform.
func ianaLocation(name string) *time.Location {
	location, err := time.LoadLocation(name)
	if err != nil || name == "" || name == "Local" || name == "localtime" {
		return nil
	}
	return location
}
