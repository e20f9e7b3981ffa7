package forecast_test

import (
	"errors"
	"fmt"
	"io/fs"
	"math"
	"os"
	"testing"
	"time"

	"github.com/headroom-tf/terraform-provider-headroom/internal/forecast"
)

func TestRealTraceGetsWhatWasPromisedForLess(t *testing.T) {
	text, err := os.ReadFile("../../../shared/data/arrivals.csv")
	if errors.Is(err, fs.ErrNotExist) {
		t.Skip("the trace is not ours to ship, and ../shared/data/arrivals.csv is not beside the repository")
	}
	arrivals := must(forecast.Read(forecast.Log{Text: string(must(text, err)), Zone: time.UTC}))
	const traceDays = 14
	first := time.Unix(arrivals[0], 0).UTC().Truncate(24 * time.Hour)
	for _, seen := range []int{7, 10} {
		for _, startup := range []time.Duration{2 * time.Minute, 5 * time.Minute, 10 * time.Minute} {
			t.Run(fmt.Sprint(seen, " days seen, ", startup), func(t *testing.T) {
				got := backtest(t, arrivals, first.AddDate(0, 0, seen), traceDays-seen, startup)
				if math.Abs(got.delivered-*got.ExpectedHitRate) > 0.03 {
					t.Error("the hit rate is more than 3 points from the promise")
				}
				// A floor against regressions, under the savings in docs/forecast.md.
				if got.saving < 0.35 {
					t.Error("the saving is under 35%")
				}
			})
		}
	}
}
