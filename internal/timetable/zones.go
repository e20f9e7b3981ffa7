package timetable

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"sort"
	"time"

	ics "github.com/arran4/golang-ical"
)

// lastClockChange is the instant up to which clock changes are computed for zones that a calendar defines itself.
var lastClockChange = time.Date(2200, time.January, 1, 0, 0, 0, 0, time.UTC).Unix()

// calendarZones resolves the TZIDs of one calendar.
type calendarZones struct {
	// local is the schedule's zone, for dates and floating times.
	local     zone
	defined   map[string]*ics.VTimezone
	resolved  map[string]zone
	remaining *budget
}

func newCalendarZones(calendar *ics.Calendar, local zone, remaining *budget) *calendarZones {
	zones := &calendarZones{local, map[string]*ics.VTimezone{}, map[string]zone{}, remaining}
	for _, definition := range calendar.Timezones() {
		zones.defined[valueOf(&definition.ComponentBase, ics.ComponentPropertyTzid)] = definition
	}
	return zones
}

func windowsLocation(name string) *time.Location { return ics.WindowsTimezoneToIANA(name) }

// readDateTime parses one value of a property. Dates, and floating times (those with no zone), are read in the zone
// floating.
func (c *calendarZones) readDateTime(property *ics.IANAProperty, value string, floating zone) (dateTime, error) {
	m, err := parseDateTime(value, floating)
	if name := parameterOf(property, "TZID"); err == nil && name != "" && !m.isDate && !m.isUTC {
		m.zone, err = c.named(name)
	}
	if err != nil {
		return m, fmt.Errorf("in %s, %w", property.IANAToken, err)
	}
	return m, nil
}

// floatingFor returns the zone for an event's other times, such as its end, when they do not name one.
func (c *calendarZones) floatingFor(start dateTime) zone {
	if start.isUTC {
		return c.local
	}
	return start.zone
}

// named returns the zone with a TZID. It prefers a known IANA or Windows zone to the file's own definition, which has only
// the rules that applied on the day of the export.
func (c *calendarZones) named(name string) (zone, error) {
	if z, ok := c.resolved[name]; ok {
		return z, nil
	}
	if location := cmp.Or(ianaLocation(name), windowsLocation(name)); location != nil {
		c.resolved[name] = zoneOf(location)
		return c.resolved[name], nil
	}
	definition, ok := c.defined[name]
	if !ok {
		return nil, fmt.Errorf(`the time zone %s is not an IANA or Windows name, and the file does not define it; use one such as "Europe/London"`, excerpt(name))
	}
	z, err := c.define(definition)
	if err != nil {
		return nil, fmt.Errorf("the definition of the time zone %s cannot be read: %w", excerpt(name), err)
	}
	c.resolved[name] = z
	return z, nil
}

type clockChange struct{ at, before, after int64 }

// define builds a zone from a VTIMEZONE. That is the only source for zones such as Outlook's "Customized Time Zone".
func (c *calendarZones) define(definition *ics.VTimezone) (zone, error) {
	var changes []clockChange
	for _, part := range definition.Components {
		var observance *ics.ComponentBase
		switch part := part.(type) {
		case *ics.Standard:
			observance = &part.ComponentBase
		case *ics.Daylight:
			observance = &part.ComponentBase
		default:
			continue
		}
		more, err := c.clockChanges(observance)
		if err != nil {
			return nil, err
		}
		changes = append(changes, more...)
	}
	if len(changes) == 0 {
		return nil, errors.New("it has no offsets; " + exportAgain)
	}
	slices.SortFunc(changes, func(a, b clockChange) int { return cmp.Compare(a.at, b.at) })
	return func(instant int64) int64 {
		next := sort.Search(len(changes), func(i int) bool { return changes[i].at > instant })
		if next == 0 {
			return changes[0].before
		}
		return changes[next-1].after
	}, nil
}

func (c *calendarZones) clockChanges(observance *ics.ComponentBase) ([]clockChange, error) {
	before, err := parseOffset(valueOf(observance, "TZOFFSETFROM"))
	if err != nil {
		return nil, err
	}
	after, err := parseOffset(valueOf(observance, "TZOFFSETTO"))
	if err != nil {
		return nil, err
	}
	// An observance (a STANDARD or DAYLIGHT block) repeats like an event. Its times use the offset from before the change, and
	// it cannot refer to another zone.
	onsets, err := readSeries(observance, nil, &calendarZones{local: fixedZone(before), resolved: map[string]zone{}}, c.remaining)
	if err != nil {
		return nil, err
	}
	var changes []clockChange
	err = onsets.expand(onsets.start.instant(), lastClockChange, c.remaining, func(onset period) {
		changes = append(changes, clockChange{onset.start, before, after})
	})
	return changes, err
}

func parseOffset(value string) (int64, error) {
	for _, layout := range []string{"-0700", "-070000"} {
		if parsed, err := time.Parse(layout, value); err == nil {
			_, offset := parsed.Zone()
			return int64(offset), nil
		}
	}
	return 0, fmt.Errorf("%s is not an offset; write it like -0800", excerpt(value))
}
