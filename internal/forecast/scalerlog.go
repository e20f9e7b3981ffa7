package forecast

import (
	"errors"
	"fmt"
	"strings"

	"github.com/tidwall/gjson"
)

// arrivalSchema marks the lines in which the scaler logs an arrival. Its other lines are for people.
const arrivalSchema = "headroom.tf/arrival"

// isScalerLog also recognises a log with no arrival, each of whose lines would otherwise be read as one.
func isScalerLog(text string) bool {
	return strings.Contains(text, `"`+arrivalSchema+`"`) || strings.Contains(text[:min(len(text), maxLeadingBytes)], `"level":"INFO","msg":"Scaled"`)
}

// readScalerLog adds the time of every arrival in the scaler's log to times.
func readScalerLog(log Log, times *timeline) error {
	line, firstPool := 0, ""
	for text := range strings.Lines(log.Text) {
		line++
		if !strings.Contains(text, arrivalSchema) {
			continue
		}
		// kubectl can put the pod's name and a time before each line.
		object := text[max(0, strings.Index(text, "{")):]
		if !gjson.Valid(object) {
			return fmt.Errorf("%s, which is not a whole JSON object. Remove the line", &cell{line, trimText(text)})
		}
		if format := gjson.Get(object, "format").Int(); format != 1 {
			return fmt.Errorf("line %d has format %d, and this version reads format 1. Upgrade the provider", line, format)
		}
		pool := gjson.Get(object, "pool").Str
		if firstPool == "" {
			firstPool = pool
		}
		// A user who could run in two pools is logged for both, so the pools' arrivals cannot be added up.
		if pool != firstPool {
			return fmt.Errorf(`it has the arrivals of the pool %s and, on line %d, of %s. Keep one pool's lines, as grep '"pool":"NAME"' does`, quote(firstPool), line, quote(pool))
		}
		if err := times.add(line, gjson.Get(object, "time").Str); err != nil {
			return err
		}
	}
	if firstPool == "" {
		return errors.New("it is the scaler's log, but has no arrival. Give a longer log, from the pod that is the leader")
	}
	return nil
}
