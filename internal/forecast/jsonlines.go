package forecast

import (
	"fmt"
	"strings"

	"github.com/tidwall/gjson"
)

// readJSONLines uses gjson because it walks a line without allocating, and a million events are 200 MB already.
func readJSONLines(log Log, times *timeline) error {
	var keys []string
	line := 0
	for text := range strings.Lines(log.Text) {
		line++
		if text = tidy(text); text == "" {
			continue
		}
		if text[0] != '{' || !gjson.Valid(text) {
			return fmt.Errorf("%s, which is not a whole JSON object. Put one object on each line, as jq -c does, and remove other lines", &cell{line, text})
		}
		object := gjson.Parse(text)
		what, when := readEvent(object, keys)
		arrived, err := what.isArrival(line)
		if err != nil {
			return err
		}
		if !arrived {
			continue
		}
		if keys == nil {
			if keys, err = timeKeys(object, line, log.TimeColumn, times.timeParser); err != nil {
				return err
			}
			_, when = readEvent(object, keys)
		}
		if when == "" {
			return fmt.Errorf("line %d has no time under %s. Fill it in, or remove the line", line, quoteAll(keys))
		}
		if err := times.add(line, when); err != nil {
			return err
		}
	}
	return nil
}

// readEvent returns what happened, and the text under the keys of the time.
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

// timeKeys returns the key of the time, or those of the date and the time of day.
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
