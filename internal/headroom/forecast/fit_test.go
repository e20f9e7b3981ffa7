package forecast_test

import (
	"encoding/xml"
	"fmt"
	"math"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/traffic"
	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/forecast"
	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/replay"
	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/sizing"
	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/timetable"
)

func TestNextWeekGetsWhatWasPromisedForLess(t *testing.T) {
	for name, shape := range map[string]arrivalRate{"classes": classes, "crowd": crowd} {
		for _, growth := range []float64{0, 0.25} {
			t.Run(fmt.Sprint(name, " growing ", growth), func(t *testing.T) {
				got := backtest(t, generate(7, shape, 28, growth), termStart.AddDate(0, 0, 21), 7, goal.NodeStartup)
				if *got.ExpectedHitRate < goal.Target || math.Abs(got.delivered-*got.ExpectedHitRate) > 0.03 || got.saving < 0.45 {
					t.Error("want an expected hit rate of at least the target, an actual rate within 3 points of it, and a saving of at least 45%")
				}
				if math.Abs(got.WeeklyGrowth-growth) > 0.15 || len(got.Warnings) > 0 {
					t.Errorf("growth is %v, with warnings %v", got.WeeklyGrowth, got.Warnings)
				}
			})
		}
	}
}

func TestMoreClassesAtOtherHoursAreNotGrowthInTheirSize(t *testing.T) {
	var arrivals []int64
	for day := range 21 {
		for class := range 1 + day/7 {
			start := termStart.AddDate(0, 0, day).Add(time.Duration(9+2*class) * time.Hour)
			arrivals = append(arrivals, slices.Repeat([]int64{start.Unix()}, 30)...)
		}
	}
	if got := must(fit(arrivals, goal)); got.WeeklyGrowth != 0 {
		t.Errorf("growth is %v", got.WeeklyGrowth)
	}
}

func TestWindowsFollowTheWallClockAcrossAClockChange(t *testing.T) {
	pool := must(fit(generate(1, classes, 28, 0), goal))
	at := func(day int, clock time.Duration) int { return sizeAt(pool, termStart.AddDate(0, 0, day).Add(clock)) }
	if class, hourBefore, nextDay := at(0, 9*time.Hour), at(0, 8*time.Hour), at(1, 9*time.Hour); class < 45 || hourBefore > 10 || nextDay > 10 {
		t.Errorf("Monday at nine has %d, at eight %d, and Tuesday at nine %d", class, hourBefore, nextDay)
	}
}

func TestAnyLogGivesAScheduleThatAPoolTakesAtTheStatedCost(t *testing.T) {
	clock := regexp.MustCompile(`^(([01]\d|2[0-3]):[0-5]\d|24:00)$`)
	for seed := range uint64(30) {
		random := rand.New(rand.NewPCG(seed, 1))
		var arrivals []int64
		span := 1 + random.Int64N(20*24*60*60)
		for range 1 + random.IntN(200) {
			arrivals = append(arrivals, slices.Repeat([]int64{termStart.Unix() + random.Int64N(span)}, 1+random.IntN(12))...)
		}
		slices.Sort(arrivals)
		lead := time.Duration(1+random.IntN(120)) * time.Minute
		pool := must(fit(arrivals, forecast.Goal{Zone: london, NodeStartup: lead, Target: []float64{0.5, 0.9, 0.99, 1}[seed%4], MaxPending: 50}))

		peak := pool.Replicas
		for _, window := range pool.Windows {
			if !clock.MatchString(window.Start) || !clock.MatchString(window.End) || window.Start >= window.End || int(window.Replicas) <= pool.Replicas {
				t.Fatalf("seed %d: window %v over a base of %d", seed, window, pool.Replicas)
			}
			peak = max(peak, int(window.Replicas))
		}
		hours := placeholderHours(pool, termStart, 7, lead)
		if len(pool.Windows) > 500 || peak != pool.PeakReplicas || math.Abs(hours-pool.PlaceholderHours) > 0.06 || pool.PlaceholderHours > pool.FlatPlaceholderHours {
			t.Fatalf("seed %d: %d windows, peak %d stated as %d, %.1f hours stated as %.1f, flat %.1f",
				seed, len(pool.Windows), peak, pool.PeakReplicas, hours, pool.PlaceholderHours, pool.FlatPlaceholderHours)
		}
	}
}

func TestSteadyDemandGetsAFlatPoolOfJustEnough(t *testing.T) {
	var arrivals []int64
	for minute := range int64(14 * 24 * 60) {
		arrivals = append(arrivals, termStart.Unix()+60*minute)
	}
	// One user a minute, and five minutes to replace each placeholder.
	if got := must(fit(arrivals, goal)); got.Replicas != 5 || len(got.Windows) != 0 || got.PlaceholderHours != 5*168 {
		t.Errorf("%d replicas, windows %v, %v hours", got.Replicas, got.Windows, got.PlaceholderHours)
	}
}

func TestOnlyRecentWeeksCount(t *testing.T) {
	recent := generate(2, classes, 56, 0)
	lastYear := slices.Repeat([]int64{termStart.AddDate(-1, 0, 0).Unix()}, 5000)
	if got := must(fit(slices.Concat(lastYear, recent), goal)); got.PeakReplicas > 150 || len(got.Warnings) > 0 {
		t.Errorf("peak %d, warnings %v", got.PeakReplicas, got.Warnings)
	}
}

func TestDoubtfulFitsWarn(t *testing.T) {
	exam := append(generate(3, classes, 21, 0), slices.Repeat([]int64{termStart.AddDate(0, 0, 10).Unix()}, 900)...)
	slices.Sort(exam)
	for _, c := range []struct {
		arrivals []int64
		want     string
		hasRate  bool
	}{
		{generate(3, crowd, 1, 0), "Too little history.*1 day to 2027-03-15.*null", false},
		{generate(3, crowd, 6, 0), "Too little history.*6 days.*at least 14 days", true},
		{generate(3, crowd, 14, 1), "growing too fast", true},
		// If the day of the exam were not held out, the target would seem to be met.
		{exam, "out of reach.*one-off events", true},
	} {
		got := must(fit(c.arrivals, goal))
		var warnings string
		for _, warning := range got.Warnings {
			warnings += warning.Summary + ": " + warning.Error()
		}
		if !regexp.MustCompile(c.want).MatchString(warnings) {
			t.Errorf("want %q in %q", c.want, warnings)
		}
		if (got.ExpectedHitRate != nil) != c.hasRate {
			t.Errorf("%s: the expected hit rate is %v", c.want, got.ExpectedHitRate)
		}
	}
}

func TestTheChartIsXMLWithTheWeekAndItsCost(t *testing.T) {
	pool := must(fit(generate(4, classes, 14, 0), goal))
	var drawn struct {
		Texts []string `xml:"text"`
	}
	if err := xml.Unmarshal([]byte(pool.SVG), &drawn); err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{"Europe/London", "Mon", "Sun", fmt.Sprintf("%.0f placeholder-hours", pool.PlaceholderHours)} {
		if !strings.Contains(strings.Join(drawn.Texts, "\n"), want) {
			t.Errorf("%q is not in %q", want, drawn.Texts)
		}
	}
}

func TestTheHitRateIsThatOfTheReturnedScheduleEvenAtTheDefaultMaxPending(t *testing.T) {
	twiceAWeek := func(weekday time.Weekday, hour float64) float64 {
		if (weekday == time.Monday || weekday == time.Thursday) && hour >= 10 && hour < 10.04 {
			return 50
		}
		return 1e-9
	}
	arrivals := generate(5, twiceAWeek, 28, 0)
	pool := must(fit(arrivals, goal))
	for _, maxPending := range []int32{int32(pool.PeakReplicas), goal.MaxPending} {
		scenario := replay.Scenario{
			Settings: sizing.Settings{Replicas: int32(pool.Replicas)}, MaxPending: maxPending, Nodes: replay.Nodes{Seats: 1, Boot: goal.NodeStartup},
			Schedule: &timetable.Schedule{TimeZone: london.String(), LeadTime: goal.NodeStartup, Windows: pool.Windows},
			Stays:    traffic.Stays(arrivals, 0), SessionLength: time.Hour,
		}
		scenario.SetDays("", "", termStart)
		if got := forecast.Round(must(replay.Simulate(scenario)).HitRate(), 4); got != *pool.ExpectedHitRate || got < 0.98 || pool.PeakReplicas < 150 {
			t.Errorf("with a max_pending of %d the replay gives %v, and the forecast expects %v of %d replicas", maxPending, got, *pool.ExpectedHitRate, pool.PeakReplicas)
		}
	}
}
