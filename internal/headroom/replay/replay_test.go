package replay

import (
	"encoding/xml"
	"errors"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/scalertest"
	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/traffic"
	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/sizing"
	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/stay"
	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/timetable"
)

var (
	monday = time.Date(2027, time.January, 18, 0, 0, 0, 0, time.UTC)
	crowd  = traffic.Rate(traffic.Crowd)
)

func mustRun(t testing.TB, scenario Scenario) Result {
	t.Helper()
	result, err := Run(scenario)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

// together returns some users who arrive at one minute of Monday.
func together(users, hour, minute int) []stay.Stay {
	return slices.Repeat([]stay.Stay{{Start: monday.Unix() + int64(hour*3600+minute*60)}}, users)
}

func onMonday(lead time.Duration, window timetable.Window) *timetable.Schedule {
	window.Days, window.Start, window.End = []string{"mon"}, "09:00", "11:00"
	return &timetable.Schedule{TimeZone: "UTC", LeadTime: lead, Windows: []timetable.Window{window}}
}

func TestADayThatCanBeWorkedOutByHand(t *testing.T) {
	const startup = 6 * time.Minute
	class, tens := together(20, 9, 0), Nodes{Seats: 10}
	spare := func(replicas int32) sizing.Settings { return sizing.Settings{Replicas: replicas} }
	large, small := together(3, 9, 0), together(4, 9, 0)
	for i := range small {
		small[i].Requests, large[i%3].Requests = scalertest.CPUs(1).Requests, scalertest.CPUs(6).Requests
	}
	for name, test := range map[string]struct {
		Scenario
		waited           int
		hours, nodeHours float64
	}{
		"no headroom":   {Scenario{Stays: class}, 20, 0, 20 * 3},
		"a small pool":  {Scenario{Stays: class, Settings: spare(5)}, 15, 5 * 24, 5*24 + 20*3},
		"replaced late": {Scenario{Stays: slices.Concat(class, together(9, 9, 5)), Settings: spare(20)}, 9, 20 * 24, 20*24 + 29*3},
		"replaced soon": {Scenario{Stays: slices.Concat(class, together(9, 9, 6)), Settings: spare(20)}, 0, 20 * 24, 20*24 + 29*3},
		"a window":      {Scenario{Stays: class, Schedule: onMonday(startup, timetable.Window{Replicas: 20})}, 0, 20 * 2.1, 20*2.1 + 20*3},
		"a short lead":  {Scenario{Stays: class, Schedule: onMonday(3*time.Minute, timetable.Window{Replicas: 20})}, 20, 20 * 2.05, 20*2.05 + 20*3},
		// The first 8 run at 09:00, when the users take them. The next 8 run at 09:06, and the last 4 users wait with them.
		"max_pending": {
			Scenario{Stays: class, Schedule: onMonday(startup, timetable.Window{Replicas: 20}), MaxPending: 8}, 12, 8*0.2 + 16*0.1 + 20*1.8, 8*0.2 + 16*0.1 + 20*1.8 + 20*3,
		},
		"max_replicas": {
			Scenario{Stays: class, Schedule: onMonday(startup, timetable.Window{Replicas: 20}), Settings: sizing.Settings{MaxReplicas: new(int32(15))}}, 5, 15 * 2.1, 15*2.1 + 20*3,
		},
		"room in total": {
			Scenario{Stays: class, Schedule: onMonday(startup, timetable.Window{Users: 23, Namespaces: []string{"phys101"}})}, 0, 23*0.1 + 3*2, 23*0.1 + 3*2 + 20*3,
		},
		"demand ignores a class": {Scenario{Stays: class, Schedule: onMonday(startup, timetable.Window{Users: 20}), Settings: demandFor(0.99)}, 0, 20 * 0.1, 20 * 3.1},
		"percent":                {Scenario{Stays: class, Settings: sizing.Settings{Percent: 25}}, 20, 5 * 2.9, 5*2.9 + 20*3},
		"no arrivals":            {Scenario{Schedule: onMonday(startup, timetable.Window{Users: 20}), Settings: spare(1)}, 0, 24 + 19*2.1, 24 + 19*2.1},

		"users share a node":  {Scenario{Stays: slices.Concat(together(1, 9, 0), together(4, 9, 3), together(23, 9, 6)), Nodes: Nodes{Seats: 28}}, 5, 0, 3.1},
		"a pull is a wait":    {Scenario{Stays: slices.Concat(together(1, 9, 0), together(2, 9, 8), together(3, 9, 9)), Nodes: Nodes{Seats: 10, Pull: 3 * time.Minute}}, 3, 0, 3.15},
		"room is used again":  {Scenario{Stays: slices.Concat(together(9, 9, 0), together(1, 11, 0), together(9, 12, 0)), Nodes: tens}, 9, 0, 6},
		"a node lingers":      {Scenario{Stays: slices.Concat(class, together(25, 12, 6)), Nodes: Nodes{Seats: 10, Linger: 12 * time.Minute}}, 25, 0, 2*6.3 + 3.2},
		"users are weighed":   {Scenario{Stays: slices.Concat(large, small), Nodes: tens}, 7, 0, 3 * 3},
		"a user who gives up": {Scenario{Stays: []stay.Stay{{Start: class[0].Start, End: class[0].Start + 60}}}, 1, 0, 0.1},
	} {
		test.Nodes.Seats, test.Nodes.Boot, test.SessionLength = max(1, test.Nodes.Seats), startup, 3*time.Hour
		test.From, test.Until = monday, monday.AddDate(0, 0, 1)
		got := mustRun(t, test.Scenario)
		if got.Users != len(test.Stays) || got.Waited != test.waited || math.Abs(got.PlaceholderHours-test.hours)+math.Abs(got.NodeHours-test.nodeHours) > 1e-6 {
			t.Errorf("%s: got %+v; want %d waits, %.2f placeholder-hours and %.2f node-hours", name, got.Outcome, test.waited, test.hours, test.nodeHours)
		}
		if err := xml.Unmarshal([]byte(got.SVG), new(struct{})); err != nil || strings.Contains(got.SVG, "started at once") != (got.Users > 0) {
			t.Errorf("%s: the chart is wrong (%v):\n%s", name, err, got.SVG)
		}
	}
}

func mustSimulate(t testing.TB, scenario Scenario) Outcome {
	t.Helper()
	outcome, err := Simulate(scenario)
	if err != nil {
		t.Fatal(err)
	}
	return outcome
}

func TestOnlyAScalerSendsUsersToWarmRoom(t *testing.T) {
	// The first user's placeholder gets a second node, which has free room and is still pulling when four more come.
	scenario := Scenario{
		Settings: sizing.Settings{Replicas: 7}, Nodes: usualNodes, Stays: slices.Concat(together(1, 9, 0), together(4, 9, 3)),
		SessionLength: time.Hour, From: monday, Until: monday.AddDate(0, 0, 1),
	}
	for scaler, want := range map[bool]int{false: 4, true: 0} {
		if scenario.Scaler = scaler; mustSimulate(t, scenario).Waited != want {
			t.Errorf("with scaler = %t, got %+v; want %d waits", scaler, mustSimulate(t, scenario), want)
		}
	}
}

func TestOnlyAScalerFreesWholeNodesWhenThePoolShrinks(t *testing.T) {
	scenario := Scenario{
		Settings: sizing.Settings{Replicas: 24}, Schedule: onMonday(0, timetable.Window{Replicas: 48}), Nodes: Nodes{Seats: 8, Boot: time.Minute},
		From: monday, Until: monday.AddDate(0, 0, 1),
	}
	for scaler, want := range map[bool]float64{false: 3*9 + 6*15, true: 3*24 + 3*2} {
		if scenario.Scaler = scaler; math.Abs(mustSimulate(t, scenario).NodeHours-want) > 1e-6 {
			t.Errorf("with scaler = %t, got %+v; want %v node-hours", scaler, mustSimulate(t, scenario), want)
		}
	}
}

func TestTheAutoscalerDrainsNodesThatAFewPlainPlaceholdersHold(t *testing.T) {
	got := mustSimulate(t, Scenario{
		Settings: sizing.Settings{Replicas: 6}, Schedule: onMonday(0, timetable.Window{Replicas: 48}), Nodes: Nodes{Seats: 8, Boot: time.Minute},
		From: monday, Until: monday.AddDate(0, 0, 1),
	})
	if want := 24 + 5*(2+compactDelay/3600.0); math.Abs(got.NodeHours-want) > 1e-6 {
		t.Errorf("got %+v; want %v node-hours", got, want)
	}
}

func TestAScalersLogGivesTheSeatsOnANode(t *testing.T) {
	usage := stay.Usage{Allocatable: scalertest.CPUs(15).Requests}
	for _, cpus := range []int32{8, 2, 2} {
		usage.Stays = append(usage.Stays, stay.Stay{Requests: scalertest.CPUs(cpus).Requests})
	}
	if got, unknown := SeatsIn(usage), SeatsIn(stay.Usage{Stays: usage.Stays}); got != 7 || unknown != 0 {
		t.Errorf("a node has %d seats, and %d if its size is not known", got, unknown)
	}
}

var usualNodes = Nodes{Seats: 7, Boot: 2 * time.Minute, Pull: 3 * time.Minute, Linger: 10 * time.Minute}

// lastWeek returns the last of some weeks, for a pool with a scaler.
func lastWeek(weeks int, seed uint64, rate traffic.Rate, settings sizing.Settings) Scenario {
	return Scenario{
		Settings: settings, Scaler: true, MaxPending: 50, Nodes: usualNodes, Stays: traffic.Stays(traffic.Generate(seed, rate, monday, 7*weeks, 0), time.Hour),
		From: monday.AddDate(0, 0, 7*weeks-7), Until: monday.AddDate(0, 0, 7*weeks),
	}
}

func demandFor(target float64) sizing.Settings {
	return sizing.Settings{Demand: &sizing.Demand{Target: target}}
}

func TestTheFlatPoolIsTheSmallestThatDoesAsWell(t *testing.T) {
	scenario := lastWeek(1, 1, crowd.Times(0.3), demandFor(0.99))
	got := mustRun(t, scenario)
	scenario.Settings = sizing.Settings{Replicas: got.FlatReplicas}
	flat := mustSimulate(t, scenario)
	scenario.Settings.Replicas--
	if smaller := mustSimulate(t, scenario); flat.Waited > got.Waited || smaller.Waited <= got.Waited {
		t.Errorf("%d users waited, against %d with %d replicas and %d with one fewer", got.Waited, flat.Waited, got.FlatReplicas, smaller.Waited)
	}
	if scenario.Settings, scenario.Scaler = (sizing.Settings{}), false; mustSimulate(t, scenario) != got.WithoutHeadroom {
		t.Errorf("with no pool, got %+v; want %+v", mustSimulate(t, scenario), got.WithoutHeadroom)
	}
}

func TestDemandMeetsItsTargetForFewMoreNodeHours(t *testing.T) {
	for seed, target := range []float64{0.95, 0.99} {
		scenario := lastWeek(2, uint64(10+seed), crowd, demandFor(target))
		got := mustSimulate(t, scenario)
		scenario.Settings, scenario.Scaler = sizing.Settings{}, false
		if extra := extraCost(got, mustSimulate(t, scenario)); got.HitRate() < target-0.003 || got.HitRate() > 1-(1-target)/2 || extra > 8 {
			t.Errorf("a target of %v gave %.3f, for %.1f%% more node-hours", target, got.HitRate(), extra)
		}
	}
}

func TestDemandServesWeeklyClassesOnceItHasLearnedThem(t *testing.T) {
	scenario := lastWeek(4, 1, traffic.Classes, demandFor(0.99))
	learned := mustSimulate(t, scenario)
	scenario.Settings.Demand.Weekly = new(false)
	if reacting := mustSimulate(t, scenario); learned.HitRate() < 0.98 || reacting.HitRate() > 0.9 || learned.NodeHours > 1.05*reacting.NodeHours {
		t.Errorf("with weekly classes, got %+v; without them %+v", learned, reacting)
	}
}

func TestAStreamOfMoreThanMaxPendingInAStartupIsServed(t *testing.T) {
	stream := func(_ time.Weekday, hour float64) float64 {
		if hour >= 8 && hour < 20 {
			return 15
		}
		return 1e-9
	}
	got := mustSimulate(t, Scenario{
		Settings: demandFor(0.99), Scaler: true, MaxPending: 50, Nodes: Nodes{Seats: 1, Boot: 5 * time.Minute},
		Stays: traffic.Stays(traffic.Generate(1, stream, monday, 1, 0), 0), SessionLength: 24 * time.Hour, From: monday, Until: monday.AddDate(0, 0, 1),
	})
	// The stream begins with no warning, so those of its first twenty minutes wait.
	if got.HitRate() < 0.95 {
		t.Errorf("got %+v", got)
	}
}

func TestAFloodStopsAtMaxReplicasAndLeavesTheMarginAlone(t *testing.T) {
	settings := demandFor(0.99)
	settings.MaxReplicas = new(int32(40))
	s, err := simulate(Scenario{Settings: settings, Scaler: true, Nodes: usualNodes, Stays: together(5000, 9, 0), SessionLength: time.Hour, From: monday, Until: monday.AddDate(0, 0, 1)})
	if err != nil {
		t.Fatal(err)
	}
	if got := s.record.Outcome; got.PeakReplicas != 40 || s.engine.Estimates().Waits != 0 {
		t.Errorf("the pool reached %d, and the margin was corrected by %d users", got.PeakReplicas, s.engine.Estimates().Waits)
	}
}

// The engine of a simulation has followed every change. This compares it with a new one, as after a restart of the scaler.
func TestEverySizeIsWhatANewEngineWorksOut(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 0))
	for seed := range uint64(8) {
		scenario := Scenario{
			Settings: sizing.Settings{Replicas: random.Int32N(3), Percent: float64(random.IntN(15))}, Nodes: usualNodes, Scaler: true,
			SessionLength: time.Duration(10+random.IntN(120)) * time.Minute, Schedule: &timetable.Schedule{TimeZone: "UTC", LeadTime: 10 * time.Minute},
			Stays: traffic.Stays(traffic.Generate(seed, crowd.Times(0.3), monday, 1, 0), 0), From: monday, Until: monday.AddDate(0, 0, 1),
		}
		for range 6 {
			start := monday.Add(time.Duration(600+random.IntN(400)) * time.Minute)
			end := start.Add(time.Duration(20+random.IntN(150)) * time.Minute)
			scenario.Schedule.Windows = append(scenario.Schedule.Windows,
				timetable.Window{Days: []string{"mon"}, Start: start.Format("15:04"), End: end.Format("15:04"), Users: 1 + random.Int32N(40)})
		}
		agenda, err := sizing.Compile(*scenario.Schedule, scenario.From, scenario.Until)
		if err != nil {
			t.Fatal(err)
		}
		present := map[sizing.UserID][]sizing.Event{}
		config, running := sizing.Config{Settings: scenario.Settings, Agendas: []sizing.Agenda{agenda}}, sizing.NewEngine(sizing.Estimator{}, monday)
		running.Configure(config)
		scenario.Trace = func(now time.Time, events []sizing.Event, decision sizing.Decision) {
			running.Step(now, events)
			for _, event := range events {
				switch event := event.(type) {
				case sizing.UserArrived:
					present[event.User] = []sizing.Event{event}
				case sizing.UserPlaced:
					present[event.User] = append(present[event.User], sizing.UserPlaced{User: event.User, Node: "node", At: event.At})
				case sizing.UserStarted:
					present[event.User] = append(present[event.User], event)
				case sizing.UserLeft:
					delete(present, event.User)
				}
			}
			again := []sizing.Event{sizing.NodeUpdated{Node: sizing.Node{Name: "node"}}}
			for _, user := range slices.Sorted(maps.Keys(present)) {
				again = append(again, present[user]...)
			}
			restarted := sizing.NewEngine(sizing.Estimator{}, now)
			restarted.Configure(config)
			restarted.Resume(running.BookingCounts())
			if want := restarted.Step(now, again).Total; decision.Total != want {
				t.Fatalf("seed %d at %s: the size is %d, want %d", seed, now, decision.Total, want)
			}
		}
		mustSimulate(t, scenario)
	}
}

func TestTheDaysDefaultToTheLogsOrToAWeek(t *testing.T) {
	// Santiago's clocks skip the midnight that begins 5 September 2027.
	santiago, err := time.LoadLocation("America/Santiago")
	if err != nil {
		t.Fatal(err)
	}
	log := []int64{time.Date(2027, time.January, 18, 1, 0, 0, 0, time.UTC).Unix(), time.Date(2027, time.January, 20, 15, 0, 0, 0, time.UTC).Unix()}
	for _, test := range []struct {
		arrivals          []int64
		first, last, want string
	}{
		{log, "", "", "2027-01-17 2027-01-20 96h0m0s"},
		{log, "2027-01-20", "", "2027-01-20 2027-01-20 24h0m0s"},
		{nil, "", "", "2027-09-05 2027-09-11 167h0m0s"},
		{nil, "2027-01-11", "", "2027-01-11 2027-01-17 168h0m0s"},
		{nil, "", "2027-09-04", "2027-08-29 2027-09-04 168h0m0s"},
	} {
		s := Scenario{Stays: traffic.Stays(test.arrivals, 0)}
		s.SetDays(test.first, test.last, time.Date(2027, time.September, 5, 23, 0, 0, 0, santiago))
		if got := s.FirstDay() + " " + s.LastDay() + " " + s.Until.Sub(s.From).String(); got != test.want {
			t.Errorf("from %q until %q gives %s, want %s", test.first, test.last, got, test.want)
		}
	}
}

func TestARangeThatIsEmptyOrTooLongIsRefused(t *testing.T) {
	for _, days := range []int{0, -3, MaxDays + 1} {
		if _, err := Run(Scenario{Nodes: usualNodes, From: monday, Until: monday.AddDate(0, 0, days)}); !errors.Is(err, ErrRange) {
			t.Errorf("%d days gave the error %v", days, err)
		}
	}
}
