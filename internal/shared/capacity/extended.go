package capacity

import (
	"maps"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
)

// ExtendedResources returns the sorted names of the extended resources that the shape requests, such as nvidia.com/gpu.
func (s Shape) ExtendedResources() []corev1.ResourceName {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(s.Requests)), func(name corev1.ResourceName) bool {
		return !strings.Contains(string(name), "/") || strings.Contains(string(name), corev1.ResourceDefaultNamespacePrefix)
	})
}

// WithExtendedResourceTolerations returns the shape as the ExtendedResourceToleration admission plugin leaves it: for each
// extended resource that it requests, it tolerates the NoSchedule taint that has the resource's name.
func (s Shape) WithExtendedResourceTolerations() Shape {
	for _, name := range s.ExtendedResources() {
		added := corev1.Toleration{Key: string(name), Operator: corev1.TolerationOpExists, Effect: corev1.TaintEffectNoSchedule}
		if !slices.ContainsFunc(s.Tolerations, func(given corev1.Toleration) bool { return given.MatchToleration(&added) }) {
			s.Tolerations = append(slices.Clip(s.Tolerations), added)
		}
	}
	return s
}

// OfferingExtendedResources returns the nodes that have enough of every extended resource that the shape requests.
func (s Shape) OfferingExtendedResources(nodes []*corev1.Node) []*corev1.Node {
	names := s.ExtendedResources()
	return slices.DeleteFunc(slices.Clone(nodes), func(node *corev1.Node) bool {
		return slices.ContainsFunc(names, func(name corev1.ResourceName) bool {
			requested := s.Requests[name]
			return requested.Cmp(node.Status.Allocatable[name]) > 0
		})
	})
}
