// Package await waits for objects in the cluster, and explains a wait that fails.
package await

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/hashicorp/terraform-plugin-log/tflog"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/diagnose"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube/delay"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/problem"
)

const progressInterval = 10 * time.Second

// crashInterval is the time between two looks at the pods. They are listed and not watched, because the roles for a scheduler
// and a scaler allow only that. Tests shorten it.
var crashInterval = 5 * time.Second

// ErrCrashed is in the chain of a wait's error if that tells the user to read the log of a container that has crashed.
var ErrCrashed = errors.New("has crashed")

// Object blocks until the object meets the condition. While it waits, it logs why the condition is not met, and its error says so too.
// It gives up early if a container of the object's new pods keeps crashing.
// related are objects that this one depends on, whose pods are included in that explanation.
func Object(ctx context.Context, client *kube.Client, ref kube.Ref, condition kube.Condition, related ...kube.Ref) error {
	return ObjectFrom(ctx, client, ref, nil, condition, related...)
}

// ObjectFrom is like Object, but starts from a copy of the object that the caller has just read, which saves a request.
func ObjectFrom(ctx context.Context, client *kube.Client, ref kube.Ref, seen *unstructured.Unstructured, condition kube.Condition, related ...kube.Ref) error {
	refs := append([]kube.Ref{ref}, related...)
	waiting, stop := context.WithCancel(ctx)
	var observers sync.WaitGroup
	observers.Go(func() {
		for delay.Sleep(waiting, progressInterval) == nil {
			tflog.Info(ctx, fmt.Sprintf("Waiting for %s. %s", ref, diagnose.Summarize(waiting, client, refs...)))
		}
	})
	var loop *diagnose.Finding
	crashes := diagnose.CrashWatch{Client: client, Refs: refs, Since: time.Now()}
	observers.Go(func() {
		defer stop()
		for loop == nil && delay.Sleep(waiting, crashInterval) == nil {
			loop = crashes.Loop(waiting, time.Now())
		}
	})
	err := client.UntilFrom(waiting, ref, seen, condition)
	stop()
	observers.Wait()

	if err != nil && loop != nil {
		return problem.New("A container keeps crashing", "Stopped waiting for %s, in which a container %w.\n\n%s %s", ref, ErrCrashed, loop.Message, loop.Fix)
	}
	timedOut := errors.Is(ctx.Err(), context.DeadlineExceeded)
	if err == nil || !timedOut && !errors.Is(err, kube.ErrFailed) {
		return err
	}
	reasons := diagnose.Explain(ctx, client, refs...)
	switch crashed := crashes.Crashed(ctx); {
	case timedOut && crashed:
		return problem.New("Timed out waiting", "Stopped waiting for %s, in which a container %w.\n\n%s", ref, ErrCrashed, reasons)
	case timedOut:
		return problem.New("Timed out waiting", "Stopped waiting for %s.\n\n%s\n\nFix that cause, or allow more time in timeouts.", ref, reasons)
	case crashed:
		return problem.New("A job failed", "%s %w.\n\n%s", ref, err, reasons)
	}
	return problem.New("A job failed", "%s %w.\n\n%s\n\nIts log says more: kubectl logs --namespace %s %s/%s",
		ref, err, reasons, ref.Namespace, ref.Kind, ref.Name)
}
