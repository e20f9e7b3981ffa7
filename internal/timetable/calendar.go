package timetable

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	ics "github.com/arran4/golang-ical"
)

// A calendarReader reads the events of one pool from a calendar. It does not parse the times or rules of other events, so
// mistakes in those cause no error.
type calendarReader struct {
	timetable *Timetable
	counts    *countReader
	zones     *calendarZones
	remaining *budget
}

// CheckCalendarKey returns an error if a calendar could not have lines with this key. Parse checks that only if it is
// given a calendar.
func CheckCalendarKey(key string) error {
	if key = strings.TrimSpace(key); key == "" || strings.ContainsAny(key, ":\r\n") {
		return fmt.Errorf(`schedule.calendar_key is %q: it must be a name with no colon; give "users" to read lines like "users: 120"`, key)
	}
	return nil
}

func (t *Timetable) addCalendar(text, key string) error {
	if err := CheckCalendarKey(key); err != nil {
		return err
	}
	key = strings.TrimSpace(key)
	calendar, err := parseICalendar(text, key)
	if err != nil {
		return fmt.Errorf("schedule.calendar_ics %w", err)
	}
	counts, err := newCountReader(key)
	if err != nil {
		return fmt.Errorf("schedule.calendar_key is %s: %w; give a plain name", excerpt(key), err)
	}
	remaining := budget(maxOccurrences)
	reader := calendarReader{t, counts, newCalendarZones(calendar, zoneOf(t.location), &remaining), &remaining}
	for _, f := range groupEvents(calendar) {
		if err := reader.readEventGroup(f); err != nil {
			return err
		}
	}
	if !counts.found {
		t.warn(missingKeyWarning(key, slices.Sorted(maps.Keys(counts.otherKeys))))
	}
	return nil
}

func missingKeyWarning(key string, otherKeys []string) string {
	warning := fmt.Sprintf(`schedule.calendar_ics has no event with a description line like "%s: 120", so it never raises the pool; add such lines`, key)
	if len(otherKeys) == 0 {
		return warning + ", and export the calendar with full details"
	}
	return warning + ", or set calendar_key to a key that it has, such as " + strings.Join(otherKeys[:min(len(otherKeys), maxListed)], ", ")
}

// readEventGroup adds a recurring event and its edited occurrences to the timetable, except for those that are cancelled.
func (r calendarReader) readEventGroup(f *eventGroup) error {
	for _, original := range f.originals {
		if isCancelled(original) {
			continue
		}
		if err := r.readEvent(original, original, f.edits); err != nil {
			return err
		}
	}
	if len(f.originals) > 0 && isCancelled(f.originals[0]) {
		return nil
	}
	for _, edit := range f.edits {
		if isCancelled(edit) {
			continue
		}
		// Outlook leaves the description out of an edited occurrence unless that changed too.
		described := edit
		if len(f.originals) > 0 && !hasDescription(edit) {
			described = f.originals[0]
		}
		if err := r.readEvent(edit, described, nil); err != nil {
			return err
		}
	}
	return nil
}

// readEvent adds one event to the timetable. It takes the times from event and the count from described, and leaves out
// the occurrences that edits replace.
func (r calendarReader) readEvent(event, described *ics.ComponentBase, edits []*ics.ComponentBase) error {
	name := eventName(event)
	description := descriptionOf(described)
	asked, found, err := r.counts.read(description)
	if err != nil {
		return eventError(name, err)
	}
	if !found {
		if r.counts.mentionedIn(description) || r.counts.mentionedIn(valueOf(event, ics.ComponentPropertySummary)) {
			r.warn(name, fmt.Sprintf(`its count is ignored because it is in the title or in the middle of a line; write it like "%s: 120", on a line of its own in the description`, r.counts.key))
		}
		return nil
	}
	s, err := readSeries(event, edits, r.zones, r.remaining)
	if err != nil {
		return eventError(name, err)
	}
	if s.length == (length{}) {
		r.warn(name, "it has no duration, so it never raises the pool; give it an end after its start")
	}
	s.name, s.room = name, asked
	r.timetable.noteTotal(fmt.Sprintf("schedule.calendar_ics has the event %s, whose count is a total", name), asked)
	r.timetable.calendar = append(r.timetable.calendar, s)
	return nil
}

func (r calendarReader) warn(name, warning string) {
	r.timetable.warn(eventError(name, errors.New(warning)).Error())
}

func eventError(name string, err error) error {
	return fmt.Errorf("schedule.calendar_ics has the event %s: %w", name, err)
}

// eventName returns the event's title and date, by which a user can find it in a calendar application.
func eventName(event *ics.ComponentBase) string {
	name := excerpt(cmp.Or(valueOf(event, ics.ComponentPropertySummary), valueOf(event, ics.ComponentPropertyUniqueId), "(no title)"))
	if start, err := parseDateTime(valueOf(event, ics.ComponentPropertyDtStart), nil); err == nil {
		name += " of " + start.wall.asUTC().Format(time.DateOnly)
	}
	return name
}

func isCancelled(event *ics.ComponentBase) bool {
	status := strings.ToUpper(valueOf(event, ics.ComponentPropertyStatus))
	return status == "CANCELLED" || status == "CANCELED"
}
