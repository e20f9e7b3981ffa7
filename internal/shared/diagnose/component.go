package diagnose

import (
	"strings"

	corev1 "k8s.io/api/core/v1"
	scheduling "k8s.io/component-helpers/scheduling/corev1"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube/workloads"
)

// componentOf returns the component label of the JupyterHub chart or of this provider. It is empty for other workloads.
func componentOf(labels map[string]string) string {
	if labels["app"] == "jupyterhub" && labels["component"] != "" || labels["component"] == userComponent {
		return labels["component"]
	}
	if labels[kube.ManagedByLabel] == kube.Manager {
		return labels[kube.ComponentLabel]
	}
	return ""
}

const userComponent = "singleuser-server"

// IsPlaceholder recognizes this provider's placeholders, the chart's, and hand-made ones: a single pause container with a negative priority.
func IsPlaceholder(pod *corev1.Pod) bool {
	if component := componentOf(pod.Labels); component != "" {
		return component == "user-placeholder" || isPoolComponent(component)
	}
	return scheduling.PodPriority(pod) < 0 && !isDaemonSetPod(pod) &&
		len(pod.Spec.Containers) == 1 && strings.Contains(pod.Spec.Containers[0].Image, "pause")
}

func isPoolComponent(component string) bool {
	return component == workloads.PoolComponent || component == workloads.ZoneComponent
}
