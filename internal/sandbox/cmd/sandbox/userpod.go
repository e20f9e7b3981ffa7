package main

import (
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

const userComponent = "singleuser-server"

// userPod is the example's user_pod output.
type userPod struct {
	Requests     corev1.ResourceList `json:"requests"`
	NodeSelector map[string]string   `json:"node_selector"`
	NodeAffinity nodeAffinity        `json:"node_affinity"`
	Tolerations  []corev1.Toleration `json:"tolerations"`
}

type nodeAffinity struct {
	Required  []affinityTerm `json:"required"`
	Preferred []affinityTerm `json:"preferred"`
}

type affinityTerm struct {
	Weight           int32                            `json:"weight"`
	MatchExpressions []corev1.NodeSelectorRequirement `json:"match_expressions"`
}

// named returns the pod that the hub would make for a user. It needs no priority class to outrank
// the placeholders, whose own is negative.
func (u userPod) named(name string) *corev1.Pod {
	return &corev1.Pod{
		ObjectMeta: metav1.ObjectMeta{Name: name, Labels: map[string]string{"component": userComponent}},
		Spec: corev1.PodSpec{
			SchedulerName: schedulerName,
			NodeSelector:  u.NodeSelector,
			Affinity:      &corev1.Affinity{NodeAffinity: u.NodeAffinity.object()},
			Tolerations:   u.Tolerations,
			Containers: []corev1.Container{{
				Name:      "notebook",
				Image:     "simulated",
				Resources: corev1.ResourceRequirements{Requests: u.Requests},
			}},
		},
	}
}

func (a nodeAffinity) object() *corev1.NodeAffinity {
	var required []corev1.NodeSelectorTerm
	for _, term := range a.Required {
		required = append(required, corev1.NodeSelectorTerm{MatchExpressions: term.MatchExpressions})
	}
	var preferred []corev1.PreferredSchedulingTerm
	for _, term := range a.Preferred {
		preference := corev1.NodeSelectorTerm{MatchExpressions: term.MatchExpressions}
		preferred = append(preferred, corev1.PreferredSchedulingTerm{Weight: term.Weight, Preference: preference})
	}
	affinity := &corev1.NodeAffinity{PreferredDuringSchedulingIgnoredDuringExecution: preferred}
	if len(required) > 0 {
		affinity.RequiredDuringSchedulingIgnoredDuringExecution = &corev1.NodeSelector{NodeSelectorTerms: required}
	}
	return affinity
}
