package pool

import (
	"cmp"
	"context"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/headroom-tf/terraform-provider-headroom/internal/kube"
	"github.com/headroom-tf/terraform-provider-headroom/internal/priority"
)

// Live is a pool as the cluster has it.
type Live struct {
	// Spec is nil if the Deployment is gone but something else of the pool remains.
	Spec   *Spec
	Labels map[string]string
	// Drift says what is amiss beyond what Spec shows.
	Drift []string
}

// Read returns nil if nothing of the pool exists. applied is the spec last written, if one was.
func (p Pools) Read(ctx context.Context, workload kube.Workload, applied *Spec) (*Live, error) {
	defer p.Scope.ClearDeadLease(ctx, workload.Namespace, workload.LeaseName())()
	deployment, err := p.Scope.Deployment(ctx, workload)
	if err != nil {
		return nil, err
	}
	if deployment == nil {
		held, err := p.Scope.Held(ctx, holderFor(workload), kube.PriorityClassKind)
		if len(held) == 0 {
			return nil, err
		}
		return &Live{Drift: []string{workload.Ref().String() + " is missing"}}, nil
	}
	owner := kube.Owner{Instance: deployment.Labels[kube.InstanceLabel]}
	if applied != nil {
		deployment = p.Scope.PodAsAsked(ctx, p.expected(*applied, owner, deployment), deployment)
	}
	live := &Live{Spec: specOf(deployment, p.Cutoff), Labels: deployment.Labels}
	if live.Drift, err = p.classDrift(ctx, workload, deployment.Spec.Template, live.Spec.PriorityClass); err != nil || owner.Instance == "" {
		return live, err
	}
	// What Spec cannot show, such as a grace period, is drift. Labels that others added are not.
	rest := *live.Spec
	rest.Labels, rest.Annotations = nil, nil
	if applied != nil {
		rest.Annotations = applied.Annotations
	}
	want := p.expected(rest, owner, deployment)
	want.Spec.Replicas, want.Spec.Strategy.RollingUpdate.MaxUnavailable = nil, nil
	edited, err := p.Scope.Drift(ctx, []*unstructured.Unstructured{kube.Manifest(want)})
	live.Drift = append(live.Drift, edited...)
	return live, err
}

// expected is the Deployment for a spec, as far as it can be told without reading its class.
func (p Pools) expected(spec Spec, owner kube.Owner, live *appsv1.Deployment) *appsv1.Deployment {
	spec.PriorityClass = cmp.Or(spec.PriorityClass, priority.Placeholder(p.Cutoff).Name)
	want := spec.deployment(nil, owner)
	kube.KeepSelector(want, live)
	return want
}

func (p Pools) classDrift(ctx context.Context, workload kube.Workload, pod corev1.PodTemplateSpec, className string) ([]string, error) {
	if className == "" {
		stale, err := p.Scope.SharedDrift(ctx, holderFor(workload), p.sharedClass())
		if err != nil || len(stale) == 0 && pod.Spec.PriorityClassName != "" {
			return nil, err
		}
		return []string{"the placeholders lack priority class " + priority.Placeholder(p.Cutoff).Name}, nil
	}
	class, err := priority.Read(ctx, p.Scope.Client, className)
	if err != nil && !apierrors.IsForbidden(err) {
		return nil, err
	}
	if mark := pod.Annotations[priorityAnnotation]; class != nil && mark != "" && mark != priorityMark(*class) {
		return []string{"priority class " + className + " has changed since the placeholders started"}, nil
	}
	return nil, nil
}
