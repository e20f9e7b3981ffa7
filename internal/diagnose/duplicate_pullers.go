package diagnose

import (
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/headroom-tf/terraform-provider-headroom/internal/kube"
	"github.com/headroom-tf/terraform-provider-headroom/internal/problem"
)

// isPuller leaves out the chart's hook puller, which lasts only for an upgrade.
func isPuller(pod *corev1.Pod) bool {
	component := componentOf(pod.Labels)
	return component == "continuous-image-puller" || component == kube.PullerComponent
}

// pulled returns a puller's images, which the chart has in init containers and we in ordinary ones.
func pulled(pod *corev1.Pod) (images []string) {
	containers := pod.Spec.InitContainers
	if componentOf(pod.Labels) == kube.PullerComponent {
		containers = pod.Spec.Containers
	}
	for _, container := range containers {
		images = append(images, container.Image)
	}
	return images
}

func duplicatePullers(s *snapshot) (findings []Finding) {
	byImage := map[string][]*group{}
	for _, g := range s.groupsOf(isPuller) {
		for _, image := range slices.Compact(slices.Sorted(slices.Values(pulled(g.Pod)))) {
			byImage[image] = append(byImage[image], g)
		}
	}
	// One finding for each set of pullers, however many images they have in common.
	images := map[string][]string{}
	for image, pullers := range byImage {
		if objects := onOneNode(pullers); len(objects) > 1 {
			images[strings.Join(objects, "\n")] = append(images[strings.Join(objects, "\n")], image)
		}
	}
	for key, common := range images {
		objects := strings.Split(key, "\n")
		slices.Sort(common)
		findings = append(findings, Finding{
			Severity: severityWarning, Object: objects[0],
			Message: fmt.Sprintf("%d pullers fetch %s onto the same nodes, and each takes a pod's place there: %s.", len(objects), problem.List(common, ", "), problem.List(objects, ", ")),
			Fix:     "Give the images to one pool's prepull_images, and set prePuller.continuous.enabled to false in the hubs.",
		})
	}
	return findings
}

// onOneNode names the pullers that share a node with another.
func onOneNode(pullers []*group) (objects []string) {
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
