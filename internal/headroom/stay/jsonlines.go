package stay

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tidwall/gjson"
)

// readJSONLines reads a log with an event on each line. It uses gjson, which reads a line without allocating, because the
// text of a million events already takes 200 MB.
func readJSONLines(log Log, times *timeline) error {
	var keys []string
	what, line := newEvent(), 0
	for text := range strings.Lines(log.Text) {
		line++
		if text = trimText(text); text == "" {
			continue
		}
		if text[0] != '{' || !gjson.Valid(text) {
			return fmt.Errorf("line %d is not a whole JSON object. Put one object on each line, as jq -c does, and remove other lines", line)
		}
		object := gjson.Parse(text)
		when := readEvent(object, keys, what)
		kind, err := what.kind(line)
		if err != nil {
			return err
		}
		if kind == unrelated {
			continue
		}
		if keys == nil {
			if keys, err = timeKeys(object, line, log.TimeColumn, times.timeParser); err != nil {
				return err
			}
			when = readEvent(object, keys, what)
		}
		if when == [2]string{} {
			return fmt.Errorf("line %d has no time under %s. Fill it in, or remove the line", line, quoteName(keys[0], "the key that has the first event's time"))
		}
		if err := times.addEvent(line, when[0], when[1], what); err != nil {
			return err
		}
	}
	return nil
}

// readEvent puts the object's fields into the event, and returns the parts of its time, which are stored under keys.
func readEvent(object gjson.Result, keys []string, what *event) (when [2]string) {
	clear(what.values[:])
	object.ForEach(func(key, value gjson.Result) bool {
		if i := slices.Index(keys, key.Str); i >= 0 {
			when[i] = trimText(value.String())
		} else {
			what.set(key.Str, value.String())
		}
		return true
	})
	return when
}

// timeKeys returns the key that holds the time, or two keys if the date and the time of day are separate.
func timeKeys(object gjson.Result, line int, wanted string, parser *timeParser) ([]string, error) {
	var names, values []string
	object.ForEach(func(key, value gjson.Result) bool {
		names, values = append(names, key.Str), append(values, value.String())
		return true
	})
	when, err := parser.chooseColumn(names, values, line, wanted)
	if err != nil {
		return nil, err
	}
	if when.split {
		return names[when.index : when.index+2], nil
	}
	return names[when.index : when.index+1], nil
}
