package timetable

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
)

var namespaceName = regexp.MustCompile(`^[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?$`)

// room is what a window or an event asks for: either a number of spare replicas, or room for a number of users in total.
type room struct {
	replicas, users int32
	// namespaces limits which users count towards the total. If it is empty, all of them count.
	namespaces []string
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
