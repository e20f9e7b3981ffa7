package timetable

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	ics "github.com/arran4/golang-ical"
)

// A calendarReader reads the events of one pool from a calendar. It does not parse the times or rules of other events, so
// mistakes in those are not reported. An event that cannot be read is skipped, and the others are used.
//
// No error or warning quotes the calendar, or a library's message about it. Its text can name students, and the messages
// reach Events, logs and the output of pipelines. They give an event's time, the property and the cause instead.
type calendarReader struct {
	timetable *Timetable
	counts    *countReader
	zones     *calendarZones
	// mistakeBudget is for finding the ends of skipped events, which must not use up what remains for the others.
	remaining, mistakeBudget *budget
	// positions counts the events from 1, in the order of the file.
	positions map[*ics.ComponentBase]int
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
	remaining := new(budget(maxOccurrences))
	reader := calendarReader{t, counts, newCalendarZones(calendar, zoneOf(t.location), remaining), remaining, new(budget(maxOccurrences)), map[*ics.ComponentBase]int{}}
	for i, event := range calendar.Events() {
		reader.positions[&event.ComponentBase] = i + 1
	}
	for _, group := range groupEvents(calendar) {
		if err := reader.readEventGroup(group); err != nil {
			return err
		}
	}
	if !counts.found {
		message := missingKeyWarning(key, counts.hasOtherKeys)
		t.mistakes[message] = Mistake{Message: message, Over: never}
	}
	return nil
}

func missingKeyWarning(key string, hasOtherKeys bool) string {
	warning := fmt.Sprintf(`schedule.calendar_ics has no event with a description line like "%s: 120", so it never raises the pool; add such lines`, key)
	if !hasOtherKeys {
		return warning + ", and export the calendar with full details"
	}
	return warning + ", or set calendar_key to the other key that its descriptions have"
}

// readEventGroup adds a recurring event and its edited occurrences to the timetable, except for those that are cancelled.
func (r calendarReader) readEventGroup(group *eventGroup) error {
	for _, original := range group.originals {
		if isCancelled(original) {
			continue
		}
		if err := r.readEvent(original, original, group.edits); err != nil {
			return err
		}
	}
	if len(group.originals) > 0 && isCancelled(group.originals[0]) {
		return nil
	}
	for _, edit := range group.edits {
		if isCancelled(edit) {
			continue
		}
		// Outlook leaves the description out of an edited occurrence unless that changed too.
		described := edit
		if len(group.originals) > 0 && !hasDescription(edit) {
			described = group.originals[0]
		}
		if err := r.readEvent(edit, described, nil); err != nil {
			return err
		}
	}
	return nil
}

// readEvent is like addEvent, but reports an event's mistake instead of returning it. Its only error is about a limit of the whole calendar.
func (r calendarReader) readEvent(event, described *ics.ComponentBase, edits []*ics.ComponentBase) error {
	err := r.addEvent(event, described, edits)
	if errors.Is(err, errTooManyOccurrences) {
		return eventError(r.nameOf(event), err)
	}
	if err != nil {
		r.report(event, r.overBy(event), err)
	}
	return nil
}

// addEvent adds one event to the timetable. It takes the times from event and the count from described, and leaves out
// the occurrences that edits replace.
func (r calendarReader) addEvent(event, described *ics.ComponentBase, edits []*ics.ComponentBase) error {
	if flaw := valueOf(event, flawProperty); flaw != "" {
		return errors.New(flaw)
	}
	asked, found, err := r.counts.read(plainText(markupOf(described)))
	if err != nil {
		return err
	}
	if !found {
		if r.counts.mentionedIn(markupOf(described)) || r.counts.mentionedIn(valueOf(event, ics.ComponentPropertySummary)) {
			return fmt.Errorf(`its count is ignored because it is in the title or in the middle of a line; write it like "%s: 120", on a line of its own in the description`, r.counts.key)
		}
		return nil
	}
	s, err := readSeries(event, r.zones, r.remaining)
	if err != nil {
		return err
	}
	if err := r.remaining.spend(int64(len(edits))); err != nil {
		return err
	}
	for _, edit := range edits {
		// The series stays as it is if it is not clear which of its occurrences an edit replaces.
		if err := s.exclude(readReplaced(edit, r.zones, r.zones.floatingFor(s.start))); err != nil {
			r.report(edit, r.overBy(event), err)
		}
	}
	if s.length == (length{}) {
		r.report(event, r.overBy(event), errors.New("it has no duration, so it never raises the pool; give it an end after its start"))
	}
	s.name, s.room = r.nameOf(event), asked
	r.timetable.noteTotal(fmt.Sprintf("schedule.calendar_ics has the event %s, whose count is a total", s.name), asked)
	r.timetable.calendar = append(r.timetable.calendar, s)
	return nil
}

func eventError(name string, err error) error {
	return fmt.Errorf("schedule.calendar_ics has the event %s: %w", name, err)
}

// nameOf tells a user where to find an event: at its start, or else by its position in the file.
func (r calendarReader) nameOf(event *ics.ComponentBase) string {
	switch parsed, err := parseDateTime(valueOf(event, ics.ComponentPropertyDtStart), nil); {
	case err != nil:
		return fmt.Sprintf("at position %d in the file", r.positions[event])
	case parsed.isDate:
		return parsed.wall.asUTC().Format("of 2006-01-02")
	case parsed.isUTC:
		return parsed.wall.asUTC().Format("of 2006-01-02 15:04 UTC")
	default:
		return parsed.wall.asUTC().Format("of 2006-01-02 15:04")
	}
}

func isCancelled(event *ics.ComponentBase) bool {
	status := strings.ToUpper(valueOf(event, ics.ComponentPropertyStatus))
	return status == "CANCELLED" || status == "CANCELED"
}

// An eventGroup holds the events that share a UID: a series, and those of its occurrences that were moved, edited or
// cancelled.
type eventGroup struct {
	// originals are the events without a RECURRENCE-ID, and edits are those with one. A group has several originals if a
	// hand-written file reuses a UID.
	originals, edits []*ics.ComponentBase
}

// groupEvents groups a calendar's events by UID, in the order of the file. It drops revisions that a higher SEQUENCE has
// replaced.
func groupEvents(calendar *ics.Calendar) []*eventGroup {
	events := calendar.Events()
	latest := map[identity]int{}
	for _, event := range events {
		id, sequence := revisionOf(&event.ComponentBase)
		latest[id] = max(latest[id], sequence)
	}
	var all []*eventGroup
	byUID := map[string]*eventGroup{}
	for _, event := range events {
		id, sequence := revisionOf(&event.ComponentBase)
		if id.uid != "" && sequence < latest[id] {
			continue
		}
		group := byUID[id.uid]
		if group == nil || id.uid == "" {
			group = &eventGroup{}
			byUID[id.uid] = group
			all = append(all, group)
		}
		if id.occurrence == "" {
			group.originals = append(group.originals, &event.ComponentBase)
		} else {
			group.edits = append(group.edits, &event.ComponentBase)
		}
	}
	return all
}

// An identity is what all revisions of one event have in common: the UID and the RECURRENCE-ID.
type identity struct{ uid, occurrence string }

func revisionOf(event *ics.ComponentBase) (id identity, sequence int) {
	id = identity{valueOf(event, ics.ComponentPropertyUniqueId), valueOf(event, ics.ComponentPropertyRecurrenceId)}
	sequence, _ = strconv.Atoi(valueOf(event, ics.ComponentPropertySequence)) // It is zero if it is missing or no number.
	return id, max(sequence, 0)
}
