package pool

import (
	"testing"
	"time"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/diagnose"
)

func TestSizeFollowsFromTheSettingsAndTheTime(t *testing.T) {
	spec := specWith(withEvent, withZones, func(s *Spec) { s.MaxPending = 5 })
	sizes, err := spec.sizeTable(beforeEvent.Add(scheduleHorizon))
	must(t, err)
	desired := desiredState{Spec: spec, sizes: sizes}
	for now, want := range map[time.Time][3]target{
		beforeEvent:                 {{0, 0}, {1, 3}, {1, 2}},
		duringEvent:                 {{0, 0}, {36, 3}, {35, 2}},
		afterEvent:                  {{0, 0}, {1, 3}, {1, 2}},
		afterEvent.AddDate(2, 0, 0): {{0, 0}, {1, 3}, {1, 2}},
	} {
		zones := spec.zoneShards()
		if got := [3]target{desired.target(spec.mainShard(), now), desired.target(zones[0], now), desired.target(zones[1], now)}; got != want {
			t.Errorf("at %s: got %v, want %v", now, got, want)
		}
	}
	spec.Schedule.TimeZone = "Nowhere"
	if spec.Check(beforeEvent) == nil {
		t.Error("a schedule with an unknown time zone was accepted")
	}
}

func TestGrowthKeepsWithinMaxPending(t *testing.T) {
	goal := target{size: 20, maxPending: 5}
	for name, c := range map[string]struct {
		live        counts
		first, next int32
	}{
		"a new Deployment":        {counts{}, 5, 5},
		"some have started":       {countsWith(5, 5, 3, false), 8, 8},
		"nearly all have started": {countsWith(19, 19, 19, false), 20, 20},
		"users have evicted many": {countsWith(15, 15, 0, false), 15, 15},
		"the pool is too large":   {countsWith(70, 70, 0, false), 20, 20},
		"pods are refused":        {countsWith(9, 4, 4, true), 4, 9},
	} {
		equal(t, name, [2]int32{goal.firstReplicas(c.live), goal.nextReplicas(c.live)}, [2]int32{c.first, c.next})
	}
}

func TestNextStepOfARollout(t *testing.T) {
	unobserved := countsWith(10, 10, 10, false)
	unobserved.stale = true
	for name, c := range map[string]struct {
		size        int32
		live        counts
		wait, ready bool
		want        step
	}{
		"max_pending are pending":         {size: 20, live: countsWith(10, 10, 5, false), want: keepWaiting},
		"one more has started":            {size: 20, live: countsWith(10, 10, 6, false), want: rescale},
		"the status is out of date":       {size: 10, live: unobserved, want: keepWaiting},
		"all exist":                       {size: 10, live: countsWith(10, 10, 5, false), want: finished},
		"all exist, with wait":            {size: 10, live: countsWith(10, 10, 5, false), wait: true, want: keepWaiting},
		"all run, with wait":              {size: 10, live: countsWith(10, 10, 10, false), wait: true, ready: true, want: finished},
		"the new pod template is refused": {size: 10, live: countsWith(10, 10, 10, true), want: keepWaiting},
		"an event has ended":              {size: 2, live: countsWith(10, 10, 0, false), wait: true, want: rescale},
		"the clock has scaled down first": {size: 2, live: countsWith(2, 2, 2, false), wait: true, ready: true, want: rescale},
	} {
		equal(t, name, target{size: c.size, maxPending: 5}.nextStep(10, c.live, c.wait, c.ready), c.want)
	}
}

func TestOnlyPodsThatExistAreCalledPending(t *testing.T) {
	for want, live := range map[string]counts{
		"0 running, 9 refused":                                 countsWith(9, 0, 0, true),
		"1 running, 2 pending, 2 refused, 4 not yet requested": countsWith(5, 3, 1, true),
		"1 running, 8 pending":                                 countsWith(9, 9, 1, false),
		"0 running, 5 not yet created, 4 not yet requested":    countsWith(5, 0, 0, false),
	} {
		equal(t, "the progress", describeProgress(9, live), "Of 9 placeholders: "+want)
	}
}

func TestStallNeedsOneStatusForItsWholeTimeout(t *testing.T) {
	timer := newStallTimer()
	for _, c := range []struct {
		second int
		status diagnose.ScaleUpStatus
		want   bool
	}{
		{0, diagnose.ScaleUpBlocked, false}, {14, diagnose.ScaleUpBlocked, false}, {15, diagnose.ScaleUpBlocked, true},
		{20, diagnose.ScaleUpInProgress, false}, {900, diagnose.ScaleUpInProgress, false},
		{1000, diagnose.ScaleUpUnknown, false}, {1044, diagnose.ScaleUpUnknown, false}, {1045, diagnose.ScaleUpUnknown, true},
		{1050, diagnose.ScaleUpExpected, false}, {1950, diagnose.ScaleUpExpected, false},
	} {
		if got := timer.expired(c.status, beforeEvent.Add(time.Duration(c.second)*time.Second)); got != c.want {
			t.Errorf("at second %d: got %t", c.second, got)
		}
	}
}
