package diagnose

import (
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube/workloads"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/problem"
)

// isPuller reports whether the pod keeps images on its node. The chart's hook puller does not count, because it runs only during an upgrade.
func isPuller(pod *corev1.Pod) bool {
	component := componentOf(pod.Labels)
	return component == "continuous-image-puller" || component == workloads.PullerComponent
}

// pulledImages returns a puller's images. The chart's puller has them in init containers, and a pool's puller in ordinary ones.
func pulledImages(pod *corev1.Pod) (images []string) {
	containers := pod.Spec.InitContainers
	if componentOf(pod.Labels) == workloads.PullerComponent {
		containers = pod.Spec.Containers
	}
	for _, container := range containers {
		images = append(images, container.Image)
	}
	return images
}

func duplicatePullers(s *snapshot) (findings []Finding) {
	byImage := map[string][]*podGroup{}
	for _, g := range s.groupsOf(isPuller) {
		for _, image := range slices.Compact(slices.Sorted(slices.Values(pulledImages(g.Pod)))) {
			byImage[image] = append(byImage[image], g)
		}
	}
	// There is one finding for each set of pullers, however many images they have in common.
	images := map[string][]string{}
	for image, pullers := range byImage {
		if objects := sharingANode(pullers); len(objects) > 1 {
			images[strings.Join(objects, "\n")] = append(images[strings.Join(objects, "\n")], image)
		}
	}
	for key, common := range images {
		objects := strings.Split(key, "\n")
		slices.Sort(common)
		findings = append(findings, Finding{
			Severity: severityWarning, Object: objects[0],
			Message: fmt.Sprintf("%d pullers fetch %s onto the same nodes, and each counts towards a node's limit on the number of pods: %s.", len(objects), problem.List(common, ", "), problem.List(objects, ", ")),
			Fix:     "Give the images to one pool's prepull_images, and set prePuller.continuous.enabled to false in the hubs.",
		})
	}
	return findings
}

// sharingANode names the pullers that share a node with another.
func sharingANode(pullers []*podGroup) (objects []string) {
	first := map[string]string{}
	for _, g := range pullers {
		for _, node := range g.nodes {
			if other, taken := first[node]; !taken {
				first[node] = g.object
			} else if other != g.object {
				objects = append(objects, other, g.object)
			}
		}
		objects = slices.Compact(slices.Sorted(slices.Values(objects)))
	}
	return objects
}
