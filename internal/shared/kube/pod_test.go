package kube_test

import (
	"maps"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube"
)

func TestRestrictedPodNeverRunsAsRootAndMayLeaveItsUserUnset(t *testing.T) {
	for _, omitUserID := range []bool{false, true} {
		pod := corev1.PodSpec{Containers: make([]corev1.Container, 1), InitContainers: make([]corev1.Container, 1)}
		kube.Restrict(&pod, omitUserID)
		security := pod.SecurityContext
		if !*security.RunAsNonRoot || (security.RunAsUser == nil) != omitUserID || (security.RunAsGroup == nil) != omitUserID {
			t.Errorf("with omitUserID %t: %v", omitUserID, security)
		}
		if *pod.Containers[0].SecurityContext.AllowPrivilegeEscalation || *pod.InitContainers[0].SecurityContext.AllowPrivilegeEscalation {
			t.Error("a container may gain privileges")
		}
	}
}

func TestFlagValueReadsBothSpellingsAndTheLastWins(t *testing.T) {
	for args, want := range map[string]string{"--config=a": "a", "--config a --v 2": "a", "--config=a --config b": "b", "--config-dir=a": "", "--config": ""} {
		if got := kube.FlagValue(strings.Fields(args), "--config"); got != want {
			t.Errorf("%s: got %q, want %q", args, got, want)
		}
	}
}

func TestMetadataNeverOverwritesAnObjectsOwnKeys(t *testing.T) {
	defaults := map[string]string{"team": "default", "cost": "default"}
	var pod corev1.Pod
	pod.Labels = map[string]string{"team": "own"}
	kube.Metadata{Labels: defaults, Annotations: defaults}.AddTo(&pod)
	if !maps.Equal(pod.Labels, map[string]string{"team": "own", "cost": "default"}) || !maps.Equal(pod.Annotations, defaults) {
		t.Errorf("got labels %v and annotations %v", pod.Labels, pod.Annotations)
	}
}
