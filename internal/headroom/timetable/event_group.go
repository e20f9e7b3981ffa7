package timetable

import (
	"strconv"

	ics "github.com/arran4/golang-ical"
)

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
		f := byUID[id.uid]
		if f == nil || id.uid == "" {
			f = &eventGroup{}
			byUID[id.uid] = f
			all = append(all, f)
		}
		if id.occurrence == "" {
			f.originals = append(f.originals, &event.ComponentBase)
		} else {
			f.edits = append(f.edits, &event.ComponentBase)
		}
	}
	return all
}

// An identity is what all revisions of one event have in common: the UID and the RECURRENCE-ID.
type identity struct{ uid, occurrence string }

func revisionOf(event *ics.ComponentBase) (id identity, sequence int) {
	id = identity{valueOf(event, ics.ComponentPropertyUniqueId), valueOf(event, ics.ComponentPropertyRecurrenceId)}
	sequence, err := strconv.Atoi(valueOf(event, ics.ComponentPropertySequence))
	if err != nil {
		return id, 0
	}
	return id, max(sequence, 0)
}
