package crowd

import (
	"context"
	"fmt"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/wait"

	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/sandbox"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/capacity"
)

// AwaitRoom is AwaitPlaceholders for a buffer. It waits until the user nodes have free room for at least want more users.
func (c Crowd) AwaitRoom(ctx context.Context, want int) (nodes int, err error) {
	var room int64
	err = wait.PollUntilContextTimeout(ctx, time.Second, waitTimeout, true, func(ctx context.Context) (bool, error) {
		room, nodes, err = c.measureRoom(ctx)
		return room >= int64(want), err
	})
	if err != nil {
		return 0, fmt.Errorf("waiting for room for %d users (%d user nodes have room for %d): %w", want, nodes, room, err)
	}
	return nodes, nil
}

func (c Crowd) measureRoom(ctx context.Context) (room int64, userNodes int, err error) {
	nodeList, err := c.Client.CoreV1().Nodes().List(ctx, metav1.ListOptions{LabelSelector: sandbox.PurposeLabel + "=user"})
	if err != nil {
		return 0, 0, err
	}
	podList, err := c.Client.CoreV1().Pods(metav1.NamespaceAll).List(ctx, metav1.ListOptions{})
	if err != nil {
		return 0, 0, err
	}
	var nodes []*corev1.Node
	for i := range nodeList.Items {
		nodes = append(nodes, &nodeList.Items[i])
	}
	var pods []capacity.Pod
	for i, pod := range podList.Items {
		pods = append(pods, capacity.Pod{Node: pod.Spec.NodeName, Requests: capacity.ShapeOf(&podList.Items[i]).Requests})
	}
	user := capacity.Candidate{Shape: capacity.ShapeOf(c.Pod.named("user"))}
	return capacity.Count(user, nodes, pods).Total, len(nodes), nil
}
