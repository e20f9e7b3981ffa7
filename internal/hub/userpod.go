package hub

import (
	"encoding/json"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	resourcehelper "k8s.io/component-helpers/resource"

	"github.com/headroom-tf/terraform-provider-headroom/internal/capacity"
	"github.com/headroom-tf/terraform-provider-headroom/internal/kube"
	"github.com/headroom-tf/terraform-provider-headroom/internal/values"
)

// userPod builds the pod that KubeSpawner would, as far as it bears on where the pod fits.
func (j jupyterHub) userPod(traits values.Values) (UserPod, error) {
	notebook := corev1.Container{Image: traits.Text("image")}
	var err error
	if notebook.Resources.Requests, err = amounts(traits, "guarantee"); err != nil {
		return UserPod{}, err
	}
	if notebook.Resources.Limits, err = amounts(traits, "limit"); err != nil {
		return UserPod{}, err
	}
	pod, err := podFrom(traits)
	if err != nil {
		return UserPod{}, err
	}
	pod.Containers = append([]corev1.Container{notebook}, pod.Containers...)

	shape := UserPod{NodeSelector: pod.NodeSelector, Tolerations: pod.Tolerations}
	if pod.Affinity != nil {
		shape.NodeAffinity = pod.Affinity.NodeAffinity
	}
	for _, containers := range [][]corev1.Container{pod.Containers, pod.InitContainers} {
		capacity.RequestLimits(containers)
		for _, container := range containers {
			// A name with a {placeholder} differs by user.
			if image := container.Image; image != "" && !strings.Contains(image, "{") && !slices.Contains(shape.Images, image) {
				shape.Images = append(shape.Images, image)
			}
		}
	}
	shape.Requests = resourcehelper.PodRequests(&corev1.Pod{Spec: pod}, resourcehelper.PodResourcesOptions{})
	shape.Limits = resourcehelper.PodLimits(&corev1.Pod{Spec: pod}, resourcehelper.PodResourcesOptions{})
	maps.DeleteFunc(shape.Requests, func(_ corev1.ResourceName, amount resource.Quantity) bool { return amount.IsZero() })
	return shape, nil
}

// amounts reads the guarantees or the limits.
func amounts(traits values.Values, kind string) (corev1.ResourceList, error) {
	given := values.Merge(values.Values{"cpu": traits["cpu_"+kind]}, traits.Table("extra_resource_"+kind+"s"))
	list := corev1.ResourceList{}
	if memory := scalarText(traits["mem_"+kind]); memory != "" && memory != "0" {
		size, err := byteSize(memory)
		if err != nil {
			return nil, fmt.Errorf("the memory %s %w", kind, err)
		}
		list[corev1.ResourceMemory] = size
	}
	for _, name := range slices.Sorted(maps.Keys(given)) {
		text := scalarText(given[name])
		if text == "" || text == "0" {
			continue
		}
		amount, err := kube.ParseQuantity(text)
		if err != nil {
			return nil, fmt.Errorf("the %s %s %w", name, kind, err)
		}
		list[corev1.ResourceName(name)] = amount
	}
	return list, nil
}

var byteSpecification = regexp.MustCompile(`^(\d{1,15}\.?\d*|\.\d+)([KMGT]?)$`)

// byteSize reads memory as JupyterHub does, where 1G is 2^30 bytes and 1Gi is an error.
func byteSize(text string) (resource.Quantity, error) {
	parts := byteSpecification.FindStringSubmatch(text)
	if parts == nil {
		return resource.Quantity{}, fmt.Errorf("is %q, but JupyterHub takes only a number with K, M, G or T. Write 1G where Kubernetes would write 1Gi", text)
	}
	size, err := strconv.ParseFloat(parts[1], 64)
	size *= map[string]float64{"": 1, "K": 1 << 10, "M": 1 << 20, "G": 1 << 30, "T": 1 << 40}[parts[2]]
	return *resource.NewQuantity(int64(size), resource.BinarySI), err
}

func scalarText(value any) string {
	switch value := value.(type) {
	case nil:
		return ""
	case float64:
		return strconv.FormatFloat(value, 'f', -1, 64)
	}
	return fmt.Sprint(value)
}

// podFrom reads the settings that are parts of a pod as they stand.
func podFrom(traits values.Values) (pod corev1.PodSpec, err error) {
	parts := values.Values{
		"nodeSelector":   traits["node_selector"],
		"tolerations":    inCamelCase(traits["tolerations"]),
		"containers":     sizedOnly(traits["extra_containers"]),
		"initContainers": sizedOnly(traits["init_containers"]),
	}
	affinity := values.Dotted("affinity.nodeAffinity")
	if terms := inCamelCase(traits["node_affinity_required"]); len(terms) > 0 {
		parts.Set(affinity.Join("requiredDuringSchedulingIgnoredDuringExecution", "nodeSelectorTerms"), terms)
	}
	if terms := inCamelCase(traits["node_affinity_preferred"]); len(terms) > 0 {
		parts.Set(affinity.Join("preferredDuringSchedulingIgnoredDuringExecution"), terms)
	}
	for name, value := range traits.Table("extra_pod_config") {
		if name = camelCase(name); slices.Contains([]string{"nodeSelector", "tolerations", "affinity"}, name) {
			parts[name] = value
		}
	}
	text, err := json.Marshal(parts)
	if err == nil {
		err = json.Unmarshal(text, &pod)
	}
	if err != nil {
		return pod, fmt.Errorf("%w. Quote values that YAML would read as numbers or booleans", err)
	}
	return pod, nil
}

// sizedOnly drops what does not bear on a container's size, and that KubeSpawner may read more leniently than we would.
func sizedOnly(containers any) (kept []values.Values) {
	for _, container := range inCamelCase(containers) {
		kept = append(kept, values.Values{"image": container["image"], "resources": container["resources"], "restartPolicy": container["restartPolicy"]})
	}
	return kept
}

// inCamelCase is needed because KubeSpawner takes match_expressions as well as matchExpressions.
func inCamelCase(list any) (converted []values.Values) {
	for _, table := range tables(list) {
		renamed := values.Values{}
		for name, value := range table {
			renamed[camelCase(name)] = value
		}
		converted = append(converted, renamed)
	}
	return converted
}

var afterUnderscore = regexp.MustCompile(`_[a-z]`)

func camelCase(name string) string {
	return afterUnderscore.ReplaceAllStringFunc(name, func(match string) string { return strings.ToUpper(match[1:]) })
}
