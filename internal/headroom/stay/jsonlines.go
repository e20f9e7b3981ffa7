package stay

import (
	"fmt"
	"strings"

	"github.com/tidwall/gjson"
)

// readJSONLines returns a stay for every arrival in a JSON Lines log. It uses gjson, which reads a line without
// allocating, because the text of a million events already takes 200 MB.
func readJSONLines(log Log, times *timeline) ([]Stay, error) {
	var keys []string
	line := 0
	for text := range strings.Lines(log.Text) {
		line++
		if text = trimText(text); text == "" {
			continue
		}
		if text[0] != '{' || !gjson.Valid(text) {
			return nil, fmt.Errorf("%s, which is not a whole JSON object. Put one object on each line, as jq -c does, and remove other lines", &cell{line, text})
		}
		object := gjson.Parse(text)
		what, when := readEvent(object, keys)
		arrived, err := what.isArrival(line)
		if err != nil {
			return nil, err
		}
		if !arrived {
			continue
		}
		if keys == nil {
			if keys, err = timeKeys(object, line, log.TimeColumn, times.timeParser); err != nil {
				return nil, err
			}
			_, when = readEvent(object, keys)
		}
		if when == "" {
			return nil, fmt.Errorf("line %d has no time under %s. Fill it in, or remove the line", line, quoteAll(keys))
		}
		if err := times.add(line, when); err != nil {
			return nil, err
		}
	}
	return times.stays()
}

// readEvent returns the object's event fields and the text of its time, which is stored under keys.
func readEvent(object gjson.Result, keys []string) (what event, when string) {
	var parts [2]string
	object.ForEach(func(key, value gjson.Result) bool {
		if field := what.field(key.Str); field != nil {
			*field = value.Str
		}
		for i := range keys {
			if key.Str == keys[i] {
				parts[i] = value.String()
			}
		}
		return true
	})
	return what, column{split: len(keys) > 1}.in(parts[:])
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
