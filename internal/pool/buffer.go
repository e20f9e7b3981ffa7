package pool

import (
	"context"
	"math"
	"slices"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/headroom-tf/terraform-provider-headroom/internal/buffer"
	"github.com/headroom-tf/terraform-provider-headroom/internal/diagnose"
	"github.com/headroom-tf/terraform-provider-headroom/internal/inventory"
	"github.com/headroom-tf/terraform-provider-headroom/internal/kube"
	"github.com/headroom-tf/terraform-provider-headroom/internal/kube/workloads"
	"github.com/headroom-tf/terraform-provider-headroom/internal/problem"
)

// bufferLabel is to a buffer's child objects what poolLabel is to a pool's.
const bufferLabel = kube.KeyPrefix + "buffer"

// AsBuffer returns the spec of a buffer with the same shape and size. It resets the settings that only real pods have.
// Nothing is ever pending in a buffer, so it grows in one step.
func (s Spec) AsBuffer() Spec {
	s.Buffer, s.MaxPending, s.PriorityClass, s.Scheduler, s.Image = true, math.MaxInt32, "", corev1.DefaultSchedulerName, DefaultImage
	return s
}

// BufferType returns the kind of a CapacityBuffer, in the version that the cluster prefers. It fails if the cluster serves none.
func (p Pools) BufferType(ctx context.Context) (metav1.TypeMeta, error) {
	mapping, err := p.Scope.Client.Mapping(ctx, buffer.Kind.WithVersion(""))
	if meta.IsNoMatchError(err) {
		return metav1.TypeMeta{}, problem.New("The cluster does not serve CapacityBuffers",
			"A headroom_buffer needs the autoscaler's CapacityBuffer API, which is off by default. %s", buffer.HowToEnable)
	}
	if err != nil {
		return metav1.TypeMeta{}, err
	}
	return metav1.TypeMeta{APIVersion: mapping.GroupVersionKind.GroupVersion().String(), Kind: buffer.Kind.Kind}, nil
}

// checkBufferNames returns an error if a PodTemplate that the buffer needs is someone else's, or if the autoscaler would
// confuse a new CapacityBuffer with another.
func (p Pools) checkBufferNames(ctx context.Context, spec Spec, served metav1.TypeMeta) error {
	for _, one := range slices.Insert(spec.zoneShards(), 0, spec.mainShard()) {
		if err := workloads.CheckTemplateName(ctx, p.Scope.Client, one.workload); err != nil {
			return err
		}
		if served.GroupVersionKind().Version == buffer.AlphaVersion {
			if err := p.checkNoNamesake(ctx, one.workload); err != nil {
				return err
			}
		}
	}
	return nil
}

// checkNoNamesake refuses a new CapacityBuffer whose name is in use in another namespace. Cluster Autoscaler 1.34 tells
// buffers, and the pods that it simulates for them, apart by name alone.
func (p Pools) checkNoNamesake(ctx context.Context, workload workloads.Workload) error {
	buffers, err := inventory.Buffers(ctx, p.Scope.Client, metav1.NamespaceAll)
	if err != nil && !apierrors.IsForbidden(err) {
		return err
	}
	namesakes := slices.DeleteFunc(buffers, func(other inventory.Buffer) bool { return other.Name != workload.Name })
	if len(namesakes) == 0 || slices.ContainsFunc(namesakes, func(other inventory.Buffer) bool { return other.Namespace == workload.Namespace }) {
		return nil
	}
	return problem.New("The name is taken",
		"Namespace %q also has a CapacityBuffer named %q, and Cluster Autoscaler 1.34 would confuse the two. Choose another name.", namesakes[0].Namespace, workload.Name).At("name")
}

// simulate turns a placeholder into the pod that an autoscaler simulates. That pod evicts nothing and is never evicted, so it
// needs no class. It does not pass through admission either, so it gets the tolerations that admission may add for a GPU.
func (d desiredState) simulate(pod *corev1.PodSpec) {
	pod.PriorityClassName, pod.Tolerations = "", d.placement(d.requests()).Tolerations
}

// observeBuffer corrects what observe has read from a buffer's PodTemplate. want is nil during an import.
func observeBuffer(found Spec, configured *Spec, want *appsv1.Deployment) Spec {
	if want != nil && equality.Semantic.DeepEqual(found.Tolerations, want.Spec.Template.Spec.Tolerations) {
		found.Tolerations = configured.Tolerations
	}
	return found.AsBuffer()
}

// readBuffers returns the drift that only a buffer can have, and a warning if the autoscaler ignores the buffer.
func (p Pools) readBuffers(ctx context.Context, spec Spec, imported bool) (drift []string, warnings []*problem.Problem, err error) {
	for _, one := range spec.runningShards() {
		ref := one.workload.Ref()
		live, template, err := workloads.GetBuffer(ctx, p.Scope.Client, ref)
		if err != nil {
			return nil, nil, err
		}
		if live == nil {
			continue
		}
		if !imported && (!live.Spec.SizedByReplicas() || live.Spec.ScalableRef != nil) {
			drift = append(drift, ref.String()+" has limits, a percentage or a scalableRef")
		}
		if finding, ignored := diagnose.IgnoredBuffer(inventory.Buffer{CapacityBuffer: live, Template: template}, time.Now()); ignored && len(warnings) == 0 {
			warnings = append(warnings, problem.New("The autoscaler ignores the buffer", "%s: %s %s", ref, finding.Message, finding.Fix))
		}
	}
	return drift, warnings, nil
}
