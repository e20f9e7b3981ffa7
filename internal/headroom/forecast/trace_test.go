package forecast_test

import (
	"fmt"
	"math"
	"os"
	"testing"
	"time"

	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/forecast"
	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/stay"
)

// This test replays the public trace that docs/benchmarks.md describes.
func TestRealTraceGetsWhatWasPromisedForLess(t *testing.T) {
	path := os.Getenv("HEADROOM_TEST_TRACE")
	if path == "" {
		t.Skip("the trace is not in this repository; set HEADROOM_TEST_TRACE to the CSV file that docs/benchmarks.md describes")
	}
	if testing.Short() {
		t.Skip("this test fits 18 forecasts to the trace, which is too slow for -short")
	}
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatalf("reading HEADROOM_TEST_TRACE: %v", err)
	}
	arrivals := stay.Starts(must(stay.Read(stay.Log{Text: string(text), Zone: time.UTC})))
	const traceDays = 14
	first := time.Unix(arrivals[0], 0).UTC().Truncate(24 * time.Hour)
	var savings []float64
	for seen := 7; seen <= 12; seen++ {
		for _, startup := range startups {
			t.Run(fmt.Sprint(seen, " days seen, ", startup), func(t *testing.T) {
				split, rest := first.AddDate(0, 0, seen), traceDays-seen
				got := backtest(t, arrivals, split, rest, startup)
				if math.Abs(got.delivered-*got.ExpectedHitRate) > 0.03 {
					t.Error("the hit rate is more than 3 points from the expected hit rate")
				}
				savings = append(savings, got.saving)
				best := forecast.Hindsight(arrivals, forecast.Goal{Zone: time.UTC, NodeStartup: startup, Target: got.delivered}, rest)
				t.Logf("with hindsight, %.1f%% fewer", 100*evaluate(best, arrivals, split, rest, startup).saving)
			})
		}
	}
	mean := 0.0
	for _, saving := range savings {
		mean += saving / float64(len(savings))
	}
	if t.Logf("the mean saving is %.1f%%", 100*mean); mean < 0.45 {
		t.Error("the mean saving is under 45%")
	}
}
