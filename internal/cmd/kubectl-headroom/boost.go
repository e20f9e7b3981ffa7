package main

import (
	"errors"
	"fmt"
	"strconv"
	"time"

	"github.com/spf13/cobra"

	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/pool"
	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/scaler/contract"
)

const (
	// No node is ready in less than shortestBoost. longestBoost keeps a slip of the finger from holding nodes for months.
	shortestBoost, longestBoost = time.Minute, 7 * 24 * time.Hour
	// defaultPatience allows for an election of the scaler's leader.
	defaultPatience = 2 * contract.LeaseDuration

	boostUsage = "give a pool, a count and a length in hours or minutes, as in: boost users 40 --for 2h; or end a boost with: boost users --end"
)

func (p *plugin) boostCommand() *cobra.Command {
	var length, patience time.Duration
	var end bool
	command := &cobra.Command{
		Use:   "boost POOL (COUNT --for DURATION | --end)",
		Short: "Add spare room to a pool for a while",
		Long: `Adds COUNT seats, or nodes with whole_node, to a pool or a buffer that has a scaler, and waits until the scaler confirms.
It does not wait for the nodes: status shows them.

A boost replaces the previous one, stays within max_replicas and ends by itself. Terraform plans no change for it.`,
		Example: `  kubectl headroom boost users 40 --for 2h --namespace headroom
  kubectl headroom boost users --end --namespace headroom`,
		RunE: func(command *cobra.Command, args []string) error {
			boost, err := boostOf(args, length, end)
			if err != nil {
				return err
			}
			if patience <= 0 {
				return fmt.Errorf("--timeout is %s; give a time to wait, such as 30s", patience)
			}
			selected, err := p.find(command.Context(), args[0], false)
			if err != nil {
				return err
			}
			if len(selected.found) > 1 {
				return fmt.Errorf("both a pool and a buffer are named %s; give pool/%[1]s or buffer/%[1]s", args[0])
			}
			result, err := selected.pools.Boost(command.Context(), selected.found[0], boost, patience)
			if err != nil {
				return err
			}
			p.conclude(result.Capped, !result.Confirmed)
			return printResult(p, result, (*page).boost)
		},
	}
	// The parser's own errors do not help with a negative count, which looks like a flag, or with a length in days.
	command.SetFlagErrorFunc(func(_ *cobra.Command, err error) error { return fmt.Errorf("%w; %s", err, boostUsage) })
	command.Flags().DurationVar(&length, "for", 0, "How long the boost lasts, from 1m to 168h")
	command.Flags().BoolVar(&end, "end", false, "End the pool's boost now")
	command.Flags().DurationVar(&patience, "timeout", defaultPatience, "How long to wait for the scaler to confirm")
	return command
}

// boostOf checks the arguments. It returns the zero Boost for an end.
func boostOf(args []string, length time.Duration, end bool) (none contract.Boost, _ error) {
	wanted := 2
	if end {
		wanted = 1
	}
	if len(args) != wanted || args[0] == "" || end != (length == 0) {
		return none, errors.New(boostUsage)
	}
	if end {
		return none, nil
	}
	count, err := strconv.ParseInt(args[1], 10, 32)
	if err != nil || count < 1 || count > contract.MaxBoost {
		return none, fmt.Errorf("COUNT is %q; give a whole number from 1 to %d, or end a boost with --end", args[1], contract.MaxBoost)
	}
	if length < shortestBoost || length > longestBoost {
		return none, fmt.Errorf("--for is %s; give from 1m to %.0fh, and use the pool's schedule or replicas for anything longer", length, longestBoost.Hours())
	}
	return contract.Boost{Replicas: int32(count), Until: time.Now().Add(length)}, nil
}

func (p *page) boost(result pool.BoostResult) {
	describe := func(boost contract.Boost) string {
		return counted(boost.Replicas, result.Unit) + " until " + p.time(boost.Until)
	}
	if result.Boost.Replicas > 0 {
		p.line(fmt.Sprintf("%s has a boost of %s", result.Identity, describe(result.Boost)))
	} else {
		p.line(fmt.Sprintf("%s has no boost", result.Identity))
	}
	if result.Replaced.Replicas > 0 {
		p.field("Ended", "the boost of "+describe(result.Replaced))
	}
	switch {
	case !result.Confirmed:
		p.field("Scaler", "NOT confirmed: "+result.Cause, "The change is stored, and counts once the scaler reads it.")
	case result.Capped:
		p.field("Scaler", "confirmed, but max_replicas caps the size at "+counted(*result.Wanted, result.Unit)+"; raise it in Terraform")
	default:
		p.field("Scaler", "confirmed; it wants "+counted(*result.Wanted, result.Unit)+" in all")
	}
}
