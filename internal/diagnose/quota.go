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

// readQuotas also reads the workloads that are short of pods, since a pod that a quota refused does not exist.
func (s *snapshot) readQuotas(ctx context.Context) error {
	var everything metav1.ListOptions
	return s.inEachNamespace(func(namespace string) error {
		before := len(s.quotas)
		if err := kube.All(ctx, s.client.CoreV1().ResourceQuotas(namespace).List, everything, &s.quotas); err != nil || len(s.quotas) == before {
			return err
		}
		err := kube.Each(ctx, s.client.AppsV1().Deployments(namespace).List, everything, func(deployment *appsv1.Deployment) {
			if Refused(deployment) {
				s.deployments = append(s.deployments, deployment)
			}
		})
		if err != nil {
			return err
		}
		return kube.Each(ctx, s.client.AppsV1().StatefulSets(namespace).List, everything, func(set *appsv1.StatefulSet) {
			if set.Status.Replicas < ptr.Deref(set.Spec.Replicas, 1) {
				s.statefulSets = append(s.statefulSets, set)
			}
		})
	})
}

// fullQuotas goes by the quotas as they are now: a controller's last refusal can be many minutes old.
func fullQuotas(s *snapshot) (findings []Finding) {
	for _, quota := range s.quotas {
		check := func(namespace, who string, requests, limits corev1.ResourceList) {
			if full := fullFor(quota, requests, limits); namespace == quota.Namespace && full != "" {
				findings = append(findings, Finding{
					Severity: severityError, Object: fmt.Sprintf("ResourceQuota %s/%s", quota.Namespace, quota.Name),
					Message: fmt.Sprintf("It has no room for another %s: %s.", who, full),
					Fix:     "Raise the quota, or ask for fewer pods. Placeholders count against it, and a user that it refuses evicts none: keep pools in a namespace of their own.",
				})
			}
		}
		workload := func(kind string, object metav1.ObjectMeta, template corev1.PodTemplateSpec) {
			pod := &corev1.Pod{ObjectMeta: template.ObjectMeta, Spec: template.Spec}
			if pod.Namespace = object.Namespace; s.suspects == nil && componentOf(pod.Labels) != "" || s.suspects != nil && s.suspects(pod) {
				check(object.Namespace, fmt.Sprintf("pod of %s %s/%s", kind, object.Namespace, object.Name),
					capacity.ShapeOf(pod).Requests, resourcehelper.PodLimits(pod, resourcehelper.PodResourcesOptions{}))
			}
		}
		for _, deployment := range s.deployments {
			refusal := refusalOf(deployment)
			if strings.Contains(refusal, "exceeded quota: "+quota.Name+",") {
				workload("Deployment", deployment.ObjectMeta, deployment.Spec.Template)
			}
			if _, demand, found := strings.Cut(refusal, "failed quota: "+quota.Name+": "); found && deployment.Namespace == quota.Namespace {
				findings = append(findings, Finding{
					Severity: severityError, Object: fmt.Sprintf("ResourceQuota %s/%s", quota.Namespace, quota.Name),
					Message: fmt.Sprintf("It refuses the pods of Deployment %s/%s: %s", deployment.Namespace, deployment.Name, sentence(demand)),
					Fix:     "Give the namespace a LimitRange with defaults for those, or move the pods to one without this quota.",
				})
			}
		}
		// Without a refusal that names it, a quota with scopes may be meant for other pods.
		if len(quota.Spec.Scopes) > 0 || quota.Spec.ScopeSelector != nil {
			continue
		}
		for _, set := range s.statefulSets {
			workload("StatefulSet", set.ObjectMeta, set.Spec.Template)
		}
		for _, hub := range s.hubs {
			check(hub.Namespace, "user of "+hub.String(), hub.User.Requests, hub.UserLimits)
		}
	}
	return findings
}

// fullFor describes the first resource that one more pod would exceed, if there is one.
func fullFor(quota *corev1.ResourceQuota, requests, limits corev1.ResourceList) string {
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
