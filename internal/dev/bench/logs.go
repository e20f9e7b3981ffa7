package main

import (
	"cmp"
	"errors"
	"flag"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

var logFolder = flag.String("logs", filepath.Join(os.TempDir(), "headroom-bench-logs"), "a folder for the logs of the steps that fail or are unusually slow")

// A stepLog is the file in which Terraform and the provider log one run of a step.
type stepLog struct {
	step, path string
	elapsed    time.Duration
}

// successfulLogs has the logs of the runs that succeeded, by step. Those of the other runs are always kept.
var successfulLogs = map[string][]stepLog{}

func newLog(step string) (stepLog, error) {
	// Terraform runs in another folder.
	folder, err := filepath.Abs(*logFolder)
	if err := errors.Join(err, os.MkdirAll(folder, 0o700)); err != nil {
		return stepLog{}, err
	}
	file, err := os.CreateTemp(folder, strings.NewReplacer(",", "", " ", "-").Replace(step)+"-*.log")
	if err != nil {
		return stepLog{}, err
	}
	return stepLog{step: step, path: file.Name()}, file.Close()
}

func (l stepLog) succeeded(elapsed time.Duration) {
	l.elapsed = elapsed
	successfulLogs[l.step] = append(successfulLogs[l.step], l)
}

// pruneLogs deletes the logs of the successful runs, except of those that took over twice the median of their step.
func pruneLogs() (err error) {
	for _, logs := range successfulLogs {
		slices.SortFunc(logs, func(a, b stepLog) int { return cmp.Compare(a.elapsed, b.elapsed) })
		usual := logs[(len(logs)-1)/2].elapsed // Of two runs, the quicker one counts.
		for _, log := range logs {
			if log.elapsed > 2*usual {
				progress("%s took %s once, against a median of %s. The log is in %s", log.step, seconds(log.elapsed), seconds(usual), log.path)
			} else {
				err = errors.Join(err, os.Remove(log.path))
			}
		}
	}
	return err
}
