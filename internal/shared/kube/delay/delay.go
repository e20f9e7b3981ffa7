// Package delay pauses in a way that a context can interrupt.
package delay

import (
	"context"
	"time"
)

// Sleep pauses for the duration, or returns why ctx ended first.
func Sleep(ctx context.Context, duration time.Duration) error {
	select {
	case <-time.After(duration):
		return nil
	case <-ctx.Done():
		return context.Cause(ctx)
	}
}
