package main

import (
	"os"
	"testing"
	"time"
)

func TestOnlyTheLogsOfSlowAndFailedStepsAreKept(t *testing.T) {
	*logFolder = t.TempDir()
	clear(successfulLogs)
	wantKept := map[string]bool{}
	for _, run := range []struct {
		step string
		// seconds is zero for a run that fails.
		seconds int
		kept    bool
	}{{"plan", 2, false}, {"plan", 3, false}, {"plan", 7, true}, {"plan", 0, true}, {"install", 30, false}} {
		log, err := newLog(run.step)
		if err != nil {
			t.Fatal(err)
		}
		if run.seconds > 0 {
			log.succeeded(time.Duration(run.seconds) * time.Second)
		}
		wantKept[log.path] = run.kept
	}
	if err := pruneLogs(); err != nil {
		t.Fatal(err)
	}
	for path, want := range wantKept {
		if _, err := os.Stat(path); (err == nil) != want {
			t.Errorf("%s is kept: %t, want %t", path, err == nil, want)
		}
	}
}
