// Package crowd simulates many users arriving at once in a sandbox, and measures how long their pods wait for a node.
package crowd

import (
	"context"
	"fmt"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/tools/cache"
	watchtools "k8s.io/client-go/tools/watch"
)

// waitTimeout limits each wait for a change in the cluster.
const waitTimeout = 5 * time.Minute

var usersOnly = metav1.ListOptions{LabelSelector: "component=" + userComponent}

// A Crowd represents the users of one hub.
type Crowd struct {
	Client    kubernetes.Interface
	Namespace string
	Pod       UserPod
	// Placeholders is a label selector for the placeholder pods, in any namespace, that reserve capacity for the users.
	Placeholders string
	// Report is called with each line of progress.
	Report func(format string, args ...any)
}

// Placements holds the wait and the node of each pod in one burst, in the order in which the pods were scheduled.
type Placements struct {
	Waits []time.Duration
	Nodes []string
}

// Median returns the median wait.
func (p Placements) Median() time.Duration {
	return (p.Waits[(len(p.Waits)-1)/2] + p.Waits[len(p.Waits)/2]) / 2
}

// Worst returns the longest wait.
func (p Placements) Worst() time.Duration { return slices.Max(p.Waits) }

// Arrive creates that many more users' pods at once, and measures the time until each is bound to a node.
func (c Crowd) Arrive(ctx context.Context, users int) (result Placements, err error) {
	ctx, cancel := context.WithTimeout(ctx, waitTimeout)
	defer cancel()
	pods := c.Client.CoreV1().Pods(c.Namespace)
	before, err := pods.List(ctx, usersOnly)
	if err != nil {
		return result, err
	}
	// The watch must be able to restart, because a busy API server closes a watch that falls behind.
	events, err := watchtools.NewRetryWatcherWithContext(ctx, before.ResourceVersion, &cache.ListWatch{
		WatchFuncWithContext: func(ctx context.Context, options metav1.ListOptions) (watch.Interface, error) {
			options.LabelSelector = usersOnly.LabelSelector
			return pods.Watch(ctx, options)
		},
	})
	if err != nil {
		return result, err
	}
	defer events.Stop()

	start := time.Now()
	group, ctx := errgroup.WithContext(ctx)
	for i := range users {
		group.Go(func() error {
			_, err := pods.Create(ctx, c.Pod.named(fmt.Sprintf("jupyter-user-%d", len(before.Items)+i+1)), metav1.CreateOptions{})
			return err
		})
	}
	group.Go(func() (err error) {
		result, err = c.timePlacements(ctx, events, start, users, before.Items)
		return err
	})
	if err := group.Wait(); err != nil {
		return result, err
	}
	c.Report("all placed: median %.1f s, worst %.1f s", result.Median().Seconds(), result.Worst().Seconds())
	return result, nil
}

func (c Crowd) timePlacements(ctx context.Context, events watch.Interface, start time.Time, users int, earlier []corev1.Pod) (result Placements, err error) {
	ticker := time.NewTicker(5 * time.Second)
	defer ticker.Stop()
	placed := map[string]bool{}
	for _, pod := range earlier {
		placed[pod.Name] = true
	}
	for len(result.Waits) < users {
		select {
		case <-ctx.Done():
			return result, fmt.Errorf("only %d of %d users were placed: %w", len(result.Waits), users, ctx.Err())
		case <-ticker.C:
			c.Report("%3.0f s: %d of %d users placed", time.Since(start).Seconds(), len(result.Waits), users)
		case event := <-events.ResultChan():
			pod, ok := event.Object.(*corev1.Pod)
			if !ok {
				return result, fmt.Errorf("the watch ended with only %d of %d users placed", len(result.Waits), users)
			}
			if pod.Spec.NodeName != "" && !placed[pod.Name] {
				placed[pod.Name] = true
				result.Waits, result.Nodes = append(result.Waits, time.Since(start)), append(result.Nodes, pod.Spec.NodeName)
			}
		}
	}
	return result, nil
}

// Leave deletes the users' pods.
func (c Crowd) Leave(ctx context.Context) error {
	return c.Client.CoreV1().Pods(c.Namespace).DeleteCollection(ctx, *metav1.NewDeleteOptions(0), usersOnly)
}
