package timetable

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	ics "github.com/arran4/golang-ical"
)

// propertiesRead lists the properties that are parsed. All others are skipped, so that a malformed attendee or location
// does not fail a plan.
var propertiesRead = []string{
	"BEGIN", "END", "UID", "SEQUENCE", "SUMMARY", "DESCRIPTION", "X-ALT-DESC", "STATUS", "DTSTART", "DTEND", "DURATION",
	"RRULE", "RDATE", "EXRULE", "EXDATE", "RECURRENCE-ID", "TZID", "TZOFFSETFROM", "TZOFFSETTO",
}

var (
	propertyName  = regexp.MustCompile(`^([\w.-]+)[:;]`)
	componentName = regexp.MustCompile(`(?i)^(V[A-Z]+|X-[\w-]+|STANDARD|DAYLIGHT|AVAILABLE|PARTICIPANT)$`)
)

// flawProperty takes the place of a line in an event that cannot be read, and says why. It is not in propertiesRead, so
// it never comes from the file.
const flawProperty ics.ComponentProperty = "X-HEADROOM-FLAW"

const exportAgain = "export the calendar again"

// parseICalendar parses the text of an .ics file. Its errors continue a sentence that begins with the attribute's name.
func parseICalendar(text, key string) (*ics.Calendar, error) {
	if len(text) > maxCalendarBytes {
		return nil, fmt.Errorf("is %d bytes long: the limit is %d MiB; export a shorter range of dates, or keep the pool's events in a calendar of their own",
			len(text), maxCalendarBytes>>20)
	}
	text = strings.TrimSpace(strings.TrimPrefix(text, "\ufeff"))
	const opening = "BEGIN:VCALENDAR"
	// The error does not quote the text, because the text may be the secret URL of a private calendar.
	if !strings.EqualFold(text[:min(len(text), len(opening))], opening) {
		return nil, errors.New(`does not start with BEGIN:VCALENDAR: it takes the text of an .ics file, not a path or an address; write file("calendar.ics")`)
	}
	if !strings.Contains(text, "\n") {
		return nil, errors.New("is all one line: lines must end in LF or CRLF; save it with those, or " + exportAgain)
	}
	lines := lineFilter{key: key}
	calendar, err := ics.ParseCalendarWithOptions(strings.NewReader(withoutPadding(text)),
		ics.WithPropertyParser(lines.parse), ics.WithUnknownPropertyHandler(ics.AcceptUnknownPropertyHandler))
	switch {
	case lines.lineErr != nil:
		return nil, lines.lineErr
	case err != nil:
		return nil, errors.New("is incomplete, or has a BEGIN without its END; " + exportAgain)
	case !lines.ended:
		return nil, errors.New("is incomplete: it does not end with END:VCALENDAR; " + exportAgain)
	}
	return calendar, nil
}

// withoutPadding removes the spaces that an editor or a copy has added to the end of every line, as the first line shows.
// Other spaces at the end of a line stay, because a line may be folded after one.
func withoutPadding(text string) string {
	first, _, _ := strings.Cut(text, "\n")
	padded := first[len(strings.TrimRight(first, " \t\r")):]
	if strings.Trim(padded, "\r") == "" {
		return text
	}
	return strings.ReplaceAll(text, padded+"\n", "\n")
}

// A lineFilter receives each unfolded line from the iCalendar library, and decides whether the line is parsed, skipped or
// rejected.
type lineFilter struct {
	key          string
	begun, ended bool
	events       int
	// inEvent is set between an event's BEGIN and END.
	inEvent bool
	// previous is the name of the last property that was parsed.
	previous string
	// lineErr is the error that stopped the library. It is kept here because the library would add a line number that
	// ignores folding.
	lineErr error
}

func (f *lineFilter) parse(line ics.ContentLine) (*ics.BaseProperty, error) {
	property, flaw := f.property(string(line))
	switch {
	case flaw != "" && f.inEvent:
		return &ics.BaseProperty{IANAToken: string(flawProperty), Value: flaw}, nil
	case flaw != "":
		f.lineErr = fmt.Errorf("has a mistake outside its events: %s", flaw)
		return nil, f.lineErr
	case property == nil:
		return nil, nil
	}
	f.previous = property.IANAToken
	if !isBoundary(f.previous) {
		return property, nil
	}
	property.Value = strings.ToUpper(strings.TrimSpace(property.Value))
	switch property.IANAToken + ":" + property.Value {
	// Files that were joined end to end are read as one calendar.
	case "END:VCALENDAR":
		f.ended = true
		return nil, nil
	case "BEGIN:VCALENDAR":
		if f.begun {
			f.ended = false
			return nil, nil
		}
		f.begun = true
	case "END:VEVENT":
		f.inEvent = false
	case "BEGIN:VEVENT":
		f.inEvent = true
		f.events++
		if f.events > maxEvents {
			f.lineErr = fmt.Errorf("has more than %d events; export a shorter range of dates", maxEvents)
		}
	}
	return property, f.lineErr
}

func isBoundary(name string) bool { return name == "BEGIN" || name == "END" }

// property parses one line. It returns nil for a line that is not needed, and also the flaw for one that is rejected.
func (f *lineFilter) property(line string) (property *ics.BaseProperty, flaw string) {
	line = strings.TrimPrefix(line, "\ufeff")
	if strings.TrimSpace(line) == "" {
		return nil, ""
	}
	match := propertyName.FindStringSubmatch(line)
	if match == nil || f.isStrayText(match[1], line[len(match[0]):]) {
		return nil, fmt.Sprintf(`a line after %s is not an iCalendar property; write a line break in a description as \n, or %s`, f.previous, exportAgain)
	}
	name := strings.ToUpper(match[1])
	if !slices.Contains(propertiesRead, name) {
		return nil, ""
	}
	property, err := ics.ParseProperty(ics.ContentLine(name + line[len(match[1]):]))
	if err != nil {
		return nil, fmt.Sprintf("a %s line cannot be read; %s", name, exportAgain)
	}
	return property, ""
}

// isStrayText recognises a line of a description that only looks like a property. A count would otherwise be skipped as an
// unknown property, and a line such as "End: noon" would end the event.
func (f *lineFilter) isStrayText(name, value string) bool {
	if upper := strings.ToUpper(name); isBoundary(upper) {
		return !componentName.MatchString(strings.TrimSpace(value))
	} else if name == upper && !strings.HasPrefix(value, " ") {
		return false
	}
	return strings.EqualFold(name, f.key)
}

// valueOf returns the value of a property, or the empty string if the component does not have it.
func valueOf(component *ics.ComponentBase, name ics.ComponentProperty) string {
	if property := component.GetProperty(name); property != nil {
		return strings.TrimSpace(property.Value)
	}
	return ""
}

func parameterOf(property *ics.IANAProperty, name string) string {
	for candidate, values := range property.ICalParameters {
		if strings.EqualFold(candidate, name) {
			// The library splits an unquoted zone name such as "Amsterdam, Berlin".
			return strings.TrimSpace(strings.Join(values, ","))
		}
	}
	return ""
}
