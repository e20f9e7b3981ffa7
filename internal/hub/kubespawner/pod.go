package kubespawner

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
)

// pod follows KubeSpawner's make_pod, and then reads the result as Kubernetes does.
func (s *spawner) pod(given settings) Pod {
	spec := s.podSpec(given)
	s.checkNamed(spec["schedulerName"], s.Scheduler, "scheduler")
	s.checkNamed(spec["priorityClassName"], s.PriorityClass, "priority_class")
	s.reportUnknownPlacement(spec)

	pod := Pod{
		NodeSelector: s.nodeSelector(spec["nodeSelector"]),
		NodeAffinity: s.nodeAffinity(spec["affinity"]),
		Tolerations:  s.tolerations(spec["tolerations"]),
	}
	sized := corev1.PodSpec{Containers: s.containers(spec["containers"]), InitContainers: s.containers(spec["initContainers"])}
	for _, container := range slices.Concat(sized.Containers, sized.InitContainers) {
		if container.Image != "" && !slices.Contains(pod.Images, container.Image) {
			pod.Images = append(pod.Images, container.Image)
		}
	}
	if slices.ContainsFunc(sized.InitContainers, func(container corev1.Container) bool { return container.Name == iptablesContainer }) {
		s.pods.HasIptablesContainer = true
	}
	if len(sized.Containers) == 0 {
		s.report(CannotStart, spec["containers"], "leaves the pod without a container. Remove the key")
	}
	pod.Requests, pod.Limits = s.totals(sized, spec["resources"], spec["overhead"])
	return pod
}

// podSpec returns the pod's fields as KubeSpawner sends them. The two extra_..._config settings replace whole fields.
func (s *spawner) podSpec(given settings) map[string]value {
	notebook := map[string]value{
		"name":      {data: "notebook"},
		"image":     given["image"],
		"resources": {data: map[string]value{"requests": s.amountsFor(given, "guarantee"), "limits": s.amountsFor(given, "limit")}},
	}
	maps.Copy(notebook, s.asModel(containerModel, given["extra_container_config"]))

	nested := func(key string, v value) value { return v.with(map[string]value{key: v}) }
	nodeAffinity := map[string]value{preferredTerms: s.asModels(preferenceModel, given["node_affinity_preferred"])}
	if terms := s.asModels(termModel, given["node_affinity_required"]); len(terms.items()) > 0 {
		nodeAffinity[requiredTerms] = nested("nodeSelectorTerms", terms)
	}
	spec := map[string]value{
		"containers":        {data: slices.Concat([]value{{data: notebook}}, s.asModels(containerModel, given["extra_containers"]).items())},
		"initContainers":    s.asModels(containerModel, given["init_containers"]),
		"nodeSelector":      given["node_selector"],
		"tolerations":       s.asModels(tolerationModel, given["tolerations"]),
		"schedulerName":     given["scheduler_name"],
		"priorityClassName": given["priority_class_name"],
		"affinity": {data: map[string]value{
			"nodeAffinity":    {data: nodeAffinity},
			"podAffinity":     nested(requiredTerms, given["pod_affinity_required"]),
			"podAntiAffinity": nested(requiredTerms, given["pod_anti_affinity_required"]),
		}},
	}
	maps.Copy(spec, s.asModel(podModel, given["extra_pod_config"]))
	return spec
}

// checkNamed reports a value that gives the pod another scheduler or priority class than the hub's argument names.
func (s *spawner) checkNamed(named value, want, argument string) {
	if want != "" && named.text() != want {
		s.report(Overridden, named, "wins over the argument %s for users' pods. Remove it, or make the two agree", argument)
	}
}

// containers reads the name, image, resources and restart policy of each container in a list.
func (s *spawner) containers(list value) (containers []corev1.Container) {
	for _, item := range s.mapsIn(list) {
		name := item.at("name")
		if name.text() == "" {
			s.report(CannotStart, name, "is missing, and every container needs one. Give it a name")
		}
		container := corev1.Container{Name: name.text(), Image: s.image(item.at("image")), Resources: s.resources(item.at("resources"))}
		if policy := item.at("restartPolicy"); policy.data != nil {
			s.decode(policy, &container.RestartPolicy)
		}
		containers = append(containers, container)
	}
	return containers
}

var imageReference = regexp.MustCompile(`^[A-Za-z0-9][\w.-]*(:\d+)?(/[a-z0-9][a-z0-9._-]*)*(:\w[\w.-]*)?(@\w+:[0-9a-f]+)?$`)

// image returns the name of an image, or an empty string if the name is invalid or differs from user to user.
func (s *spawner) image(image value) string {
	switch name := image.text(); {
	case imageReference.MatchString(name):
		return name
	case strings.Contains(name, "{"):
		s.report(Unknown, image, "has a {placeholder}, so it is left out of the images")
	case image.path != "":
		s.report(CannotStart, image, "is not the name of an image. Write it like registry.example.org/name:tag")
	}
	return ""
}
