package timetable

import (
	"strconv"

	ics "github.com/arran4/golang-ical"
)

// A family is the events that share a UID: a series, and its occurrences that were moved, edited or cancelled.
type family struct {
	// There are several originals where a hand-written file reuses a UID.
	originals, edits []*ics.ComponentBase
}

// families keeps the file's order, and drops the revisions that a higher SEQUENCE has replaced.
func families(calendar *ics.Calendar) []*family {
	events := calendar.Events()
	latest := map[identity]int{}
	for _, event := range events {
		id, sequence := revisionOf(&event.ComponentBase)
		latest[id] = max(latest[id], sequence)
	}
	var all []*family
	byUID := map[string]*family{}
	for _, event := range events {
		id, sequence := revisionOf(&event.ComponentBase)
		if id.uid != "" && sequence < latest[id] {
			continue
		}
		f := byUID[id.uid]
		if f == nil || id.uid == "" {
			f = &family{}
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

type identity struct{ uid, occurrence string }

func revisionOf(event *ics.ComponentBase) (id identity, sequence int) {
	id = identity{valueOf(event, ics.ComponentPropertyUniqueId), valueOf(event, ics.ComponentPropertyRecurrenceId)}
	sequence, err := strconv.Atoi(valueOf(event, ics.ComponentPropertySequence))
	if err != nil {
		return id, 0
	}
	return id, max(sequence, 0)
}
