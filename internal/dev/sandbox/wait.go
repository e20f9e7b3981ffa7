package sandbox

import (
	"context"
	"fmt"
	"time"
)

// A check returns nil once its condition is met. Until then it returns an error that says why not.
type check func(context.Context) error

// waitFor repeats a check until it passes. It gives up early if a process that it depends on exits.
func waitFor(ctx context.Context, what string, passes check, dependsOn ...*Process) error {
	ctx, cancel := context.WithTimeout(ctx, 3*time.Minute) // generous, for a busy CI machine
	defer cancel()
	for began := time.Now(); ; {
		reason := passes(ctx)
		for _, process := range dependsOn {
			if process.Exited() {
				return process.exitError()
			}
		}
		if reason == nil {
			return nil
		}
		select {
		case <-time.After(Pause(began)):
		case <-ctx.Done():
			for _, process := range dependsOn {
				reason = fmt.Errorf("%w\n%s printed:\n%s", reason, process.name, process.logTail())
			}
			return fmt.Errorf("waiting for %s: %w: %w", what, ctx.Err(), reason)
		}
	}
}

// Pause returns how long to wait before the next check of a wait that began at the given time. It grows with the wait,
// because every check takes CPU from the programs that it waits for.
func Pause(began time.Time) time.Duration {
	return min(50*time.Millisecond+time.Since(began)/10, time.Second)
}
