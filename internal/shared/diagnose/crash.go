package diagnose

import (
	"fmt"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube"
)

// A crash is the last run of a container that is not ready, if that run was not meant to end as it did.
// Nothing here quotes the container's termination message or a probe's output, because either can hold a secret.
type crash struct {
	pod       *corev1.Pod
	container corev1.Container
	status    corev1.ContainerStatus
	run       *corev1.ContainerStateTerminated
}

// crashOf returns the crash of the first container that has one, or nil.
func crashOf(pod *corev1.Pod) *crash {
	if pod.DeletionTimestamp != nil || pod.Status.Phase == corev1.PodSucceeded || kube.PodReady(pod) {
		return nil
	}
	// Sidecars are init containers, and come last because they are killed when the pod's own work fails.
	containers := slices.Concat(pod.Spec.Containers, pod.Spec.InitContainers)
	for _, status := range slices.Concat(pod.Status.ContainerStatuses, pod.Status.InitContainerStatuses) {
		at := slices.IndexFunc(containers, func(container corev1.Container) bool { return container.Name == status.Name })
		run := status.State.Terminated
		if waiting := status.State.Waiting; run == nil && (waiting == nil || waiting.Reason == "CrashLoopBackOff" || waiting.Reason == "RunContainerError") {
			run = status.LastTerminationState.Terminated
		}
		if at < 0 || run == nil || status.Ready {
			continue
		}
		isServer := at < len(pod.Spec.Containers) && pod.Spec.RestartPolicy == corev1.RestartPolicyAlways || containers[at].RestartPolicy != nil
		if run.ExitCode != 0 || isServer {
			return &crash{pod: pod, container: containers[at], status: status, run: run}
		}
	}
	return nil
}

// isDown is false while the container is running again, which may yet succeed.
func (c *crash) isDown() bool { return c.status.State.Running == nil }

// startedAt returns when the run began. The kubelet reports the Unix epoch for a container that could not be started.
func (c *crash) startedAt() time.Time {
	if c.run.StartedAt.Unix() <= 0 {
		return c.run.FinishedAt.Time
	}
	return c.run.StartedAt.Time
}

// count returns how many of the container's runs have ended, in the whole life of its pod.
func (c *crash) count() int {
	if c.isDown() {
		return int(c.status.RestartCount) + 1
	}
	return int(c.status.RestartCount)
}

// failedProbe returns "liveness" or "startup" if the kubelet ended the run because of that probe. Only an event says so.
func (c *crash) failedProbe(events eventsByObject) string {
	for _, event := range events[c.pod.UID] {
		for _, probe := range []string{"liveness", "startup"} {
			if strings.HasPrefix(event.Message, fmt.Sprintf("Container %s failed %s probe", c.container.Name, probe)) && !lastSeen(event).Before(c.startedAt()) {
				return probe
			}
		}
	}
	return ""
}

// explain returns how the run ended, as the rest of a sentence about the container, and what to do about it.
func (c *crash) explain(events eventsByObject) (ending, fix string) {
	const killed, terminated = 128 + 9, 128 + 15
	log := fmt.Sprintf("kubectl logs --namespace %s %s --container %s", c.pod.Namespace, c.pod.Name, c.container.Name)
	// While the status still shows the run as the current one, --previous asks for the run before it, whose log is gone.
	if c.status.State.Terminated == nil {
		log += " --previous"
	}
	describe := fmt.Sprintf("kubectl describe pod --namespace %s %s", c.pod.Namespace, c.pod.Name)
	exited := fmt.Sprintf("exited with code %d", c.run.ExitCode)
	switch probe := c.failedProbe(events); {
	case c.run.Reason == "OOMKilled":
		return "ran out of memory (OOMKilled)", c.memoryFix() + " Its log says what it was doing:\n  " + log
	case c.run.Reason == "StartError", c.run.Reason == "ContainerCannotRun":
		return fmt.Sprintf("could not be started (%s, exit code %d)", c.run.Reason, c.run.ExitCode),
			"Check its image, its command and its mounts. It has no log, and the pod's status says what is wrong:\n  " + describe
	case probe != "":
		return fmt.Sprintf("was stopped by the kubelet because it failed its %s probe (exit code %d)", probe, c.run.ExitCode),
			fmt.Sprintf("Correct that probe, or raise its initialDelaySeconds or failureThreshold if the container is only slow. Its log says what it was doing:\n  %s", log)
	case (c.run.ExitCode == killed || c.run.ExitCode == terminated) && (c.container.LivenessProbe != nil || c.container.StartupProbe != nil):
		// The kubelet drops events when a pod has too many, and the credentials may not be allowed to read them.
		return exited + ", which means that it was killed, perhaps for failing a probe", "The pod's events and its log say more:\n  " + describe + "\n  " + log
	}
	return exited, "Its log says why:\n  " + log
}

// memoryFix names the setting that gives the container more memory.
func (c *crash) memoryFix() string {
	limit, limited := c.container.Resources.Limits[corev1.ResourceMemory]
	if c.pod.Labels[kube.ManagedByLabel] == kube.Manager {
		// This provider sets no limit for a scheduler or a scaler.
		if limited {
			return fmt.Sprintf("Raise its memory limit of %s, which usually comes from the namespace's LimitRange.", &limit)
		}
		return "It has no memory limit, so its node ran out. Raise the memory in its requests argument."
	}
	resources := "its resources"
	if inChart, known := chartResources[componentOf(c.pod.Labels)+"/"+c.container.Name]; known {
		resources = inChart
	}
	if limited {
		return fmt.Sprintf("Raise %s.limits.memory, which is %s.", resources, &limit)
	}
	return fmt.Sprintf("It has no memory limit, so its node ran out. Raise %s.requests.memory.", resources)
}

// chartResources has the chart's value for a container's resources, by the pod's component and the container's name.
var chartResources = map[string]string{
	"hub/hub":                       "hub.resources",
	"proxy/chp":                     "proxy.chp.resources",
	"autohttps/traefik":             "proxy.traefik.resources",
	"user-scheduler/kube-scheduler": "scheduling.userScheduler.resources",
}
