package stay

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/tidwall/gjson"
	corev1 "k8s.io/api/core/v1"
)

// These schemas mark the lines of the scaler's log that are for programs. Its other lines are for people.
const (
	arrivalSchema   = "headroom.tf/arrival"
	departureSchema = "headroom.tf/departure"
	nodeSchema      = "headroom.tf/node"

	// lineFormat is raised only if a field changes its meaning, because readers ignore the fields that they do not know.
	lineFormat = 1
)

// A scalerLine is one line of the scaler's log. Users keep these logs, so the JSON names never change.
type scalerLine struct {
	Schema string `json:"schema"`
	Format int    `json:"format"`
	Time   string `json:"time"`
	Pool   string `json:"pool"`
	// Arrived and Requests match a departure to its arrival. Users for whom both are equal need not be told apart.
	Arrived     string              `json:"arrived,omitempty"`
	Requests    corev1.ResourceList `json:"requests,omitempty"`
	Allocatable corev1.ResourceList `json:"allocatable,omitempty"`
}

func (l scalerLine) encode() []byte {
	l.Format = lineFormat
	text, _ := json.Marshal(l) // None of its types can fail to marshal.
	return append(text, '\n')
}

func timestamp(seconds int64) string { return time.Unix(seconds, 0).UTC().Format(time.RFC3339) }

// ArrivalLine returns the line of the scaler's log for the start of the stay.
func (s Stay) ArrivalLine(pool string) []byte {
	return scalerLine{Schema: arrivalSchema, Time: timestamp(s.Start), Pool: pool, Requests: s.Requests}.encode()
}

// DepartureLine returns the line of the scaler's log for the end of the stay.
func (s Stay) DepartureLine(pool string) []byte {
	return scalerLine{Schema: departureSchema, Time: timestamp(s.End), Pool: pool, Arrived: timestamp(s.Start), Requests: s.Requests}.encode()
}

// NodeLine returns the line of the scaler's log that gives the size of one of a pool's nodes.
func NodeLine(pool string, ready time.Time, allocatable corev1.ResourceList) []byte {
	return scalerLine{Schema: nodeSchema, Time: timestamp(ready.Unix()), Pool: pool, Allocatable: allocatable}.encode()
}

// isScalerLog also recognises a log with no arrival, each of whose lines would otherwise be read as one.
func isScalerLog(text string) bool {
	for _, schema := range []string{arrivalSchema, departureSchema, nodeSchema} {
		if strings.Contains(text, `"`+schema+`"`) {
			return true
		}
	}
	return strings.Contains(text[:min(len(text), maxLeadingBytes)], `"level":"INFO","msg":"Scaled"`)
}

// A stayKey is the text that a stay's arrival and departure have in common.
type stayKey struct{ pool, arrived, requests string }

// readScalerLog returns a stay for each arrival in the scaler's log. A departure whose arrival is not in the log is ignored.
func readScalerLog(log Log, times *timeline) ([]Stay, error) {
	var arrivals []stayKey
	ends, sizes := map[stayKey][]int64{}, map[string]corev1.ResourceList{"": nil}
	line := 0
	for text := range strings.Lines(log.Text) {
		line++
		isDeparture := strings.Contains(text, departureSchema)
		if !isDeparture && !strings.Contains(text, arrivalSchema) {
			continue
		}
		object, err := scalerObject(line, text)
		if err != nil {
			return nil, err
		}
		when := object.Get("time").Str
		key := stayKey{pool: object.Get("pool").Str, arrived: when, requests: object.Get("requests").Raw}
		if isDeparture {
			end, err := time.Parse(time.RFC3339, when)
			if err != nil {
				return nil, fmt.Errorf("%s, which is not the time of a departure. Remove the line", &cell{line, when})
			}
			key.arrived = object.Get("arrived").Str
			ends[key] = append(ends[key], end.Unix())
			continue
		}
		// A user who could run in two pools is logged for both, so the pools' arrivals cannot be added up.
		if len(arrivals) > 0 && key.pool != arrivals[0].pool {
			return nil, fmt.Errorf(`it has the arrivals of the pool %s and, on line %d, of %s. Keep one pool's lines, as grep '"pool":"NAME"' does`,
				quote(arrivals[0].pool), line, quote(key.pool))
		}
		if _, known := sizes[key.requests]; !known {
			var requests corev1.ResourceList
			if json.Unmarshal([]byte(key.requests), &requests) != nil {
				return nil, fmt.Errorf("%s, which is not a pod's requests. Remove the line", &cell{line, key.requests})
			}
			sizes[key.requests] = requests
		}
		if err := times.add(line, when); err != nil {
			return nil, err
		}
		arrivals = append(arrivals, key)
	}
	if len(arrivals) == 0 {
		return nil, errors.New("it is the scaler's log, but has no arrival. Give a longer log, from the pod that is the leader")
	}

	stays, err := times.stays()
	for i := range stays {
		key := arrivals[i]
		stays[i].Requests = sizes[key.requests]
		if unused := ends[key]; len(unused) > 0 {
			stays[i].End, ends[key] = unused[0], unused[1:]
		}
	}
	return stays, err
}

// scalerObject returns the JSON object in a line of the scaler's log.
func scalerObject(line int, text string) (gjson.Result, error) {
	// kubectl can put the pod's name and a time before each line.
	object := text[max(0, strings.Index(text, "{")):]
	if !gjson.Valid(object) {
		return gjson.Result{}, fmt.Errorf("%s, which is not a whole JSON object. Remove the line", &cell{line, trimText(text)})
	}
	if format := gjson.Get(object, "format").Int(); format != lineFormat {
		return gjson.Result{}, fmt.Errorf("line %d has format %d, and this version reads format %d. Upgrade the provider", line, format, lineFormat)
	}
	return gjson.Parse(object), nil
}
