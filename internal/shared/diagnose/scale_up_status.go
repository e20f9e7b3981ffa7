package diagnose

import (
	"context"
	"slices"
	"sync"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/inventory"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube"
)

// A ScaleUpStatus says whether more of a Deployment's pods are going to start.
type ScaleUpStatus int

const (
	// ScaleUpUnknown means that no autoscaler has reported on the pending pods, and that there is no sign of one that will.
	ScaleUpUnknown ScaleUpStatus = iota
	// ScaleUpInProgress means that a pod is starting, or that an autoscaler is adding a node for one.
	ScaleUpInProgress
	// ScaleUpBlocked means that no pod is starting, because pods are refused, a container cannot start, or the autoscaler adds no node.
	ScaleUpBlocked
	// ScaleUpExpected means that no autoscaler has reported on the unschedulable pods, but that a Cluster Autoscaler is running,
	// or that the provider is not permitted to find out. It may have been told to ignore new pods for a while.
	ScaleUpExpected
)

// A ScaleUpChecker gets the scale-up status of Deployments and CapacityBuffers in one namespace. It is safe for concurrent use.
type ScaleUpChecker struct {
	Client    *kube.Client
	Namespace string
	// Cutoff is the lowest priority for which the autoscaler adds a node.
	Cutoff int32

	mutex  sync.Mutex
	cached *autoscalerActivity
}

// autoscalerActivity is the part of the status that all Deployments of the namespace share.
type autoscalerActivity struct {
	readAt     time.Time
	events     eventsByObject
	autoscaler autoscalerStatus
	// statusHidden means that the Cluster Autoscaler's status could not be read.
	statusHidden bool
	// occupancy reads the nodes and pods when it is first called. Only buffers need it.
	occupancy func() (*inventory.Occupancy, error)
}

// activity reads the namespace's events and the Cluster Autoscaler's status, unless they were already read at notBefore or later.
func (c *ScaleUpChecker) activity(ctx context.Context, notBefore time.Time) (*autoscalerActivity, error) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.cached == nil || c.cached.readAt.Before(notBefore) {
		readAt := time.Now()
		events, err := listEvents(ctx, c.Client, c.Namespace)
		if err != nil {
			return nil, err
		}
		autoscaler, err := readAutoscalerStatus(ctx, c.Client, readAt)
		events.dropFinishedScaleUps(autoscaler)
		c.cached = &autoscalerActivity{readAt: readAt, events: events, autoscaler: autoscaler, statusHidden: err != nil}
		c.cached.occupancy = sync.OnceValues(func() (*inventory.Occupancy, error) { return inventory.ReadOccupancy(ctx, c.Client) })
	}
	return c.cached, nil
}

// Status returns the Deployment's scale-up status. It uses the Deployment's pods, and events that were read at notBefore or later.
func (c *ScaleUpChecker) Status(ctx context.Context, deployment *appsv1.Deployment, notBefore time.Time) (ScaleUpStatus, error) {
	pods, err := podsOf(ctx, c.Client, kube.Manifest(deployment), deployment.Spec.Selector)
	if err != nil {
		return ScaleUpUnknown, err
	}
	activity, err := c.activity(ctx, notBefore)
	if err != nil {
		return ScaleUpUnknown, err
	}
	blocked, unschedulable := Refused(deployment), false
	for i := range pods {
		status := podStatus(&pods[i], activity.events)
		if status == ScaleUpInProgress {
			return status, nil
		}
		blocked = blocked || status == ScaleUpBlocked
		unschedulable = unschedulable || scheduledCondition(&pods[i]).Reason == corev1.PodReasonUnschedulable
	}
	switch {
	case blocked, unschedulable && activity.autoscaler.halted:
		return ScaleUpBlocked, nil
	case activity.addingNodes():
		return ScaleUpInProgress, nil
	case unschedulable && (activity.autoscaler.running || activity.statusHidden):
		return ScaleUpExpected, nil
	}
	return ScaleUpUnknown, nil
}

// addingNodes reports whether an autoscaler is adding nodes for any pod. It does not write an event for every pod:
// Karpenter limits the rate of its events, and the Cluster Autoscaler skips pods that fit a node that it has already requested.
func (a *autoscalerActivity) addingNodes() bool {
	for _, ofObject := range a.events {
		recent := slices.DeleteFunc(slices.Clone(ofObject), func(event corev1.Event) bool { return time.Since(lastSeen(event)) >= nodeStartupGrace/2 })
		if status, _ := lastAutoscalerEvent(recent); status == ScaleUpInProgress {
			return true
		}
	}
	return a.autoscaler.growing()
}

func podStatus(pod *corev1.Pod, events eventsByObject) ScaleUpStatus {
	if kube.PodReady(pod) || pod.DeletionTimestamp != nil || pod.Status.Phase == corev1.PodFailed {
		return ScaleUpUnknown
	}
	if pod.Spec.NodeName == "" {
		status, _ := lastAutoscalerEvent(events[pod.UID])
		return status
	}
	for _, container := range pod.Status.ContainerStatuses {
		if waiting := container.State.Waiting; waiting != nil && !slices.Contains([]string{"ContainerCreating", "PodInitializing"}, waiting.Reason) {
			return ScaleUpBlocked
		}
	}
	return ScaleUpInProgress
}
