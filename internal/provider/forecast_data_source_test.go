package provider_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/hashicorp/terraform-plugin-testing/helper/resource"
	"github.com/hashicorp/terraform-plugin-testing/knownvalue"
	"github.com/hashicorp/terraform-plugin-testing/statecheck"

	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/sandbox/workspace"
)

// offline runs the test in parallel with no cluster, and no settings for one.
func offline(t *testing.T) *fixture {
	endToEnd(t)
	return &fixture{t: t}
}

// mondayClasses is a log in UTC of 20 users who arrive together at nine in Berlin, every Monday.
func mondayClasses(weeks int) string {
	log := "time\n"
	for week := range weeks {
		log += strings.Repeat(time.Date(2027, time.January, 4+7*week, 8, 0, 0, 0, time.UTC).Format(time.RFC3339)+"\n", 20)
	}
	return log
}

func forecastOf(log string, arguments ...string) string {
	return "data" + strings.TrimPrefix(block("headroom_forecast", arguments, fmt.Sprintf("arrivals = %q", log), `node_startup = "6m"`), "resource")
}

func TestForecastGivesAPoolsWindowsWithNoCluster(t *testing.T) {
	s := offline(t)
	const address = "data.headroom_forecast.test"
	s.run(resource.TestStep{
		Config: s.config(forecastOf(mondayClasses(4), `time_zone = "Europe/Berlin"`)),
		ConfigStateChecks: []statecheck.StateCheck{
			has(address, "replicas", knownvalue.Int32Exact(0)),
			has(address, "windows", knownvalue.ListExact([]knownvalue.Check{knownvalue.ObjectExact(map[string]knownvalue.Check{
				"days":  knownvalue.ListExact([]knownvalue.Check{knownvalue.StringExact("mon")}),
				"start": knownvalue.StringExact("09:00"), "end": knownvalue.StringExact("09:30"), "replicas": knownvalue.Int32Exact(20),
			})})),
			has(address, "target", knownvalue.Float64Exact(0.99)),
			has(address, "expected_hit_rate", knownvalue.Float64Exact(1)),
			// The window lasts 0.5 hours, and the lead time adds 0.1 hours.
			has(address, "placeholder_hours", knownvalue.Float64Exact(20*0.6)),
			has(address, "flat_placeholder_hours", knownvalue.Float64Exact(20*168)),
			has(address, "svg", knownvalue.StringRegexp(saying("<svg", "Europe/Berlin"))),
		},
	})
}

func TestForecastExplainsBadInputAndThinHistory(t *testing.T) {
	f := offline(t).folder(workspace.Options{})
	log := mondayClasses(1)
	f.write(forecastOf(log), `output "windows" { value = length(data.headroom_forecast.test.windows) }`).
		do("plan", "Warning: Too little history", "20 arrivals over the 1 day", "windows = 0")
	f.write(forecastOf(log, "target = 99", `time_zone = "Berlin"`, `node_startup = "5"`)).
		fails("plan", "target is 99", "0.99 for 99%", `time_zone is "Berlin"`, "IANA", `node_startup is "5"`, "from 1s to 2h")
	f.write(forecastOf(log, `time_column = "when"`)).fails("plan", `no column "when", so set time_column to the name of one of these: "time".`)
	f.write(forecastOf("time\n01/02/2027 09:00")).fails("plan", `arrivals cannot be used: line 2 has "01/02/2027 09:00", which is ambiguous`)
}
