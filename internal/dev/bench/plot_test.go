package main

import (
	"fmt"
	"testing"
	"time"
)

func TestAPlotLeavesOutWhatWasNotMeasured(t *testing.T) {
	times := plot{series: []string{"peer", "left out", "ours"}}
	times.add("install", 2*time.Second, 0, time.Second)
	times.add("plan", 4*time.Second, 0, 3*time.Second)
	times.dropUnmeasured()
	if got, want := fmt.Sprint(times.series, times.bars), "[peer ours] [[2s 1s] [4s 3s]]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
