package kube

import (
	"errors"
	"fmt"

	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/intstr"
	"k8s.io/utils/ptr"
)

// ErrFailed means that a Job or Pod ended without success.
var ErrFailed = errors.New("failed")

// Kinds that more than one package names.
var (
	DeploymentKind    = schema.GroupKind{Group: appsv1.GroupName, Kind: "Deployment"}
	CRDKind           = schema.GroupKind{Group: apiextensionsv1.GroupName, Kind: "CustomResourceDefinition"}
	ClaimKind         = schema.GroupKind{Kind: "PersistentVolumeClaim"}
	PriorityClassKind = schema.GroupKind{Group: "scheduling.k8s.io", Kind: "PriorityClass"}
)

// Ready returns the condition under which the object is in service, or nil if existing is enough.
// Claims are left to the pods that mount them, since many bind only when one does.
func Ready(object *unstructured.Unstructured) Condition {
	switch RefOf(object).GroupKind.String() {
	case "Deployment.apps":
		return typed(deploymentReady)
	case "StatefulSet.apps":
		return typed(statefulSetReady)
	case "DaemonSet.apps":
		return typed(daemonSetReady)
	case "Pod":
		return typed(func(pod *corev1.Pod) (bool, error) {
			return PodReady(pod) || pod.Status.Phase == corev1.PodSucceeded, nil
		})
	case CRDKind.String():
		return typed(crdEstablished)
	case "Service":
		if kind, _, _ := unstructured.NestedString(object.Object, "spec", "type"); kind == string(corev1.ServiceTypeLoadBalancer) {
			return typed(func(service *corev1.Service) (bool, error) {
				return len(service.Status.LoadBalancer.Ingress)+len(service.Spec.ExternalIPs) > 0, nil
			})
		}
	}
	return nil
}

// Finished returns the condition under which a Job or Pod has succeeded, and nil for other kinds.
func Finished(object *unstructured.Unstructured) Condition {
	var condition Condition
	switch RefOf(object).GroupKind.String() {
	case "Job.batch":
		condition = typed(JobComplete)
	case "Pod":
		condition = typed(func(pod *corev1.Pod) (bool, error) {
			if pod.Status.Phase == corev1.PodFailed {
				return false, ErrFailed
			}
			return pod.Status.Phase == corev1.PodSucceeded, nil
		})
	default:
		return nil
	}
	return func(live *unstructured.Unstructured) (bool, error) {
		if live == nil {
			return true, nil // Removed by its own time to live; Helm counts that as done.
		}
		return condition(live)
	}
}

// PodReady reports the pod's Ready condition.
func PodReady(pod *corev1.Pod) bool {
	for _, condition := range pod.Status.Conditions {
		if condition.Type == corev1.PodReady {
			return condition.Status == corev1.ConditionTrue
		}
	}
	return false
}

func typed[T any](condition func(*T) (bool, error)) Condition {
	return func(live *unstructured.Unstructured) (bool, error) {
		if live == nil {
			return false, nil
		}
		object, err := As[T](live)
		if err != nil {
			return false, err
		}
		return condition(object)
	}
}

func deploymentReady(d *appsv1.Deployment) (bool, error) {
	want, status := ptr.Deref(d.Spec.Replicas, 1), d.Status
	return d.Spec.Paused || status.ObservedGeneration >= d.Generation &&
		status.Replicas == want && status.UpdatedReplicas == want && status.AvailableReplicas == want, nil
}

func statefulSetReady(s *appsv1.StatefulSet) (bool, error) {
	want, strategy := ptr.Deref(s.Spec.Replicas, 1), s.Spec.UpdateStrategy
	updated := want
	if strategy.Type == appsv1.OnDeleteStatefulSetStrategyType {
		updated = 0
	} else if strategy.RollingUpdate != nil {
		updated -= ptr.Deref(strategy.RollingUpdate.Partition, 0)
	}
	return s.Status.ObservedGeneration >= s.Generation && s.Status.ReadyReplicas >= want && s.Status.UpdatedReplicas >= updated, nil
}

func daemonSetReady(d *appsv1.DaemonSet) (bool, error) {
	rolling, want := d.Spec.UpdateStrategy.RollingUpdate, int(d.Status.DesiredNumberScheduled)
	if rolling == nil {
		return true, nil
	}
	mayLack, err := intstr.GetScaledValueFromIntOrPercent(rolling.MaxUnavailable, want, true)
	return d.Status.ObservedGeneration >= d.Generation &&
		int(d.Status.UpdatedNumberScheduled) >= want && int(d.Status.NumberReady) >= want-mayLack, err
}

// JobComplete returns ErrFailed for a Job that has given up.
func JobComplete(job *batchv1.Job) (bool, error) {
	for _, condition := range job.Status.Conditions {
		switch {
		case condition.Status != corev1.ConditionTrue:
		case condition.Type == batchv1.JobComplete:
			return true, nil
		case condition.Type == batchv1.JobFailed:
			return false, fmt.Errorf("%w (%s)", ErrFailed, condition.Reason)
		}
	}
	return false, nil
}

func crdEstablished(crd *apiextensionsv1.CustomResourceDefinition) (bool, error) {
	for _, condition := range crd.Status.Conditions {
		if condition.Type == apiextensionsv1.Established {
			return condition.Status == apiextensionsv1.ConditionTrue, nil
		}
	}
	return false, nil
}
