package scheduler

import (
	"context"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/helm"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube"
)

// findDependent names a pod, a pool or a hub that asks for the scheduler. It returns "" if there is none.
func findDependent(ctx context.Context, client *kube.Client, name string) (string, error) {
	found, err := client.FindPods(ctx, func(pod *corev1.PodSpec) bool { return pod.SchedulerName == name })
	if found != "" || err != nil {
		return found, err
	}
	// A hub's own pods use the default scheduler. While it has no users, only its values name this one.
	records, err := client.HelmRecords(ctx, metav1.NamespaceAll)
	if err != nil {
		return "", err
	}
	for _, record := range records {
		if record.Labels["status"] != "deployed" {
			continue
		}
		release := helm.Client{Kube: client, Namespace: record.Namespace, Name: record.Labels["name"]}
		revisions, err := release.Revisions(ctx, "status=deployed")
		if err != nil {
			return "", err
		}
		for _, revision := range revisions {
			if namesScheduler(revision.Config, name) {
				return "Helm release " + release.String(), nil
			}
		}
	}
	return "", nil
}

// schedulerKeys are KubeSpawner's setting and the pod's field.
var schedulerKeys = []string{"scheduler_name", "schedulerName"}

// namesScheduler looks at every depth of the values, because a wrapper chart and a profile each nest the setting.
func namesScheduler(value any, name string) bool {
	switch value := value.(type) {
	case map[string]any:
		for key, child := range value {
			if slices.Contains(schedulerKeys, key) && child == name || namesScheduler(child, name) {
				return true
			}
		}
	case []any:
		return slices.ContainsFunc(value, func(child any) bool { return namesScheduler(child, name) })
	}
	return false
}
