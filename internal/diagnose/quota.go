package diagnose

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	resourcehelper "k8s.io/component-helpers/resource"
	"k8s.io/utils/ptr"

	"github.com/headroom-tf/terraform-provider-headroom/internal/capacity"
	"github.com/headroom-tf/terraform-provider-headroom/internal/kube"
)

// readQuotas also reads the StatefulSets where there is a quota. Unlike a Deployment, a StatefulSet does not record that its pods are refused.
func (l *loader) readQuotas(ctx context.Context) error {
	var everything metav1.ListOptions
	return l.inEachNamespace(func(namespace string) error {
		before := len(l.quotas)
		err := kube.All(ctx, l.client.CoreV1().ResourceQuotas(namespace).List, everything, &l.quotas)
		if err != nil || len(l.quotas) == before || len(l.awaited) > 0 {
			return err // The workloads that are being waited for have already been read.
		}
		return kube.Each(ctx, l.client.AppsV1().StatefulSets(namespace).List, everything, func(set *appsv1.StatefulSet) {
			if componentOf(set.Spec.Template.Labels) != "" {
				l.statefulSets = append(l.statefulSets, set)
			}
		})
	})
}

// exceededQuotas checks the quotas' current usage, because a controller's last refusal can be many minutes old.
func exceededQuotas(s *snapshot) (findings []Finding) {
	for _, quota := range s.quotas {
		object := fmt.Sprintf("ResourceQuota %s/%s", quota.Namespace, quota.Name)
		checkRoom := func(namespace, who string, requests, limits corev1.ResourceList) {
			if full := exceededResource(quota, requests, limits); namespace == quota.Namespace && full != "" {
				findings = append(findings, Finding{
					Severity: severityError, Object: object, Message: fmt.Sprintf("It has no room for another %s: %s.", who, full),
					Fix: "Raise the quota, or ask for fewer pods. Keep pools in a namespace of their own: placeholders count against a quota, and a user's pod that it refuses cannot evict them.",
				})
			}
		}
		checkWorkload := func(kind string, workload metav1.ObjectMeta, template corev1.PodTemplateSpec) {
			pod := &corev1.Pod{Spec: template.Spec}
			checkRoom(workload.Namespace, fmt.Sprintf("pod of %s %s/%s", kind, workload.Namespace, workload.Name),
				capacity.ShapeOf(pod).Requests, resourcehelper.PodLimits(pod, resourcehelper.PodResourcesOptions{}))
		}
		// A quota with scopes may apply only to other pods, so it is reported only when a refusal names it.
		coversEveryPod := len(quota.Spec.Scopes) == 0 && quota.Spec.ScopeSelector == nil
		for _, deployment := range s.deployments {
			// A Deployment keeps its first refusal until its pods are created, so a quota that it does not name may refuse them by now.
			refusal := refusalOf(deployment)
			if refusal != "" && coversEveryPod || strings.Contains(refusal, "exceeded quota: "+quota.Name+",") {
				checkWorkload("Deployment", deployment.ObjectMeta, deployment.Spec.Template)
			}
			if strings.Contains(refusal, "failed quota: "+quota.Name+": ") && deployment.Namespace == quota.Namespace {
				findings = append(findings, Finding{
					Severity: severityError, Object: object, APIServerMessage: refusal,
					Message: fmt.Sprintf("It refuses the pods of %s, because they do not set every request and limit that it counts.", deploymentName(deployment)),
					Fix: fmt.Sprintf("Set the missing values in the requests or in %s, give the namespace a LimitRange with defaults for them, or use a namespace without this quota.",
						limitsSetting(deployment)),
				})
			}
		}
		if !coversEveryPod {
			continue
		}
		for _, set := range s.statefulSets {
			if set.Status.Replicas < ptr.Deref(set.Spec.Replicas, 1) {
				checkWorkload("StatefulSet", set.ObjectMeta, set.Spec.Template)
			}
		}
		for _, hub := range s.hubs {
			checkRoom(hub.Namespace, "user of "+hub.String(), hub.User.Requests, hub.UserLimits)
		}
	}
	return findings
}

// exceededResource describes the first resource that one more pod would exceed, if there is one.
func exceededResource(quota *corev1.ResourceQuota, requests, limits corev1.ResourceList) string {
	one := *resource.NewQuantity(1, resource.DecimalSI)
	needs := corev1.ResourceList{corev1.ResourcePods: one, "count/pods": one}
	for name, amount := range requests {
		needs[name], needs["requests."+name] = amount, amount
	}
	for name, amount := range limits {
		needs["limits."+name] = amount
	}
	for _, name := range slices.Sorted(maps.Keys(needs)) {
		hard, limited := quota.Spec.Hard[name]
		used := quota.Status.Used[name]
		after := used.DeepCopy()
		if after.Add(needs[name]); limited && after.Cmp(hard) > 0 {
			return fmt.Sprintf("%s of %s %s are used", &used, &hard, name)
		}
	}
	return ""
}
