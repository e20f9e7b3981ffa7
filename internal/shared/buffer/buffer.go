// Package buffer describes the CapacityBuffer API, through which an autoscaler keeps room without running any pod.
// It never talks to a cluster.
//
// Karpenter and the Cluster Autoscaler each have their own copy of the API. The fields here are the same in all its versions.
package buffer

import (
	"fmt"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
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

// An Answer is what a buffer's conditions say about its current spec. No answer means that the room is there: Karpenter
// counts nodes that are still starting, and the Cluster Autoscaler says only that it simulates the pods.
type Answer int

const (
	// Unanswered means that no controller has read the current spec.
	Unanswered Answer = iota
	// Accepted means that a controller has read it, but that no autoscaler has acted on it.
	Accepted
	// Refused means that the buffer is invalid, or that the autoscaler can add no node for some of its pods.
	Refused
	// AddingNodes means that Karpenter is about to request nodes.
	AddingNodes
	// Placed means that Karpenter has a place for every pod, on nodes that exist or are starting. An empty buffer is also placed.
	Placed
	// Simulated means that the Cluster Autoscaler treats the pods as pending ones, whether or not it can add nodes for them.
	Simulated
)

// Answer reads the buffer's conditions. The text quotes the condition that decided, if there is one. template may be nil.
func (b *CapacityBuffer) Answer(template *corev1.PodTemplate) (Answer, string) {
	ready, provisioning := b.condition("ReadyForProvisioning"), b.condition("Provisioning")
	switch limited := b.condition("LimitedByQuotas"); {
	case ready != nil && ready.Status == metav1.ConditionFalse:
		return Refused, describe(ready)
	case limited != nil && limited.Status == metav1.ConditionTrue:
		return Refused, describe(limited)
	case !b.statusIsCurrent(template):
		return Unanswered, ""
	case b.Size() == 0:
		return Placed, ""
	case provisioning == nil, provisioning.Reason == "NotReadyForProvisioning":
		// That reason is left from before the buffer became ready. Cluster Autoscaler 1.34 keeps only one condition at a time.
		return Accepted, describe(ready)
	case provisioning.Reason == "FakePodsInjected":
		return Simulated, describe(provisioning)
	case provisioning.Status == metav1.ConditionTrue:
		return Placed, describe(provisioning)
	}
	if adding, failed := shortfall(provisioning); provisioning.Reason == "RequiresNewCapacity" && (adding > 0 || failed == 0) {
		return AddingNodes, describe(provisioning)
	}
	return Refused, describe(provisioning)
}

// Placed returns the number of the buffer's pods for which the autoscaler reports a place. The Cluster Autoscaler reports
// all that it simulates. answered is false if the autoscaler has not acted on the current spec.
func (b *CapacityBuffer) Placed() (pods int32, answered bool) {
	answer, _ := b.Answer(nil)
	switch answer {
	case Unanswered, Accepted:
		return 0, false
	case Placed, Simulated:
		return b.Size(), true
	}
	if adding, failed := shortfall(b.condition("Provisioning")); adding+failed > 0 {
		return max(0, b.Size()-adding-failed), true
	}
	return 0, true
}

// Granted is like Placed, and also counts the pods for which Karpenter is about to request nodes. A buffer that a controller
// has read counts whole while an answer is outstanding, since it does not give up its room when it is resized.
func (b *CapacityBuffer) Granted() int32 {
	placed, answered := b.Placed()
	switch {
	case answered:
		adding, _ := shortfall(b.condition("Provisioning"))
		return placed + adding
	case b.Status.Replicas != nil:
		return b.Size()
	}
	return 0
}

// shortfall reads how many pods need a new node, and how many can get none, from Karpenter's message. Both are zero if the
// condition is nil or has another message.
func shortfall(provisioning *metav1.Condition) (adding, failed int32) {
	if provisioning != nil {
		_, _ = fmt.Sscanf(provisioning.Message, "%d/%d virtual pods required new capacity, %d failed", &adding, new(int32), &failed)
	}
	return adding, failed
}

// condition returns nil if there is no such condition, or if it is about an earlier spec. Only Karpenter says which spec.
func (b *CapacityBuffer) condition(conditionType string) *metav1.Condition {
	found := meta.FindStatusCondition(b.Status.Conditions, conditionType)
	if found != nil && found.ObservedGeneration != 0 && found.ObservedGeneration < b.Generation {
		return nil
	}
	return found
}

func (b *CapacityBuffer) statusIsCurrent(template *corev1.PodTemplate) bool {
	if b.Status.Replicas == nil || *b.Status.Replicas != b.Size() {
		return false
	}
	// From 1.36, the Cluster Autoscaler's status names a copy of the template, whose generation is its own.
	named := b.Status.PodTemplateRef
	return template == nil || named == nil || named.Name != template.Name || b.Status.PodTemplateGeneration == template.Generation
}

func describe(condition *metav1.Condition) string {
	if condition == nil {
		return ""
	}
	return strings.TrimSuffix(fmt.Sprintf("%s is %s (%s): %s", condition.Type, condition.Status, condition.Reason, condition.Message), ": ")
}
