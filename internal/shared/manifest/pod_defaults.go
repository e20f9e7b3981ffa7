package manifest

import (
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/values"
)

// podDefaults are what the API server puts into those fields of a pod that values commonly spell out.
var podDefaults = map[string]any{
	"dnsPolicy":                     string(corev1.DNSClusterFirst),
	"schedulerName":                 corev1.DefaultSchedulerName,
	"securityContext":               map[string]any{},
	"terminationGracePeriodSeconds": int64(corev1.DefaultTerminationGracePeriodSeconds),
}

// WithPodDefaults returns a workload with the API server's defaults in the fields of its pods that only its other version sets.
// Spelling out a default is then no difference between the two. It returns any other object itself.
func WithPodDefaults(object, other *unstructured.Unstructured) *unstructured.Unstructured {
	if !(Object{Unstructured: object}).IsWorkload() {
		return object
	}
	object = object.DeepCopy()
	pod, otherPod := values.Values(object.Object).MapAt("spec", "template", "spec"), values.Values(other.Object).MapAt("spec", "template", "spec")
	for field, value := range podDefaults {
		if pod != nil && pod[field] == nil && otherPod[field] != nil {
			pod[field] = value
		}
	}
	for _, list := range []string{"initContainers", "containers"} {
		containers, _ := childrenOf(pod[list])
		others, _ := childrenOf(otherPod[list])
		for step, item := range containers {
			container, _ := item.value.(map[string]any)
			otherContainer, _ := others[step].value.(map[string]any)
			if container != nil && container["imagePullPolicy"] == nil && otherContainer["imagePullPolicy"] != nil {
				container["imagePullPolicy"] = string(defaultPullPolicy(values.Values(container).StringAt("image")))
			}
		}
	}
	return object
}

func defaultPullPolicy(image string) corev1.PullPolicy {
	name, _, hasDigest := strings.Cut(image[strings.LastIndex(image, "/")+1:], "@")
	if _, tag, hasTag := strings.Cut(name, ":"); tag == "latest" || !hasTag && !hasDigest {
		return corev1.PullAlways
	}
	return corev1.PullIfNotPresent
}
