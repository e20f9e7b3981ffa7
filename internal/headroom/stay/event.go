package stay

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// A field is something besides its time that a row of CSV, or a line of JSON, can say about a user.
type field int

const (
	ignored field = iota
	jupyterSchema
	binderSchema
	action
	status
	userName
	serverName
	endDate
	endTime
	length
	cpu
	memory
	fieldCount
)

// fieldNames match the names of each field's columns, in lower case and with only their letters and digits.
var fieldNames = [fieldCount]*regexp.Regexp{
	action:     regexp.MustCompile(`^action$`),
	status:     regexp.MustCompile(`^status$`),
	userName:   regexp.MustCompile(`^user(name|id)?$`),
	serverName: regexp.MustCompile(`^server(name)?$`),
	endDate:    regexp.MustCompile(`^(end|stop)date$`),
	endTime:    regexp.MustCompile(`^(session)?(end|ended|stop|stopped|finish|finished|departure|departed|logout)(at|time|datetime|timestamp)?(utc)?$`),
	length:     regexp.MustCompile(`^(?:(?:session)?duration|sessionlength|stay|elapsed)(?:in)?(|ms|s|secs?|seconds|m|mins?|minutes|h|hrs?|hours)$|^(?:session)?(seconds|minutes|hours)$`),
	cpu:        regexp.MustCompile(`^(cpus?|cores)(requests?|guarantee)?$`),
	memory:     regexp.MustCompile(`^(mem|memory|ram)(requests?|guarantee)?([kmg]i?b?|bytes)?$`),
}

var notInName = regexp.MustCompile(`[^a-z0-9]`)

func plainName(name string) string { return notInName.ReplaceAllString(strings.ToLower(name), "") }

// fieldOf returns what a column or a key with this name holds.
func fieldOf(name string) field {
	return field(max(0, slices.IndexFunc(fieldNames[:], func(names *regexp.Regexp) bool { return names != nil && names.MatchString(plainName(name)) })))
}

// An event is one row's fields. A reader uses the same one for every row, because it remembers what each name means.
type event struct {
	values [fieldCount]string
	// lengthName is the name of the column of lengths, and lengthUnit is the unit in that name, if it has one.
	lengthName, lengthUnit string
	fields                 map[string]field
	// pointsMayGroup is true for semicolons, which spreadsheets use where 4.012 is about four thousand.
	pointsMayGroup bool
}

func newEvent() *event {
	return &event{fields: map[string]field{"__schema__": jupyterSchema, "schema": binderSchema}}
}

// set takes the value of a column or a key.
func (e *event) set(name, value string) {
	meaning, known := e.fields[name]
	if !known {
		if meaning = fieldOf(name); meaning == length && e.lengthName == "" {
			e.lengthName, e.lengthUnit = name, strings.Join(fieldNames[length].FindStringSubmatch(plainName(name))[1:], "")
		} else if meaning == length {
			meaning = ignored
		}
		e.fields[name] = meaning
	}
	e.values[meaning] = value
}

// kind returns what the event is. line is used in errors.
func (e *event) kind(line int) (kind, error) {
	// either refuses a third value, which could be a misspelt arrival.
	either := func(of field, name, arrival, other string, otherKind kind) (kind, error) {
		switch strings.ToLower(trimText(e.values[of])) {
		case arrival:
			return started, nil
		case other:
			return otherKind, nil
		default:
			return unrelated, fmt.Errorf("line %d has an unknown %s. Make it %q or %q, or remove the line", line, name, arrival, other)
		}
	}
	switch {
	// JupyterHub 5 renamed the schema, but kept its last part.
	case strings.HasSuffix(e.values[jupyterSchema], "/server-action"):
		return either(action, "action", "start", "stop", stopped)
	case e.values[binderSchema] == binderPrefix+"launch":
		return either(status, "status", "success", "failure", unrelated)
	case e.values[jupyterSchema] != "" || strings.HasPrefix(e.values[binderSchema], binderPrefix):
		return unrelated, nil
	// An exported log may have the action column without the schema column.
	case strings.EqualFold(trimText(e.values[action]), "stop"):
		return stopped, nil
	}
	return started, nil
}

const binderPrefix = "binderhub.jupyter.org/"

// addEvent adds a row. date and clock are the parts of its time, and clock is empty if they share a column.
func (t *timeline) addEvent(line int, date, clock string, e *event) error {
	what, err := e.kind(line)
	if err != nil || what == unrelated || what == stopped && t.startsOnly {
		return err
	}
	next := entry{kind: what, user: t.userKey(e.values[userName], e.values[serverName])}
	when := strings.TrimSpace(date + " " + clock)
	if what == stopped || t.startsOnly {
		return t.add(line, when, next)
	}
	if next.requests, err = t.requestsOf(line, e.values[cpu], e.values[memory]); err != nil {
		return err
	}
	end := strings.TrimSpace(e.values[endDate] + " " + e.values[endTime])
	if end == "" {
		if next.length, err = e.lengthOfStay(line); err != nil {
			return err
		}
		return t.add(line, when, next)
	}
	if isClock := len(end) <= len("12:00:00 PM") && strings.Contains(end, ":"); isClock && clock != "" {
		end = date + " " + end
	}
	if err := t.add(line, when, next); err != nil {
		return err
	}
	return t.add(line, end, entry{kind: ended})
}
