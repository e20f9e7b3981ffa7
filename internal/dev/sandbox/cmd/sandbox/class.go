package main

import (
	"context"
	"fmt"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/sandbox"
	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/sandbox/crowd"
)

const (
	classSize = 14
	// The users come arrivalGap apart. Each stays long enough for a new node to boot and to pull the image.
	arrivalGap = 250 * time.Millisecond
	classStay  = nodeBoot + imagePull + 15*time.Second
)

// An outcome is what one class felt and cost.
type outcome struct {
	name string
	// waits are the times until the users' servers ran, sorted.
	waits  []time.Duration
	atOnce int
	// nodeTime is that of the autoscaler's nodes, from when the room was asked for until the class had left.
	nodeTime time.Duration
}

// holdClass calls prepare to ask for room, and then lets a class come and go.
func holdClass(ctx context.Context, cluster *sandbox.Cluster, users crowd.Crowd, name string, prepare func() error) (outcome, error) {
	result := outcome{name: name}
	group, ctx := errgroup.WithContext(ctx)
	over := make(chan struct{})
	group.Go(func() (err error) {
		result.nodeTime, err = meterNodes(ctx, cluster, over)
		return err
	})
	group.Go(func() error {
		defer close(over)
		if err := prepare(); err != nil {
			return err
		}
		detail("%d users arrive, and each stays for %s", classSize, classStay)
		visits := make([]crowd.Visit, classSize)
		for i := range visits {
			visits[i] = crowd.Visit{After: time.Duration(i) * arrivalGap, Stay: classStay}
		}
		starts, err := users.Stream(ctx, visits)
		for _, start := range starts {
			result.waits = append(result.waits, start.Took)
			if !start.WaitedForImage {
				result.atOnce++
			}
		}
		return err
	})
	err := group.Wait()
	slices.Sort(result.waits)
	return result, err
}

// meterNodes adds up the time of the nodes that are paid for, also while they boot, until over is closed.
func meterNodes(ctx context.Context, cluster *sandbox.Cluster, over <-chan struct{}) (total time.Duration, err error) {
	ticker := time.NewTicker(time.Second)
	defer ticker.Stop()
	for last := time.Now(); ; {
		select {
		case <-over:
			return total, nil
		case now := <-ticker.C:
			nodes, err := cluster.CountAutoscaledNodes(ctx)
			if err != nil {
				return 0, err
			}
			total, last = total+time.Duration(nodes)*now.Sub(last), now
		}
	}
}

func printOutcomes(outcomes ...outcome) {
	const row = "%-22s %15s %8s %8s %14s"
	seconds := func(length time.Duration) string { return fmt.Sprintf("%.0f s", length.Seconds()) }
	fmt.Println()
	detail(row, "", "started at once", "median", "worst", "node-seconds")
	for _, o := range outcomes {
		detail(row, o.name, fmt.Sprint(o.atOnce, " of ", classSize), seconds(o.waits[classSize/2]), seconds(o.waits[classSize-1]), fmt.Sprintf("%.0f", o.nodeTime.Seconds()))
	}
}
