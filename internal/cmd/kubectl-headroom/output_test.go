package main

import (
	"encoding/json"
	"strings"
	"testing"
	"time"
	"unicode"

	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/golden"
	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/pool"
	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/scaler/contract"
	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/sizing"
)

func at(day, hour, minute int) time.Time {
	return time.Date(2027, time.January, day, hour, minute, 0, 0, time.UTC)
}

var (
	users      = pool.Identity{Kind: "pool", Namespace: "headroom", Name: "users", Scaler: "scaler", Unit: "seat"}
	twentyMore = contract.Boost{Replicas: 20, Until: at(18, 11, 0)}

	busyPool = pool.Report{
		Identity: users, Term: sizing.TermBoost, Replicas: 2, MaxReplicas: new(int32(400)), Boost: twentyMore,
		Room:    pool.Room{Wanted: 108, Requested: 92, Running: 49, Warm: new(int32(42)), OnItsWay: 50},
		Nodes:   &contract.Nodes{WithUsers: 5, ForHeadroom: 7},
		Classes: []pool.OpenClass{{Start: at(18, 9, 0), End: at(18, 10, 0), Users: 120, Arrived: 32}},
		Bookings: []pool.Booking{
			{Source: "schedule", Opens: at(18, 8, 45), Start: at(18, 9, 0), End: at(18, 10, 0), Users: 120, Namespaces: []string{"phys101"}},
			{Source: "demand", Opens: at(19, 12, 45), Start: at(19, 13, 0), End: at(19, 13, 20), Seats: 35},
			{Source: "calendar_url", Opens: at(20, 7, 45), Start: at(20, 8, 0), End: at(20, 11, 0), Users: 300},
			{Source: "calendar_ics", Opens: at(21, 7, 45), Start: at(21, 8, 0), End: at(21, 9, 0), Users: 1},
			{Source: "schedule", Opens: at(22, 17, 0), End: at(23, 2, 0), Replicas: 10},
			{Source: "schedule", Opens: at(23, 17, 0), End: at(24, 2, 0), Replicas: 10},
		},
		Waiting: new(int32(1)),
		Waits: []contract.Waits{
			{Hour: at(17, 15, 0), AtOnce: 9, GaveUp: 1, LongestSeconds: 300}, {Hour: at(18, 7, 0), AtOnce: 3, LongestSeconds: 4},
			{Hour: at(18, 8, 0), AtOnce: 20, ForImage: 1, LongestSeconds: 95}, {Hour: at(18, 9, 0), AtOnce: 10, ForNode: 2, LongestSeconds: 190},
		},
		Problems: []contract.Problem{{Reason: contract.CalendarFailed, Message: "The last good calendar stays, because the server answered 503."}},
		Unread:   []string{},
	}
)

func printed[Result any](t *testing.T, format string, result Result, describe func(*page, Result)) string {
	var text strings.Builder
	must(t, printResult(&plugin{stdout: &text, output: format, zone: time.FixedZone("CET", 3600)}, result, describe))
	return text.String()
}

func TestOutputIsAsRecorded(t *testing.T) {
	quietPool := pool.Report{Identity: users, Term: "newer", Room: pool.Room{Warm: new(int32(0))}, Nodes: &contract.Nodes{}, Waiting: new(int32(0))}
	unreadBuffer := pool.Report{
		Identity: pool.Identity{Kind: "buffer", Namespace: "gpu", Name: "large", Unit: "node"}, Term: sizing.TermReplicas,
		Room: pool.Room{Wanted: 1, Requested: 1, Running: 1}, Unread: []string{"which room is warm: nodes is forbidden"},
	}
	one := statusResult{Items: []pool.Report{busyPool}, Unread: []string{}}
	boosted := pool.BoostResult{Identity: users, Boost: twentyMore, Confirmed: true, Wanted: new(int32(22))}
	findings := diagnosisResult{Findings: []finding{
		{"scaler-down", "error", "Deployment headroom/scaler", "It has no pod that is ready.", "Apply it again."},
		{"not-checked", "warning", "hubs", "Permission was denied.", "Grant it."},
	}}
	for file, texts := range map[string][]string{
		"status.txt": {
			printed(t, "text", one, (*page).status),
			printed(t, "text", statusResult{Items: []pool.Report{busyPool, quietPool, unreadBuffer}, Unread: []string{"listing buffers: it timed out"}}, (*page).status),
		},
		"boost.txt": {
			printed(t, "text", boosted, (*page).boost),
			printed(t, "text", pool.BoostResult{Identity: users, Boost: twentyMore, Confirmed: true, Wanted: new(int32(8)), Capped: true}, (*page).boost),
			printed(t, "text", pool.BoostResult{Identity: users, Boost: twentyMore, Cause: "it is down"}, (*page).boost),
			printed(t, "text", pool.BoostResult{Identity: users, Replaced: twentyMore, Confirmed: true, Wanted: new(int32(2))}, (*page).boost),
		},
		"diagnose.txt": {printed(t, "text", findings, (*page).diagnosis)},
		"json.txt":     {printed(t, "json", one, nil), printed(t, "json", boosted, nil), printed(t, "json", findings, nil)},
	} {
		golden.Check(t, "testdata/"+file, strings.Split(strings.TrimSuffix(strings.Join(texts, "---\n"), "\n"), "\n"))
	}
}

func TestTextFromTheClusterPutsNoControlCharacterOnTheTerminal(t *testing.T) {
	resultWith := func(text string) statusResult {
		return statusResult{Unread: []string{text}, Items: []pool.Report{{
			Identity: pool.Identity{Scaler: text}, Term: sizing.Term(text), Unread: []string{text},
			Bookings: []pool.Booking{{Namespaces: []string{text}}}, Problems: []contract.Problem{{Reason: contract.Reason(text), Message: text}},
		}}}
	}
	const unprintable = "a\x1b[2J\a\r\n\t\b\x7f\u009b\u202e\u2028\U000e0001é"
	for _, format := range []string{"text", "json"} {
		text := printed(t, format, resultWith(unprintable), (*page).status)
		plain := printed(t, format, resultWith("a"), (*page).status)
		if strings.ContainsFunc(text, func(r rune) bool { return r != '\n' && !unicode.IsGraphic(r) }) || strings.Count(text, "\n") != strings.Count(plain, "\n") {
			t.Errorf("the %s is %q", format, text)
		}
	}
	var decoded statusResult
	must(t, json.Unmarshal([]byte(printed(t, "json", resultWith(unprintable), nil)), &decoded))
	if decoded.Unread[0] != unprintable {
		t.Errorf("the JSON has %q", decoded.Unread[0])
	}
}
