// Package buffer describes the CapacityBuffer API, through which an autoscaler keeps room without running any pod.
// It never talks to a cluster.
//
// Karpenter and the Cluster Autoscaler each have their own copy of the API. The fields here are the same in all its versions.
package buffer

import (
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

const (
	// Group is the API's group.
	Group = "autoscaling.x-k8s.io"
	// Resource is the API's name for buffers, as roles give it.
	Resource = "capacitybuffers"
	// ActiveStrategy is the provisioning strategy that makes the autoscaler add nodes.
	ActiveStrategy = "buffer.x-k8s.io/active-capacity"
	// AlphaVersion is the only version that Cluster Autoscaler 1.34 serves.
	AlphaVersion = "v1alpha1"

	// HowToEnable says how to make an autoscaler act on CapacityBuffers.
	HowToEnable = "Install the autoscaler's CustomResourceDefinition " + Resource + "." + Group + ". " +
		"Then give Karpenter the feature gate CapacityBuffer=true, or give the Cluster Autoscaler (1.34 or newer) both " +
		"--capacity-buffer-controller-enabled and --capacity-buffer-pod-injection-enabled, and before 1.36 also --kube-api-content-type=application/json. " +
		"If you cannot change your autoscaler, use a headroom_pool instead."
)

// Kind is the kind of a CapacityBuffer.
var Kind = schema.GroupKind{Group: Group, Kind: "CapacityBuffer"}

// A CapacityBuffer asks for room for some pods like those of a PodTemplate.
type CapacityBuffer struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata"`
	Spec              Spec   `json:"spec"`
	Status            Status `json:"status,omitzero"`
}

// Spec is what a CapacityBuffer asks for.
type Spec struct {
	ProvisioningStrategy string     `json:"provisioningStrategy,omitempty"`
	PodTemplateRef       *Reference `json:"podTemplateRef,omitempty"`
	Replicas             *int32     `json:"replicas,omitempty"`
	// The provider sets none of the following. Each would change the buffer's size or shape.
	ScalableRef *Reference          `json:"scalableRef,omitempty"`
	Percentage  *int32              `json:"percentage,omitempty"`
	Limits      corev1.ResourceList `json:"limits,omitempty"`
}

// A Reference names an object in the buffer's namespace.
type Reference struct {
	Name string `json:"name"`
}

// Status is what the autoscaler has made of a CapacityBuffer.
type Status struct {
	// Replicas is the number of pods that the autoscaler tries to keep room for. It does not say that the room is there.
	Replicas              *int32             `json:"replicas,omitempty"`
	PodTemplateRef        *Reference         `json:"podTemplateRef,omitempty"`
	PodTemplateGeneration int64              `json:"podTemplateGeneration,omitempty"`
	Conditions            []metav1.Condition `json:"conditions,omitempty"`
}

// SizedByReplicas reports whether Replicas alone decides the buffer's size.
func (s Spec) SizedByReplicas() bool {
	return s.Replicas != nil && s.Percentage == nil && len(s.Limits) == 0
}

// Size returns the number of pods that the buffer asks room for.
func (b *CapacityBuffer) Size() int32 {
	switch {
	case b.Spec.SizedByReplicas():
		return *b.Spec.Replicas
	case b.Status.Replicas != nil:
		return *b.Status.Replicas
	}
	return 0
}

// TemplateName returns the name of the buffer's PodTemplate, or nothing if it has none.
func (b *CapacityBuffer) TemplateName() string {
	for _, ref := range []*Reference{b.Spec.PodTemplateRef, b.Status.PodTemplateRef} {
		if ref != nil {
			return ref.Name
		}
	}
	return ""
}

// LastChange returns when the buffer was last edited, or when one of its conditions last changed.
func (b *CapacityBuffer) LastChange() time.Time {
	last := b.CreationTimestamp.Time
	note := func(at *metav1.Time) {
		if at != nil && at.After(last) {
			last = at.Time
		}
	}
	for _, entry := range b.ManagedFields {
		if entry.Subresource == "" {
			note(entry.Time)
		}
	}
	for _, condition := range b.Status.Conditions {
		note(&condition.LastTransitionTime)
	}
	return last
}
