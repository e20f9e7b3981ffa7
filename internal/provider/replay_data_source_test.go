package provider_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/hashicorp/terraform-plugin-testing/helper/resource"
	"github.com/hashicorp/terraform-plugin-testing/knownvalue"
	"github.com/hashicorp/terraform-plugin-testing/statecheck"
	"golang.org/x/text/encoding/unicode"

	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/sandbox/workspace"
)

func replayOf(arguments ...string) string {
	return "data" + strings.TrimPrefix(block("headroom_replay", arguments), "resource")
}

const mondayClass = `schedule = {
  time_zone = "Europe/Berlin", lead_time = "6m"
  windows   = [{ days = ["mon"], start = "09:00", end = "11:00", users = 15, except = ["2027-01-18"] }]
}`

func TestReplayGivesWaitsAndCostsWithNoCluster(t *testing.T) {
	s := offline(t)
	const address = "data.headroom_replay.test"
	// Twenty users asked at nine in Berlin, and the hub's clock is in UTC.
	hubLog := strings.Repeat("[I 2027-01-04 08:04:00.500 JupyterHub base:1124] User ada took 240.250 seconds to start\n", 20)
	s.run(resource.TestStep{
		Config: s.config(replayOf(mondayClass, fmt.Sprintf("arrivals = %q", hubLog), `node_startup = "4m"`, `image_pull = "2m"`, `session_length = "3h"`,
			"users_per_node = 5", "node_price = 0.5")),
		ConfigStateChecks: []statecheck.StateCheck{
			has(address, "time_zone", knownvalue.StringExact("Europe/Berlin")),
			has(address, "until", knownvalue.StringExact("2027-01-04")),
			has(address, "users_who_waited", knownvalue.Int64Exact(5)),
			has(address, "hit_rate", knownvalue.Float64Exact(0.75)),
			// The room is held only during the lead time, because the users then take all of it.
			has(address, "placeholder_hours", knownvalue.Float64Exact(1.5)),
			// Eleven placeholders hold three nodes, as fifteen do.
			has(address, "flat_placeholder_hours", knownvalue.Float64Exact(11*24)),
			has(address, "scaler", knownvalue.Bool(true)),
			has(address, "node_hours", knownvalue.Float64Exact(12.3)), // 4 × 3 + 3 × 0.1
			has(address, "node_hours_without_headroom", knownvalue.Float64Exact(12)),
			has(address, "cost", knownvalue.Float64Exact(6.15)),
			has(address, "svg", knownvalue.StringRegexp(saying("<svg", "5 of 20 users waited", "Mon 4 Jan"))),
		},
	}, resource.TestStep{
		Config: s.config(replayOf(mondayClass, "replicas = 1", `from = "2027-01-07"`)),
		ConfigStateChecks: []statecheck.StateCheck{
			has(address, "until", knownvalue.StringExact("2027-01-13")),
			has(address, "hit_rate", knownvalue.Null()),
			has(address, "node_hours", knownvalue.Null()),
			has(address, "placeholder_hours", knownvalue.Float64Exact(197.4)), // 168 + 14 × 2.1
		},
	}, resource.TestStep{
		Config:            s.config(replayOf(mondayClass, "replicas = 1", `from = "2027-01-18"`)),
		ConfigStateChecks: []statecheck.StateCheck{has(address, "placeholder_hours", knownvalue.Float64Exact(168))},
	})
}

func TestALogInAFileStaysOutOfTheState(t *testing.T) {
	f := offline(t).folder(workspace.Options{}).withProgram()
	// This is how Windows PowerShell saves a command's output.
	log, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String("user,start,duration_min\r\n" + marker + ",2027-01-04 09:00,90\r\n")
	must(t, err)
	must(t, f.Write("users.csv", log))
	f.write(replayOf(`arrivals_file = "users.csv"`, `node_startup = "5m"`, "users_per_node = 7")).do("apply")
	// OpenTofu prints the state without spaces.
	if state := strings.ReplaceAll(f.do("state pull"), " ", ""); !strings.Contains(state, `"node_hours":1.5`) || strings.Contains(state, marker) {
		t.Errorf("the state should have 1.5 node-hours and no user's name:\n%s", state)
	}
	must(t, f.Write("users.csv", marker+",2027-01-04 09:00\n"))
	if output := f.write(replayOf(`arrivals_file = file("users.csv")`, `node_startup = "5m"`)).fails("plan", "without file()"); strings.Contains(output, marker) {
		t.Errorf("a user's name is in the error:\n%s", output)
	}
}

func TestReplayExplainsBadInput(t *testing.T) {
	f := offline(t).folder(workspace.Options{})
	log, startup := fmt.Sprintf("arrivals = %q", mondayClasses(2)), "node_startup = \"5m\"\nusers_per_node = 7"
	f.write(replayOf(log, mondayClass, "scaler = false")).fails("plan", "Set node_startup", "users is set, which only a scaler can follow")
	f.write(replayOf(log, mondayClass, `node_startup = "5m"`)).fails("plan", "Set users_per_node", "schedule.windows[0].users is set, which depends on", "Set session_length")
	f.write(replayOf(`arrivals_file = "missing.log"`, startup)).fails("plan", "arrivals_file cannot be used: open missing.log")
	f.write(replayOf(log, startup, "percent = 10", "replicas = 5", "max_replicas = 4")).fails("plan", "max_replicas is 4")
	f.write(replayOf(`from = "11/01/2027"`, `session_length = "0s"`, "demand = { target = 1 }")).
		fails("plan", `from is "11/01/2027"`, `session_length is "0s"`, "demand has the target 1")
	f.write(replayOf(log, startup, `from = "2027-02-01"`)).fails("plan", "from 2027-02-01 until 2027-01-11, so set from and until")
	f.write(replayOf(log, startup, `until = "2027-02-01"`)).do("plan", "The log runs from 2027-01-04 until 2027-01-11", "Each is taken to stay for an hour")
	f.write(replayOf(`schedule = { time_zone = "UTC", calendar_ics = "BEGIN:VCALENDAR" }`)).fails("plan", "schedule.calendar_key is not set")
	output := f.write(replayOf(`schedule = { time_zone = "UTC", calendar_url = "https://calendar.example.org/`+marker+`" }`)).fails("plan", "give its text as schedule.calendar_ics")
	if strings.Contains(output, marker) {
		t.Errorf("the calendar's address is in:\n%s", output)
	}
}
