package buffer

import (
	"fmt"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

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
