package pool

import (
	"cmp"
	"maps"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
	"k8s.io/utils/ptr"

	"github.com/headroom-tf/terraform-provider-headroom/internal/capacity"
	"github.com/headroom-tf/terraform-provider-headroom/internal/kube"
	"github.com/headroom-tf/terraform-provider-headroom/internal/priority"
	"github.com/headroom-tf/terraform-provider-headroom/internal/scaler/contract"
)

const safeToEvictAnnotation = "cluster-autoscaler.kubernetes.io/safe-to-evict"

// defaultPodAnnotations are on the placeholders and on the clock's pod, unless the spec overrides them.
func defaultPodAnnotations() map[string]string {
	return map[string]string{safeToEvictAnnotation: "true"}
}

// deployment returns the Deployment of a shard. Its count is left unset, for a rollout to set.
func (d desiredState) deployment(of shard) *appsv1.Deployment {
	deployment := &appsv1.Deployment{
		ObjectMeta: d.childMeta(of.workload),
		Spec: appsv1.DeploymentSpec{
			Selector:             &metav1.LabelSelector{MatchLabels: of.workload.Selector()},
			Template:             d.placeholderPod(of),
			RevisionHistoryLimit: new(int32(1)),
			// Old placeholders are deleted before new ones are created, so that a new pod template never doubles the nodes.
			Strategy: appsv1.DeploymentStrategy{
				Type:          appsv1.RollingUpdateDeploymentStrategyType,
				RollingUpdate: &appsv1.RollingUpdateDeployment{MaxSurge: new(intstr.FromInt32(0)), MaxUnavailable: new(d.replacedAtOnce(of))},
			},
		},
	}
	if of.zone == "" {
		deployment.ObjectMeta = of.workload.Meta(d.Name, kube.Owner{Instance: d.instance})
		deployment.Annotations = d.record().annotations()
	}
	if d.Buffer {
		deployment.TypeMeta = d.bufferType
	}
	if d.Scaling != nil {
		deployment.Labels[contract.ScalerLabel] = d.Scaling.Scaler
	}
	d.AddTo(deployment)
	return deployment
}

// replacedAtOnce returns how many of a shard's placeholders a rolling update may replace at a time: a quarter, but no
// more than may be pending. A schedule or a scaler changes the size between applies, so a percentage could not keep to that bound.
func (d desiredState) replacedAtOnce(of shard) intstr.IntOrString {
	if goal := d.target(of, d.validUntil); goal.maxPending > 0 && (d.ScalesItself() || goal.size/4 > goal.maxPending) {
		return intstr.FromInt32(goal.maxPending)
	}
	return intstr.FromString("25%")
}

func (d desiredState) placeholderPod(of shard) corev1.PodTemplateSpec {
	pod := corev1.PodTemplateSpec{
		ObjectMeta: metav1.ObjectMeta{
			Labels:      kube.Merged(d.Labels, of.workload.Selector()),
			Annotations: kube.Merged(defaultPodAnnotations(), d.Annotations),
		},
		Spec: corev1.PodSpec{
			Containers:                    []corev1.Container{{Name: "placeholder", Image: d.Image, Resources: placeholderResources(d.requests(), d.Limits)}},
			PriorityClassName:             cmp.Or(d.PriorityClass, priority.Placeholder(d.cutoff).Name),
			SchedulerName:                 d.Scheduler,
			NodeSelector:                  d.NodeSelector,
			Tolerations:                   d.Tolerations,
			ImagePullSecrets:              kube.PullSecrets(d.ImagePullSecrets),
			TerminationGracePeriodSeconds: new(int64(0)),
			AutomountServiceAccountToken:  new(false),
			EnableServiceLinks:            new(false),
		},
	}
	if of.zone != "" {
		pod.Labels[d.childLabel()] = d.Name
		pod.Spec.NodeSelector = kube.Merged(d.NodeSelector, map[string]string{corev1.LabelTopologyZone: of.zone})
	}
	if d.class != nil {
		pod.Annotations[priorityAnnotation] = priorityAnnotationValue(*d.class)
	}
	if d.WholeNode != nil {
		pod.Spec.Affinity = &corev1.Affinity{NodeAffinity: d.NodeAffinity, PodAntiAffinity: onePerNode(of.workload.Selector())}
	} else if d.NodeAffinity != nil {
		pod.Spec.Affinity = &corev1.Affinity{NodeAffinity: d.NodeAffinity}
	}
	if d.Buffer {
		d.simulate(&pod.Spec)
	}
	kube.Restrict(&pod.Spec, d.OmitUserID)
	return pod
}

// specOf reads a pool's settings from its main Deployment. Metadata is that of the pods. Replicas is known only for
// a pool with a schedule or a scaler, whose record has it; Status has the live count.
func specOf(live *appsv1.Deployment, cutoff int32) Spec {
	pod, recorded := live.Spec.Template, recordOf(live)
	container := pod.Spec.Containers[0]
	spec := Spec{
		Namespace: live.Namespace, Name: live.Name,
		Replicas: recorded.Base, MaxPending: cmp.Or(recorded.MaxPending, DefaultMaxPending),
		Shape: capacity.Shape{
			Requests: maps.Clone(container.Resources.Requests), NodeSelector: pod.Spec.NodeSelector,
			NodeAffinity: ptr.Deref(pod.Spec.Affinity, corev1.Affinity{}).NodeAffinity, Tolerations: pod.Spec.Tolerations,
		},
		PriorityClass:    pod.Spec.PriorityClassName,
		Scheduler:        cmp.Or(pod.Spec.SchedulerName, corev1.DefaultSchedulerName),
		Metadata:         kube.Metadata{Labels: kube.WithoutSystemKeys(pod.Labels), Annotations: kube.WithoutSystemKeys(pod.Annotations)},
		Image:            container.Image,
		ImagePullSecrets: kube.PullSecretNames(pod.Spec.ImagePullSecrets),
		Features:         recorded.Features,
	}
	// Limits and a user ID are optional, so an import does not demand them of the configuration for a foreign Deployment.
	if !isForeign(live) {
		spec.Limits = configurableLimits(container.Resources.Limits)
		spec.OmitUserID = pod.Spec.SecurityContext == nil || pod.Spec.SecurityContext.RunAsUser == nil
	}
	delete(spec.Labels, kube.ComponentLabel)
	delete(spec.Labels, kube.NameLabel)
	if spec.PriorityClass == priority.Placeholder(cutoff).Name {
		spec.PriorityClass = ""
	}
	return spec
}
