package stay

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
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

var schemas = []string{arrivalSchema, departureSchema, nodeSchema}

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
	return slices.ContainsFunc(schemas, func(schema string) bool {
		return strings.Contains(text, schema+`"`) || strings.Contains(text, schema+`\"`)
	}) ||
		strings.Contains(text[:min(len(text), maxLeadingBytes)], `"level":"INFO","msg":"Scaled"`)
}

// readScalerLog reads the scaler's lines for programs.
func readScalerLog(log Log, times *timeline) error {
	// pool is that of the arrivals, and nodes has the size of each pool's latest node.
	pool, nodes, line := "", map[string]corev1.ResourceList{}, 0
	for text := range strings.Lines(log.Text) {
		line++
		if !slices.ContainsFunc(schemas, func(schema string) bool { return strings.Contains(text, schema) }) {
			continue
		}
		object, err := scalerObject(line, text)
		if err != nil {
			return err
		}
		own, when, requests := object.Get("pool").Str, object.Get("time").Str, object.Get("requests").Raw
		next := entry{kind: started, user: times.userKey(own+when, requests)}
		switch object.Get("schema").Str {
		case nodeSchema:
			if nodes[own], err = times.resources(line, object.Get("allocatable").Raw); err != nil {
				return err
			}
			continue
		case departureSchema:
			next = entry{kind: stopped, user: times.userKey(own+object.Get("arrived").Str, requests)}
		default:
			// A user who could run in two pools is logged for both, so the pools' arrivals cannot be added up.
			if pool = cmp.Or(pool, own); own != pool {
				return fmt.Errorf(`it has the arrivals of the pool %q and, on line %d, of %q. Keep one pool's lines, as grep '"pool":"NAME"' does`, pool, line, own)
			}
			if next.requests, err = times.resources(line, requests); err != nil {
				return err
			}
		}
		if err := times.add(line, when, next); err != nil {
			return err
		}
	}
	if times.allocatable = nodes[pool]; pool == "" {
		return errors.New("it is the scaler's log, but has no arrival. Give a longer log, from the pod that is the leader")
	}
	return nil
}

// resources decodes a list of resources, which may be absent. Lines with the same text share the map.
func (t *timeline) resources(line int, text string) (corev1.ResourceList, error) {
	list, known := t.sizes[[2]string{text}]
	if !known && text != "" && json.Unmarshal([]byte(text), &list) != nil {
		return nil, fmt.Errorf("line %d has a size that is not a list of resources. Remove the line", line)
	}
	t.sizes[[2]string{text}] = list
	return list, nil
}

// scalerObject returns the JSON object in a line of the scaler's log.
func scalerObject(line int, text string) (gjson.Result, error) {
	// kubectl can put the pod's name and a time before each line.
	object := text[max(0, strings.Index(text, "{")):]
	if !gjson.Valid(object) {
		return gjson.Result{}, fmt.Errorf("line %d is not a whole JSON object. Remove the line", line)
	}
	if !slices.Contains(schemas, gjson.Get(object, "schema").Str) {
		return gjson.Result{}, fmt.Errorf("line %d has the scaler's line inside another object. Keep only the scaler's own lines, as jq -r .log does for a container's log", line)
	}
	if format := gjson.Get(object, "format").Int(); format != lineFormat {
		return gjson.Result{}, fmt.Errorf("line %d has format %d, and this version reads format %d. Upgrade the provider", line, format, lineFormat)
	}
	return gjson.Parse(object), nil
}
