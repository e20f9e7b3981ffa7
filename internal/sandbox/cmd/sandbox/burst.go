package main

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
)

var usersOnly = metav1.ListOptions{LabelSelector: "component=" + userComponent}

// waits holds how long each user waited, shortest first.
type waits []time.Duration

func (w waits) median() time.Duration { return (w[(len(w)-1)/2] + w[len(w)/2]) / 2 }
func (w waits) worst() time.Duration  { return slices.Max(w) }

// burst creates all the users' pods at once, and times each from then until it is bound to a node.
func burst(ctx context.Context, client kubernetes.Interface, user userPod) (waits, error) {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	pods := client.CoreV1().Pods(hubNamespace)
	before, err := pods.List(ctx, usersOnly)
	if err != nil {
		return nil, err
	}
	events, err := pods.Watch(ctx, metav1.ListOptions{LabelSelector: usersOnly.LabelSelector, ResourceVersion: before.ResourceVersion})
	if err != nil {
		return nil, err
	}
	defer events.Stop()

	start := time.Now()
	group, ctx := errgroup.WithContext(ctx)
	for i := range burstSize {
		group.Go(func() error {
			_, err := pods.Create(ctx, user.named(fmt.Sprintf("jupyter-user-%d", i+1)), metav1.CreateOptions{})
			return err
		})
	}
	var result waits
	group.Go(func() (err error) {
		result, err = timePlacements(ctx, events, start)
		return err
	})
	if err := group.Wait(); err != nil {
		return nil, err
	}
	detail("all placed: median %.1f s, worst %.1f s", result.median().Seconds(), result.worst().Seconds())
	return result, nil
}

func timePlacements(ctx context.Context, events watch.Interface, start time.Time) (waits, error) {
	ticker := time.NewTicker(5 * time.Second)
	defer ticker.Stop()
	var result waits
	placed := map[string]bool{}
	for len(placed) < burstSize {
		select {
		case <-ctx.Done():
			return nil, fmt.Errorf("only %d of %d users were placed: %w", len(placed), burstSize, ctx.Err())
		case <-ticker.C:
			detail("%3.0f s: %d of %d users placed", time.Since(start).Seconds(), len(placed), burstSize)
		case event := <-events.ResultChan():
			pod, ok := event.Object.(*corev1.Pod)
			if !ok {
				return nil, fmt.Errorf("the watch ended with only %d of %d users placed", len(placed), burstSize)
			}
			if pod.Spec.NodeName == coreNode {
				return nil, fmt.Errorf("%s landed on the core node, which would spoil the comparison", pod.Name)
			}
			if pod.Spec.NodeName != "" && !placed[pod.Name] {
				placed[pod.Name] = true
				result = append(result, time.Since(start))
			}
		}
	}
	return result, nil
}

func removeUsers(ctx context.Context, client kubernetes.Interface) error {
	return client.CoreV1().Pods(hubNamespace).DeleteCollection(ctx, *metav1.NewDeleteOptions(0), usersOnly)
}
