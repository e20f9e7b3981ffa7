package main

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/util/wait"

	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/sandbox/crowd"
	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/sandbox/workspace"
	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/pool"
)

// These match examples/complete.
const (
	schedulerName = "user-scheduler"
	hubNamespace  = "phys101"
)

// A demo holds the same class three times, each time on a cluster that has no user node yet.
type demo struct {
	*environment
	terraform example
	users     crowd.Crowd
}

func runDemo(ctx context.Context, env *environment) (err error) {
	env.describe()
	step("Building the provider and the kubectl plugin")
	d := demo{environment: env}
	if d.terraform, err = newExample(ctx, env); err != nil {
		return err
	}
	if err := d.kubectl(ctx, "--version"); err != nil {
		return err
	}
	step("One terraform apply: three hubs, a scheduler, a scaler, a priority class and a pool, which is empty for now")
	if err := d.terraform.apply(ctx); err != nil {
		return err
	}
	user, err := d.terraform.userPod(ctx)
	if err != nil {
		return err
	}
	d.users = crowd.Crowd{Client: env.cluster.Client, Namespace: hubNamespace, Pod: user, Placeholders: crowd.PoolPlaceholders, Report: func(string, ...any) {}}

	var outcomes [3]outcome
	for i, hold := range []func(context.Context) (outcome, error){d.withoutHeadroom, d.withBoost, d.withBooking} {
		if outcomes[i], err = hold(ctx); err != nil {
			return err
		}
	}
	step("What the person on call sees, with no Terraform state")
	if err := d.kubectl(ctx, "status -n headroom", "diagnose"); err != nil {
		return err
	}
	step("terraform destroy")
	if err := d.terraform.destroy(ctx); err != nil {
		return err
	}

	step("Time until a user's server runs, and what the nodes cost")
	printOutcomes(outcomes[:]...)
	fmt.Println()
	detail("Node-seconds count from when the room is asked for until the class has left. A boost stays spare, so it")
	detail("is refilled as users take it. A booking is given up to its users, so it costs only its head start.")
	env.describe()
	if without, boosted, booked := outcomes[0], outcomes[1], outcomes[2]; without.atOnce > 0 || min(boosted.atOnce, booked.atOnce) < classSize {
		return fmt.Errorf("all %d users should start at once with headroom, and none without", classSize)
	}
	return nil
}

func (d demo) withoutHeadroom(ctx context.Context) (outcome, error) {
	step("With no headroom, a class waits for nodes and then for its image")
	return holdClass(ctx, d.cluster, d.users, "no headroom", func() error { return nil })
}

func (d demo) withBoost(ctx context.Context) (outcome, error) {
	if err := d.removeNodes(ctx); err != nil {
		return outcome{}, err
	}
	step("The person on call hears of the class in time, and boosts the pool")
	result, err := holdClass(ctx, d.cluster, d.users, "kubectl headroom boost", func() error {
		if err := d.kubectl(ctx, fmt.Sprintf("boost users %d --for 2h -n headroom", classSize)); err != nil {
			return err
		}
		if _, err := d.terraform.Run(ctx, "plan", "-detailed-exitcode"); err != nil {
			return fmt.Errorf("the plan after a boost is not empty: %w", err)
		}
		detail("terraform plan shows no change")
		return d.awaitWarmRoom(ctx)
	})
	if err != nil {
		return result, err
	}
	return result, d.kubectl(ctx, "boost users --end -n headroom")
}

// bookingOverride adds an event to the example's pool. It takes the event's start and end, and its users.
const bookingOverride = `
resource "headroom_pool" "users" {
  schedule = { time_zone = "UTC", events = [{ start = %q, end = %q, users = %d }] }
}`

func (d demo) withBooking(ctx context.Context) (outcome, error) {
	if err := d.removeNodes(ctx); err != nil {
		return outcome{}, err
	}
	step("The class is booked in the pool's schedule, with users = %d", classSize)
	return holdClass(ctx, d.cluster, d.users, "a booked class", func() error {
		start := time.Now().UTC().Add(time.Minute)
		override := fmt.Sprintf(bookingOverride, start.Format(time.DateTime), start.Add(time.Hour).Format(time.DateTime), classSize)
		if err := d.terraform.Write("booking_override.tf", override); err != nil {
			return err
		}
		if err := d.terraform.apply(ctx); err != nil {
			return err
		}
		if err := d.kubectl(ctx, "status -n headroom"); err != nil {
			return err
		}
		return d.awaitWarmRoom(ctx)
	})
}

// removeNodes does at once what the autoscaler would do in an idle cluster.
func (d demo) removeNodes(ctx context.Context) error {
	if _, err := d.users.AwaitPlaceholders(ctx, 0); err != nil {
		return err
	}
	return d.cluster.RemoveAutoscaledNodes(ctx)
}

// awaitWarmRoom follows the plugin's JSON until there is a warm seat for every user of the class.
func (d demo) awaitWarmRoom(ctx context.Context) error {
	start, shown := time.Now(), int32(-1)
	err := wait.PollUntilContextTimeout(ctx, time.Second, 5*time.Minute, true, func(ctx context.Context) (bool, error) {
		output, _, err := workspace.KubectlHeadroom(ctx, d.cluster.Kubeconfig, "status", "users", "--namespace=headroom", "--output=json")
		if err != nil {
			return false, err
		}
		var status struct{ Items [1]pool.Report }
		if json.Unmarshal([]byte(output), &status) != nil || status.Items[0].Room.Warm == nil {
			return false, fmt.Errorf("the plugin printed: %s", output)
		}
		if room := status.Items[0].Room; *room.Warm != shown {
			shown = *room.Warm
			detail("%3.0f s: %d of %d seats are warm", time.Since(start).Seconds(), shown, room.Wanted)
		}
		return shown >= classSize, nil
	})
	if err != nil {
		return fmt.Errorf("waiting for warm room: %w", err)
	}
	return nil
}

// kubectl shows each command of the plugin and what it prints. It fails unless the exit code is zero.
func (d demo) kubectl(ctx context.Context, lines ...string) error {
	for _, line := range lines {
		detail("$ kubectl headroom %s", line)
		output, exitCode, err := workspace.KubectlHeadroom(ctx, d.cluster.Kubeconfig, strings.Fields(line)...)
		if err != nil {
			return err
		}
		for printed := range strings.Lines(output) {
			detail("%s", strings.TrimSuffix(printed, "\n"))
		}
		if exitCode != 0 {
			return fmt.Errorf("kubectl headroom %s ended with exit code %d", line, exitCode)
		}
	}
	return nil
}

func step(format string, args ...any) {
	fmt.Printf("==> "+format+"\n", args...)
}

func detail(format string, args ...any) {
	fmt.Printf("    "+format+"\n", args...)
}
