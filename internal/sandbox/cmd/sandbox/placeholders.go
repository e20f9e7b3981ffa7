package main

import (
	"context"
	"fmt"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/kubernetes"

	"github.com/headroom-tf/terraform-provider-headroom/internal/sandbox"
)

type headroom struct{ running, pending, userNodes int }

func (h headroom) String() string {
	return fmt.Sprintf("%d placeholders running, %d pending, %d user nodes", h.running, h.pending, h.userNodes)
}

// awaitPlaceholders waits until exactly that many run and none is pending, and prints each change.
func awaitPlaceholders(ctx context.Context, client kubernetes.Interface, want int) error {
	start := time.Now()
	var last headroom
	err := wait.PollUntilContextTimeout(ctx, time.Second, patience, true, func(ctx context.Context) (bool, error) {
		now, err := measureHeadroom(ctx, client)
		if err != nil {
			return false, err
		}
		if now != last {
			detail("%3.0f s: %s", time.Since(start).Seconds(), now)
			last = now
		}
		return now.running == want && now.pending == 0, nil
	})
	if err != nil {
		return fmt.Errorf("waiting for %d placeholders (%s): %w", want, last, err)
	}
	return nil
}

// measureHeadroom counts pods, because the Deployment's status lags behind an eviction.
func measureHeadroom(ctx context.Context, client kubernetes.Interface) (headroom, error) {
	pool, err := client.AppsV1().Deployments(poolNamespace).Get(ctx, poolName, metav1.GetOptions{})
	if err != nil {
		return headroom{}, err
	}
	pods, err := client.CoreV1().Pods(poolNamespace).List(ctx, metav1.ListOptions{LabelSelector: metav1.FormatLabelSelector(pool.Spec.Selector)})
	if err != nil {
		return headroom{}, err
	}
	nodes, err := client.CoreV1().Nodes().List(ctx, metav1.ListOptions{LabelSelector: sandbox.PurposeLabel + "=user"})
	if err != nil {
		return headroom{}, err
	}
	found := headroom{userNodes: len(nodes.Items)}
	for _, pod := range pods.Items {
		switch {
		case pod.DeletionTimestamp != nil:
		case pod.Status.Phase == corev1.PodRunning:
			found.running++
		case pod.Status.Phase == corev1.PodPending:
			found.pending++
		}
	}
	return found, nil
}
