// Package timetable turns weekly windows, dated events and an iCalendar file into a pool's size over time.
// It never reads the clock.
package timetable

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"time"

	ics "github.com/arran4/golang-ical"
	corev1 "k8s.io/api/core/v1"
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
	// mistakes is indexed by the message.
	mistakes map[string]Mistake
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
	t := &Timetable{location: location, leadTime: int64(schedule.LeadTime / time.Second), namespaces: map[string]bool{}, mistakes: map[string]Mistake{}}
	if err := cmp.Or(t.addWindows(schedule.Windows), t.addEvents(schedule.Events)); err != nil {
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

// Warnings returns messages about windows and events that are valid but probably a mistake. Mistakes does so for the calendar.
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
	if location := ics.WindowsTimezoneToIANA(name); location != nil {
		return nil, fmt.Errorf("schedule.time_zone is %q: that is a Windows name; give the IANA name, such as %q", name, location)
	}
	return nil, fmt.Errorf(`schedule.time_zone is %q: there is no such zone; give an IANA name such as "Europe/London" or "America/Los_Angeles"`, name)
}

var namespaceName = regexp.MustCompile(`^[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?$`)

// room is what a window or an event asks for: either a number of spare replicas, or room for a number of users in total.
type room struct {
	replicas, users int32
	// namespaces limits which users count towards the total. If it is empty, all of them count.
	namespaces []string
	// requests is the size of those users, if the window or event gives it.
	requests corev1.ResourceList
}

func (r room) equal(other room) bool {
	return r.replicas == other.replicas && r.users == other.users && slices.Equal(r.namespaces, other.namespaces)
}

// addRoom validates the room that the window or event with the given attribute path asks for, and notes any total.
func (t *Timetable) addRoom(attribute string, r room) error {
	switch {
	case r.replicas < 0 || r.replicas > maxReplicas:
		return fmt.Errorf("%s.replicas is %d: it is out of range; give a number from 0 to %d", attribute, r.replicas, maxReplicas)
	case r.users < 0 || r.users > maxReplicas:
		return fmt.Errorf("%s.users is %d: it is out of range; give a number from 1 to %d", attribute, r.users, maxReplicas)
	case r.users > 0 && r.replicas > 0:
		return fmt.Errorf("%s.users is set together with replicas: users is a total, and replicas is a number that stays spare; keep one of them", attribute)
	case r.users == 0 && len(r.namespaces) > 0:
		return fmt.Errorf("%s.namespaces is set without users: it says whose arrivals count towards users; give users in place of replicas, or remove namespaces", attribute)
	case r.users == 0 && r.requests != nil:
		return fmt.Errorf("%s.user_pod is set without users: it gives the size of those users; give users in place of replicas, or remove user_pod", attribute)
	case len(r.namespaces) > maxNamespaces:
		return fmt.Errorf("%s.namespaces has %d namespaces: the limit is %d; remove namespaces to count the users of all of them", attribute, len(r.namespaces), maxNamespaces)
	case r.users == 0 && r.replicas == 0:
		t.warn(attribute + ".replicas is 0, which changes nothing: a schedule only raises the pool; lower the pool's replicas and schedule the busy hours")
	}
	for i, name := range r.namespaces {
		if !namespaceName.MatchString(name) {
			return fmt.Errorf("%s.namespaces[%d] is %s: that is not the name of a namespace; use up to 63 lowercase letters, digits and hyphens", attribute, i, excerpt(name))
		}
	}
	t.noteTotal(attribute+".users is set", r)
	return nil
}

// noteTotal records that the schedule asks for room in total, if r does. The phrase says where it does so.
func (t *Timetable) noteTotal(phrase string, r room) {
	if r.users > 0 && t.firstTotal == "" {
		t.firstTotal = phrase
	}
	for _, name := range r.namespaces {
		t.namespaces[name] = true
	}
}

// FirstTotal says where the schedule first asks for room in total, in a phrase such as "schedule.windows[2].users is set".
// It returns "" if the schedule only asks for replicas.
func (t *Timetable) FirstTotal() string { return t.firstTotal }

// Namespaces returns every namespace that a window or an event names, sorted.
func (t *Timetable) Namespaces() []string { return slices.Sorted(maps.Keys(t.namespaces)) }
