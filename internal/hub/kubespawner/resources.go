package kubespawner

import (
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	"k8s.io/apimachinery/pkg/api/validate/content"
	resourcehelper "k8s.io/component-helpers/resource"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube"
)

// largestAmount is more than any node has of anything, and keeps sums in thousandths within 64 bits.
const largestAmount = 1 << 50

// amountsFor returns the notebook's guarantees or limits. KubeSpawner omits CPU and memory that are zero, but keeps every extra resource.
func (s *spawner) amountsFor(given settings, kind string) value {
	amounts := map[string]value{}
	if cpu := given["cpu_"+kind]; truthy(cpu.data) && cpu.data != "0" {
		amounts["cpu"] = cpu
	}
	if memory := given["mem_"+kind]; truthy(memory.data) {
		switch size, _ := bytesIn(memory.data); {
		case size < 0:
			s.refuse(memory, "is not a memory %s that JupyterHub takes, which is a number with K, M, G or T. Write 1G where Kubernetes would write 1Gi", kind)
		case size > 0:
			amounts["memory"] = memory.with(*resource.NewQuantity(size, resource.BinarySI))
		}
	}
	maps.Copy(amounts, given["extra_resource_"+kind+"s"].fields())
	return value{data: amounts}
}

var byteUnits = map[byte]float64{'K': 1 << 10, 'M': 1 << 20, 'G': 1 << 30, 'T': 1 << 40}

// bytesIn reads memory as JupyterHub does, where 1G is 2^30 bytes. The size is negative if it cannot be read.
// A number in quotes has a size but is not exact, because JupyterHub refuses it.
func bytesIn(data any) (size int64, exact bool) {
	number, exact := data.(float64)
	if !exact {
		digits, _ := data.(string)
		if digits == "" {
			return -1, false
		}
		unit, hasUnit := byteUnits[digits[len(digits)-1]]
		if exact = hasUnit; hasUnit {
			digits = digits[:len(digits)-1]
		}
		parsed, err := strconv.ParseFloat(strings.TrimSpace(digits), 64)
		if err != nil {
			return -1, false
		}
		number = parsed * max(unit, 1)
	}
	if number < 0 || math.IsNaN(number) {
		return -1, false
	}
	return int64(min(number, 2*largestAmount)), exact
}

// amounts reads a map of quantities, and rounds each up to a thousandth as the API server does.
func (s *spawner) amounts(table value) corev1.ResourceList {
	list := corev1.ResourceList{}
	for _, key := range s.mapIn(table) {
		name, given := corev1.ResourceName(key), table.at(key)
		amount, ok := s.quantity(given)
		switch {
		case !ok:
		case !isResource(key):
			s.report(CannotStart, given, "is not a resource. Use cpu, memory, ephemeral-storage, or a full name such as nvidia.com/gpu")
		case amount.CmpInt64(largestAmount) > 0:
			s.report(CannotStart, given, "is more than any node has. Check its unit")
		default:
			amount.RoundUp(resource.Milli)
			if whole := amount.DeepCopy(); isExtended(key) && !whole.RoundUp(0) {
				s.report(CannotStart, given, "is a fraction, but this resource comes only in whole units. Round it up")
			}
			list[name] = amount
		}
	}
	return list
}

func (s *spawner) quantity(given value) (resource.Quantity, bool) {
	switch data := given.data.(type) {
	case nil:
		return resource.Quantity{}, true // The API server reads null as zero.
	case resource.Quantity:
		return data, true
	}
	spelled := strings.TrimSpace(scalarText(given.data))
	amount, err := kube.ParseQuantity(spelled)
	if err != nil {
		s.refuse(given, `is not a quantity of zero or more. Write it like "500m", "2" or "1Gi"`)
	}
	return amount, err == nil
}

func isExtended(name string) bool {
	return strings.Contains(name, "/") && len(content.IsLabelKey(name)) == 0
}

func isHugePages(name string) bool { return strings.HasPrefix(name, corev1.ResourceHugePagesPrefix) }

func isResource(name string) bool {
	return name == "cpu" || name == "memory" || name == "ephemeral-storage" || isHugePages(name) || isExtended(name)
}

// resources reads a container's requests and limits. As in the API server, a limit without a request becomes the request.
func (s *spawner) resources(given value) corev1.ResourceRequirements {
	read := s.requestsAndLimits(given)
	for name, limit := range read.Limits {
		if _, requested := read.Requests[name]; !requested {
			read.Requests[name] = limit
		}
	}
	return read
}

// requestsAndLimits reads both as they are given, and reports each request that Kubernetes would refuse.
func (s *spawner) requestsAndLimits(given value) corev1.ResourceRequirements {
	s.mapIn(given, "requests", "limits", "claims")
	requests, limits := given.at("requests"), given.at("limits")
	read := corev1.ResourceRequirements{Requests: s.amounts(requests), Limits: s.amounts(limits)}
	for _, name := range slices.Sorted(maps.Keys(read.Requests)) {
		key, request := string(name), read.Requests[name]
		switch limit, limited := read.Limits[name]; {
		case limited && request.Cmp(limit) > 0:
			s.report(CannotStart, requests.at(key), "requests %s of %s, which is above the limit of %s in %s, so Kubernetes refuses the pod. Raise the limit, or request less",
				&request, name, &limit, limits.at(key).path)
		case (isExtended(key) || isHugePages(key)) && (!limited || request.Cmp(limit) != 0):
			s.report(CannotStart, requests.at(key), "requests %s of %s without an equal limit, so Kubernetes refuses the pod. Set the limit to the same", &request, name)
		}
	}
	return read
}

// totals returns what the scheduler counts for the whole pod. It counts CPU in thousandths and all else in whole units.
func (s *spawner) totals(spec corev1.PodSpec, podResources, overhead value) (requests, limits corev1.ResourceList) {
	pod := &corev1.Pod{Spec: spec}
	if podResources.data != nil {
		own, ofContainers := s.requestsAndLimits(podResources), resourcehelper.PodRequests(pod, resourcehelper.PodResourcesOptions{})
		// The pod's limit becomes its request only if no container requests that resource.
		for name, limit := range own.Limits {
			_, byPod := own.Requests[name]
			if _, byContainers := ofContainers[name]; !byPod && !byContainers {
				own.Requests[name] = limit
			}
		}
		for _, name := range slices.Sorted(maps.Keys(ofContainers)) {
			for _, bound := range []corev1.ResourceList{own.Requests, own.Limits} {
				if amount, set := bound[name]; set && amount.Cmp(ofContainers[name]) < 0 {
					s.report(CannotStart, podResources, "has less %s than the containers request, so Kubernetes refuses the pod. Raise it", name)
				}
			}
		}
		pod.Spec.Resources = &own
	}
	pod.Spec.Overhead = s.amounts(overhead)
	requests = corev1.ResourceList{}
	for name, amount := range resourcehelper.PodRequests(pod, resourcehelper.PodResourcesOptions{}) {
		if name != corev1.ResourceCPU {
			amount.RoundUp(0)
		}
		if !amount.IsZero() {
			requests[name] = amount
		}
	}
	return requests, resourcehelper.PodLimits(pod, resourcehelper.PodResourcesOptions{})
}
