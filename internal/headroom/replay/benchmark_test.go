package replay

import (
	"fmt"
	"math"
	"os"
	"runtime/debug"
	"strings"
	"testing"
	"time"

	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/traffic"
	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/stay"
	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/timetable"
)

// BenchmarkMillionArrivals reads a hub's plain log and replays it with every term of the size at once.
func BenchmarkMillionArrivals(b *testing.B) {
	const users, days = 1_000_000, 56
	scenario := Scenario{
		Settings: demandFor(0.99), NodeStartup: 5 * time.Minute, NodeLinger: 10 * time.Minute, SessionLength: time.Hour, MaxPending: 200,
		Schedule: &timetable.Schedule{TimeZone: "UTC", LeadTime: 10 * time.Minute}, From: monday, Until: monday.AddDate(0, 0, days),
	}
	scenario.Settings.Replicas, scenario.Settings.Percent = 2, 5
	for _, hour := range []int{9, 14} {
		scenario.Schedule.Windows = append(scenario.Schedule.Windows, timetable.Window{
			Days: []string{"mon", "tue", "wed", "thu", "fri"}, Start: fmt.Sprintf("%02d:00", hour), End: fmt.Sprintf("%02d:00", hour+2), Users: 200,
		})
	}
	text := hubLog(traffic.Generate(1, crowd.Times(15), monday, days, 0)[:users])
	// Peak memory should be that of the text and the replay, not of making the text.
	debug.FreeOSMemory()
	b.SetBytes(int64(len(text)))
	for b.Loop() {
		scenario.Arrivals = mustRead(b, text)
		if got := mustRun(b, scenario); got.Users != users {
			b.Fatalf("%d users were replayed", got.Users)
		}
	}
}

func mustRead(t testing.TB, text string) []int64 {
	t.Helper()
	stays, err := stay.Read(stay.Log{Text: text, Zone: time.UTC})
	if err != nil {
		t.Fatal(err)
	}
	return stay.Starts(stays)
}

func hubLog(arrivals []int64) string {
	const line = "[I %s JupyterHub base:1124] User student took 12.345 seconds to start\n"
	var text strings.Builder
	text.Grow(len(arrivals) * (len(line) + len(time.DateTime) + 2))
	for _, at := range arrivals {
		fmt.Fprintf(&text, line, time.Unix(at+13, 0).UTC().Format(time.DateTime+".000"))
	}
	return text.String()
}

func saving(result Result) float64 {
	return 100 * (1 - result.PlaceholderHours/result.FlatPlaceholderHours)
}

// BenchmarkDemandOnGeneratedLogs measures quality, not speed.
func BenchmarkDemandOnGeneratedLogs(b *testing.B) {
	const logs = 30
	for _, shape := range []struct {
		name string
		rate traffic.Rate
	}{{"small crowd", crowd.Times(0.1)}, {"crowd", crowd}, {"large crowd", crowd.Times(5)}, {"classes", traffic.Classes}} {
		for _, target := range []float64{0.9, 0.99} {
			b.Run(fmt.Sprint(shape.name, " ", target), func(b *testing.B) {
				for b.Loop() {
					hit, lowest, saved := 0.0, 1.0, 0.0
					for i := range logs {
						scenario := week(uint64(100+i), shape.rate, demandFor(target))
						scenario.NodeStartup = startups[i%len(startups)]
						got := mustRun(b, scenario)
						hit, lowest, saved = hit+got.HitRate()/logs, min(lowest, got.HitRate()), saved+saving(got)/logs
					}
					b.ReportMetric(100*hit, "%hit")
					b.ReportMetric(100*lowest, "%lowest-hit")
					b.ReportMetric(saved, "%saved")
				}
			})
		}
	}
}

var startups = []time.Duration{2 * time.Minute, 5 * time.Minute, 10 * time.Minute}

// This test replays the second week of the public trace, and holds demand to what docs/benchmarks.md reports for it.
func TestDemandKeepsItsHitRateAndHalvesTheCostOnARealTrace(t *testing.T) {
	path := os.Getenv("HEADROOM_TEST_TRACE")
	if path == "" {
		t.Skip("the trace is not in this repository; set HEADROOM_TEST_TRACE to the CSV file that docs/benchmarks.md describes")
	}
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatalf("reading HEADROOM_TEST_TRACE: %v", err)
	}
	arrivals := mustRead(t, string(text))
	until := time.Unix(arrivals[len(arrivals)-1], 0).UTC().Truncate(24*time.Hour).AddDate(0, 0, 1)
	for _, target := range []float64{0.99, 0.95, 0.9} {
		for _, startup := range startups {
			scenario := Scenario{Settings: demandFor(target), NodeStartup: startup, MaxPending: 50, Arrivals: arrivals, From: until.AddDate(0, 0, -7), Until: until}
			got := mustRun(t, scenario)
			scenario.NodeLinger = 10 * time.Minute
			lingering := mustRun(t, scenario)
			t.Logf("| %v | %s | %.1f%% | %.0f | %.0f | %.1f%% | %.1f%% | %.1f%% | of %d users", target, startup,
				100*got.HitRate(), got.PlaceholderHours, got.FlatPlaceholderHours, saving(got), 100*lingering.HitRate(), saving(lingering), got.Users)
			if math.Abs(got.HitRate()-target) > 0.01 || saving(got) < 50 {
				t.Error("the hit rate is more than a point from the target, or the saving is under 50%")
			}
			if plot := os.Getenv("HEADROOM_TEST_PLOT"); plot != "" && target == 0.99 && startup == 5*time.Minute {
				if err := os.WriteFile(plot, []byte(got.SVG), 0o644); err != nil {
					t.Error(err)
				}
			}
		}
	}
}
