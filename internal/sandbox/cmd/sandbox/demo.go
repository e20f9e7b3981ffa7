package main

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/headroom-tf/terraform-provider-headroom/internal/sandbox/workspace"
)

// These match examples/complete.
const (
	poolNamespace = "headroom"
	poolName      = "users"
	schedulerName = "user-scheduler"
	hubNamespace  = "phys101"
)

const (
	placeholders = 20
	burstSize    = 14
	patience     = 5 * time.Minute // for any one thing to happen in the cluster
)

func demo(ctx context.Context, s *site) (err error) {
	defer func() { err = errors.Join(err, workspace.Cleanup()) }()
	s.describe()
	step("Building the provider")
	terraform, err := newExample(ctx, s)
	if err != nil {
		return err
	}
	step("One terraform apply: three hubs, a scheduler, a priority class and %d placeholders", placeholders)
	if err := terraform.apply(ctx, placeholders); err != nil {
		return err
	}
	user, err := terraform.userPod(ctx)
	if err != nil {
		return err
	}
	with, err := burstWithHeadroom(ctx, s, user)
	if err != nil {
		return err
	}
	step("headroom_diagnosis")
	if err := terraform.diagnose(ctx); err != nil {
		return err
	}
	step("Taking the headroom away: the pool at 0, the users gone, and no spare nodes")
	if err := terraform.apply(ctx, 0); err != nil {
		return err
	}
	without, err := burstWithoutHeadroom(ctx, s, user)
	if err != nil {
		return err
	}
	step("terraform destroy")
	if err := terraform.destroy(ctx); err != nil {
		return err
	}

	step("Time until a user's pod has a node, for %d users at once", burstSize)
	fmt.Printf("\n    %-18s %8s %8s\n", "", "median", "worst")
	printRow("with headroom", with)
	printRow("without headroom", without)
	s.describe()
	if with.worst() >= nodeBoot {
		return fmt.Errorf("a user waited %s with headroom, which is as long as a node takes to boot", with.worst())
	}
	return nil
}

func burstWithHeadroom(ctx context.Context, s *site, user userPod) (waits, error) {
	step("Waiting for Karpenter to add nodes for the placeholders")
	if err := awaitPlaceholders(ctx, s.cluster.Client, placeholders); err != nil {
		return nil, err
	}
	step("%d users arrive at once, and take the placeholders' seats", burstSize)
	result, err := burst(ctx, s.cluster.Client, user)
	if err != nil {
		return nil, err
	}
	step("Karpenter restores the headroom, while nobody waits")
	return result, awaitPlaceholders(ctx, s.cluster.Client, placeholders)
}

// burstWithoutHeadroom starts from what the autoscaler leaves of an idle cluster that has no pool.
func burstWithoutHeadroom(ctx context.Context, s *site, user userPod) (waits, error) {
	if err := removeUsers(ctx, s.cluster.Client); err != nil {
		return nil, err
	}
	if err := awaitPlaceholders(ctx, s.cluster.Client, 0); err != nil {
		return nil, err
	}
	if err := s.cluster.RemoveAutoscaledNodes(ctx); err != nil {
		return nil, err
	}
	step("The same %d users arrive, and wait for nodes", burstSize)
	return burst(ctx, s.cluster.Client, user)
}

func step(format string, args ...any) {
	fmt.Printf("==> "+format+"\n", args...)
}

func detail(format string, args ...any) {
	fmt.Printf("    "+format+"\n", args...)
}

func printRow(name string, w waits) {
	detail("%-18s %6.1f s %6.1f s", name, w.median().Seconds(), w.worst().Seconds())
}
