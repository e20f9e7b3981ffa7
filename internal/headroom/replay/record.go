package replay

import (
	"fmt"
	"time"
)

// A record adds up what happens within a scenario's range.
type record struct {
	Outcome
	from, until int64
	// These hold the largest count in each column of the chart, except that waits holds the sum.
	users, waits, nodes, placeholders [ChartColumns]float64
}

func newRecord(scenario Scenario) *record {
	return &record{from: scenario.From.Unix(), until: scenario.Until.Unix()}
}

func (r *record) column(at int64) int64 { return (at - r.from) * ChartColumns / (r.until - r.from) }

func (r *record) addUser(at int64, startsAtOnce bool) {
	if at < r.from {
		return
	}
	r.Users++
	if !startsAtOnce {
		r.Waited++
		r.waits[r.column(at)]++
	}
}

func (r *record) addSpan(from, until int64, users, nodes int, placeholders int64) {
	if from = max(from, r.from); from >= until {
		return
	}
	hours := float64(until-from) / 3600
	r.NodeHours, r.PlaceholderHours = r.NodeHours+hours*float64(nodes), r.PlaceholderHours+hours*float64(placeholders)
	r.PeakReplicas = max(r.PeakReplicas, int32(placeholders))
	for column := r.column(from); column <= r.column(until-1); column++ {
		r.users[column], r.nodes[column] = max(r.users[column], float64(users)), max(r.nodes[column], float64(nodes))
		r.placeholders[column] = max(r.placeholders[column], float64(placeholders))
	}
}

// waitsSince returns the beginning of the column that has a time, and the number of users who have waited since then.
func (r *record) waitsSince(at int64) (since time.Time, waited int) {
	column := r.column(at)
	for _, waits := range r.waits[column:] {
		waited += int(waits)
	}
	return time.Unix(r.from+(column*(r.until-r.from)+ChartColumns-1)/ChartColumns, 0), waited
}

// chart compares the record with that of the same users without headroom.
func (r *record) chart(scenario Scenario, without *record) Chart {
	chart := Chart{
		Title: fmt.Sprintf("Users and nodes, replayed (%s)", scenario.From.Location()), Summary: fmt.Sprintf("%.0f placeholder-hours.", r.PlaceholderHours),
		From: scenario.From, Until: scenario.Until, TimeLayout: "Mon 2 Jan 15:04",
		Panels: [][]Series{{{"Users", r.users}, {"Placeholders", r.placeholders}, {"Users who waited", r.waits}}},
	}
	if scenario.Nodes.Seats > 0 {
		chart.Summary = fmt.Sprintf("%.0f node-hours, against %.0f without headroom.", r.NodeHours, without.NodeHours)
		chart.Panels = append(chart.Panels, []Series{{"Nodes with no headroom", without.nodes}, {"Nodes", r.nodes}})
	}
	if r.Users > 0 {
		chart.Summary += fmt.Sprintf(" %.1f%% started at once: %d of %d users waited.", 100*r.HitRate(), r.Waited, r.Users)
	}
	return chart
}
