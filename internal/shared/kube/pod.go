package kube

import (
	"crypto/sha256"
	"fmt"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"
)

// UnfinishedPods is the field selector for the pods that are pending or running.
const UnfinishedPods = "status.phase!=Succeeded,status.phase!=Failed"

// Restrict makes a pod meet the restricted pod security profile. With omitUserID, it leaves the user and group IDs for the platform to assign.
func Restrict(pod *corev1.PodSpec, omitUserID bool) {
	const nobody = 65534
	pod.SecurityContext = &corev1.PodSecurityContext{
		RunAsNonRoot:   ptr.To(true),
		SeccompProfile: &corev1.SeccompProfile{Type: corev1.SeccompProfileTypeRuntimeDefault},
	}
	if !omitUserID {
		pod.SecurityContext.RunAsUser, pod.SecurityContext.RunAsGroup = ptr.To[int64](nobody), ptr.To[int64](nobody)
	}
	for _, containers := range [][]corev1.Container{pod.Containers, pod.InitContainers} {
		for i := range containers {
			containers[i].SecurityContext = &corev1.SecurityContext{
				AllowPrivilegeEscalation: ptr.To(false),
				ReadOnlyRootFilesystem:   ptr.To(true),
				Capabilities:             &corev1.Capabilities{Drop: []corev1.Capability{"ALL"}},
			}
		}
	}
}

// PullSecrets converts the names of Secrets to the references that a pod spec holds.
func PullSecrets(names []string) (references []corev1.LocalObjectReference) {
	for _, name := range names {
		references = append(references, corev1.LocalObjectReference{Name: name})
	}
	return references
}

// PullSecretNames is the reverse of PullSecrets.
func PullSecretNames(references []corev1.LocalObjectReference) (names []string) {
	for _, reference := range references {
		names = append(names, reference.Name)
	}
	return names
}

// RestartOnChange returns an annotation with a hash of the configuration. On a pod template, it restarts the pods when the configuration changes.
func RestartOnChange(config string) map[string]string {
	return map[string]string{KeyPrefix + "config": fmt.Sprintf("%x", sha256.Sum256([]byte(config)))}
}

// FlagValue returns the value of "--flag=value" or "--flag value" in a container's arguments.
// If the flag is repeated, the last value wins, as it does in Kubernetes' own programs.
func FlagValue(args []string, name string) (value string) {
	for i, arg := range args {
		if given, found := strings.CutPrefix(arg, name+"="); found {
			value = given
		} else if arg == name && i+1 < len(args) {
			value = args[i+1]
		}
	}
	return value
}
