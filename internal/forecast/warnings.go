package forecast

import (
	"fmt"
	"time"
)

// enoughArrivals is where a single user stops moving the hit rate by more than a fraction of a point.
const enoughArrivals = 300

func warnings(days []day, last time.Time, target float64, result Forecast) (found []Warning) {
	arrivals := 0
	for i := range days {
		arrivals += days[i].arrivals(0, slotsPerDay)
	}
	if len(days) < enoughDays || arrivals < enoughArrivals {
		effect := "The schedule may miss a weekly peak, and expected_hit_rate is a rough guide."
		if result.ExpectedHitRate == nil {
			effect = "With no day to hold out, the pool is flat and expected_hit_rate is null."
		}
		found = append(found, Warning{"Too little history", fmt.Sprintf(
			"The log has %s over the %s to %s. %s Give at least %d days and %d arrivals.",
			count(arrivals, "arrival"), count(len(days), "day"), last.Format(time.DateOnly), effect, enoughDays, enoughArrivals)})
	}
	if rate := result.ExpectedHitRate; rate != nil && *rate < round(target, 4) {
		found = append(found, Warning{"The target is out of reach", fmt.Sprintf(
			"The best schedule served %.2f%% of users on held-out days, and the target is %.2f%%: some bursts are unlike any on another day. "+
				"Give more history or lower the target. If the bursts were one-off events, remove them from the log and list such events in the pool's schedule.",
			100**rate, 100*target)})
	}
	if result.WeeklyGrowth == mostGrowth {
		found = append(found, Warning{"Demand is growing too fast to forecast", fmt.Sprintf(
			"Bursts grew by over %.0f%% a week, which is the most that the fit allows for. Refit every few days. If a term has just begun, leave out the weeks before it.",
			100*mostGrowth)})
	}
	return found
}

func count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
