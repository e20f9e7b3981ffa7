package forecast

import (
	"fmt"
	"time"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/problem"
)

// enoughArrivals is the number of arrivals from which a single user changes the hit rate by only a fraction of a
// percentage point.
const enoughArrivals = 300

// warnings returns the reasons to doubt a forecast. last is the time of the last arrival, and heldOutRate is the
// share of users who were served on days that were left out of the fit.
func warnings(days []day, last time.Time, target, heldOutRate float64, result Forecast) (found []*problem.Problem) {
	arrivals := 0
	for i := range days {
		arrivals += days[i].arrivals(0, slotsPerDay)
	}
	if len(days) < enoughDays || arrivals < enoughArrivals {
		effect := "The schedule may miss a weekly peak, and expected_hit_rate is a rough guide."
		if result.ExpectedHitRate == nil {
			effect = "There is no second day to test a schedule on, so the pool has a constant size and expected_hit_rate is null."
		}
		found = append(found, problem.New("Too little history",
			"The log has %s over the %s to %s. %s Give at least %d days and %d arrivals.",
			count(arrivals, "arrival"), count(len(days), "day"), last.Format(time.DateOnly), effect, enoughDays, enoughArrivals))
	}
	if Round(heldOutRate, 4) < Round(target, 4) {
		found = append(found, problem.New("The target is out of reach",
			"The best schedule served %.2f%% of users on days that it was not fitted to, but the target is %.2f%%. Some bursts are unlike those of any other day. "+
				"Give more history or lower the target. If the bursts were one-off events, remove them from the log and list such events in the pool's schedule.",
			100*heldOutRate, 100*target))
	}
	if result.WeeklyGrowth == maxGrowth {
		found = append(found, problem.New("Demand is growing too fast to forecast",
			"Bursts grew by over %.0f%% a week, which is the most that the forecast allows for. Update the log every few days. If a term has just begun, leave out the weeks before it.",
			100*maxGrowth))
	}
	return found
}

func count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
