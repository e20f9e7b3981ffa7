package diagnose

import (
	"context"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/headroom-tf/terraform-provider-headroom/internal/capacity"
)

// A Hub is a running JupyterHub, whoever installed it.
type Hub struct {
	Namespace, Release string
	// User is the pod of its default profile.
	User       capacity.Shape
	UserLimits corev1.ResourceList
	// PriorityClass is empty unless the values name one for users.
	PriorityClass string
	// TokenDigest stands for the proxy token, which is never held here. It is empty if there is none.
	TokenDigest string
}

func (h Hub) String() string { return "hub " + h.Namespace + "/" + h.Release }

func (s *snapshot) readHubs(ctx context.Context) error {
	if s.Hubs == nil {
		return nil
	}
	return s.inEachNamespace(func(namespace string) error {
		hubs, err := s.Hubs(ctx, namespace)
		s.hubs = append(s.hubs, hubs...)
		return err
	})
}

// headroomOf returns the placeholders that hold room which the hub's users could use.
func (s *snapshot) headroomOf(hub Hub) []*group {
	usable := map[string]bool{}
	for _, node := range hub.User.Suiting(s.nodes) {
		usable[node.Name] = true
	}
	return slices.DeleteFunc(s.groupsOf(isPlaceholder), func(g *group) bool {
		return !slices.ContainsFunc(g.nodes, func(node string) bool { return usable[node] })
	})
}

// rankOf returns the priority of the hub's users, and whether they may evict. It is unknown while the hub has no pod.
func (s *snapshot) rankOf(hub Hub) (priority int32, preempts, known bool) {
	for _, class := range s.classes {
		if class.Name == hub.PriorityClass {
			return class.Value, mayPreempt(class.PreemptionPolicy), true
		}
	}
	// Otherwise users have the class of the hub's own pod: the chart's, or the cluster's default.
	for _, g := range s.groups {
		if g.Namespace == hub.Namespace && g.Labels["release"] == hub.Release && componentOf(g.Labels) == "hub" {
			return g.priority(), mayPreempt(g.Spec.PreemptionPolicy), true
		}
	}
	return 0, false, false
}

func mayPreempt(policy *corev1.PreemptionPolicy) bool {
	return policy == nil || *policy != corev1.PreemptNever
}
