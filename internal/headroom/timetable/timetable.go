// Package timetable turns weekly windows, dated events and an iCalendar file into a pool's size over time.
// It never reads the clock.
package timetable

import (
	"errors"
	"fmt"
	"slices"
	"time"
)

// A Schedule is a pool's schedule as the user wrote it.
type Schedule struct {
	// TimeZone is an IANA name, and is required.
	TimeZone string `json:"time_zone"`
	// LeadTime makes every window and event start this much earlier, from 0 to 24 hours. It does not change when they end.
	LeadTime time.Duration `json:"lead_time,omitempty"`
	Windows  []Window      `json:"windows,omitempty"`
	Events   []Event       `json:"events,omitempty"`
	// CalendarICS is the text of an iCalendar file. An event in it counts if its description has
	// a line "<CalendarKey>: <count>", which asks for replicas, or "<CalendarKey>: <count> total", which asks for users.
	CalendarICS string `json:"-"`
	CalendarKey string `json:"calendar_key"`
}

// A Timetable is a parsed and validated Schedule. It is safe for concurrent use.
type Timetable struct {
	location *time.Location
	leadTime int64
	windows  []weeklyWindow
	events   []period
	calendar []*series
	warnings []string
	// firstTotal and namespaces describe the windows and events that ask for room in total.
	firstTotal string
	namespaces map[string]bool
}

// Parse validates everything in a schedule that does not depend on the current date. Its errors start with the name of the
// invalid attribute.
func Parse(schedule Schedule) (*Timetable, error) {
	location, err := parseTimeZone(schedule.TimeZone)
	if err != nil {
		return nil, err
	}
	if schedule.LeadTime < 0 || schedule.LeadTime > maxLeadTime {
		return nil, fmt.Errorf(`schedule.lead_time is %q: it must be from 0 to 24h; give the time that new nodes take, such as "10m"`, schedule.LeadTime)
	}
	t := &Timetable{location: location, leadTime: int64(schedule.LeadTime / time.Second), namespaces: map[string]bool{}}
	if err := t.addWindows(schedule.Windows); err != nil {
		return nil, err
	}
	if err := t.addEvents(schedule.Events); err != nil {
		return nil, err
	}
	if schedule.CalendarICS != "" {
		if err := t.addCalendar(schedule.CalendarICS, schedule.CalendarKey); err != nil {
			return nil, err
		}
	} else if len(t.windows)+len(t.events) == 0 {
		t.warn("schedule has no windows, events or calendar, so the pool stays at replicas; add one, or remove schedule")
	}
	return t, nil
}

// Warnings returns messages about input that is valid but probably a mistake. They do not depend on the current time.
func (t *Timetable) Warnings() []string {
	if len(t.warnings) <= maxListed {
		return slices.Clone(t.warnings)
	}
	rest := fmt.Sprintf("schedule has more warnings than are shown: %d in all", len(t.warnings))
	return append(slices.Clone(t.warnings[:maxListed]), rest)
}

func (t *Timetable) warn(warning string) {
	t.warnings = append(t.warnings, warning)
}

func parseTimeZone(name string) (*time.Location, error) {
	if name == "" {
		return nil, errors.New(`schedule.time_zone is empty: local times need a zone; give an IANA name such as "Europe/London"`)
	}
	if location := ianaLocation(name); location != nil {
		return location, nil
	}
	if location := windowsLocation(name); location != nil {
		return nil, fmt.Errorf("schedule.time_zone is %q: that is a Windows name; give the IANA name, such as %q", name, location)
	}
	return nil, fmt.Errorf(`schedule.time_zone is %q: there is no such zone; give an IANA name such as "Europe/London" or "America/Los_Angeles"`, name)
}
