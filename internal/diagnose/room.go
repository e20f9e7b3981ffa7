package diagnose

import (
	"context"
	"fmt"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	scheduling "k8s.io/component-helpers/scheduling/corev1"

	"github.com/headroom-tf/terraform-provider-headroom/internal/capacity"
	"github.com/headroom-tf/terraform-provider-headroom/internal/kube"
)

// Nodes lists the cluster's nodes, with what bears on placing pods.
func Nodes(ctx context.Context, client *kube.Client) (nodes []*corev1.Node, err error) {
	if err := readNodes(ctx, client, &nodes); err != nil {
		return nil, fmt.Errorf("listing nodes: %w", err)
	}
	return nodes, nil
}

// Seats counts the newcomers that could start now.
func Seats(ctx context.Context, client *kube.Client, newcomer capacity.Newcomer) (capacity.Seats, error) {
	nodes, err := Nodes(ctx, client)
	if err != nil {
		return capacity.Seats{}, err
	}
	pods, err := occupants(ctx, client, metav1.NamespaceAll, func(*corev1.Pod) bool { return true })
	return capacity.Count(newcomer, nodes, pods), err
}

// WholeNode returns the requests that fill the smallest of the nodes, or nil if there is none.
func WholeNode(ctx context.Context, client *kube.Client, nodes []*corev1.Node) (corev1.ResourceList, error) {
	var daemons []capacity.Shape
	err := kube.Each(ctx, client.AppsV1().DaemonSets(metav1.NamespaceAll).List, metav1.ListOptions{}, func(set *appsv1.DaemonSet) {
		pod := &corev1.Pod{Spec: set.Spec.Template.Spec}
		for _, containers := range [][]corev1.Container{pod.Spec.Containers, pod.Spec.InitContainers} {
			capacity.RequestLimits(containers)
		}
		daemons = append(daemons, capacity.ShapeOf(pod))
	})
	if err != nil {
		return nil, fmt.Errorf("listing DaemonSets: %w", err)
	}
	static, err := occupants(ctx, client, metav1.NamespaceSystem, func(pod *corev1.Pod) bool { return pod.Annotations[corev1.MirrorPodAnnotationKey] != "" })
	return capacity.WholeNode(nodes, daemons, static), err
}

func occupants(ctx context.Context, client *kube.Client, namespace string, wanted func(*corev1.Pod) bool) (pods []capacity.Pod, err error) {
	err = kube.Each(ctx, client.Bulk.Pods(namespace).List, unfinished, func(pod *corev1.Pod) {
		if wanted(pod) {
			pods = append(pods, capacity.Pod{
				Node: pod.Spec.NodeName, Requests: capacity.ShapeOf(pod).Requests, Priority: scheduling.PodPriority(pod),
				Placeholder: isPlaceholder(pod), Running: pod.Status.Phase == corev1.PodRunning,
			})
		}
	})
	if err != nil {
		return nil, fmt.Errorf("listing pods: %w", err)
	}
	return pods, nil
}
