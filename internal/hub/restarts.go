package hub

import (
	"cmp"
	"reflect"
	"slices"
	"strings"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/manifest"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/values"
)

// restarts returns the workloads whose running pods the upgrade replaces, in alphabetical order.
func (p *prepared) restarts(between comparison) (names []string) {
	for _, workload := range manifest.Where(between.next, manifest.Object.IsWorkload) {
		if between.replacesPodsOf(workload) {
			names = append(names, cmp.Or(p.hub.component(workload), workload.ShortName()))
		}
	}
	if p.current != nil {
		for _, old := range manifest.Where(p.current.objects, manifest.Object.IsWorkload) {
			component := p.current.component(old)
			renamed := slices.ContainsFunc(between.next, func(next manifest.Object) bool { return next.IsWorkload() && p.hub.component(next) == component })
			// Users' connections go through autohttps, so removing it disconnects them just as restarting it does.
			if component != "" && !manifest.Contains(between.next, old.Ref()) && hasPods(old) && (renamed || component == autoHTTPSComponent) {
				names = append(names, component)
			}
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// disconnectsUsers reports whether one of the workloads carries users' connections.
func disconnectsUsers(restarts []string) bool {
	return slices.Contains(restarts, proxyComponent) || slices.Contains(restarts, autoHTTPSComponent)
}

func (c comparison) replacesPodsOf(workload manifest.Object) bool {
	if values.Values(workload.Object).StringAt("spec", "updateStrategy", "type") == string(appsv1.OnDeleteDaemonSetStrategyType) {
		return false
	}
	existed := false
	for _, objects := range c.before {
		old, found := manifest.Find(objects, workload.Ref())
		// If a failed revision lacked the workload, it may have deleted it.
		if existed && !found || found && hasPods(old) && !hasSamePods(old, workload) {
			return true
		}
		existed = existed || found
	}
	return hasPods(workload) && slices.ContainsFunc(c.edits, func(edit Edit) bool {
		inTemplate := func(field string) bool { return strings.HasPrefix(field, "spec.template") }
		return edit.Object == workload.ShortName() && (len(edit.Fields) == 0 || slices.ContainsFunc(edit.Fields, inTemplate))
	})
}

func hasPods(workload manifest.Object) bool {
	return values.Values(workload.Object).Get("spec", "replicas") != int64(0)
}

// hasSamePods reports whether the API server would store the same pod template for both workloads. In doubt it returns false.
func hasSamePods(old, next manifest.Object) bool {
	if reflect.DeepEqual(values.Values(old.Object).Get("spec", "template"), values.Values(next.Object).Get("spec", "template")) {
		return true
	}
	oldPods := storedTemplate(manifest.WithPodDefaults(old.Unstructured, next.Unstructured))
	nextPods := storedTemplate(manifest.WithPodDefaults(next.Unstructured, old.Unstructured))
	return oldPods != nil && nextPods != nil && equality.Semantic.DeepEqual(oldPods, nextPods)
}

// storedTemplate returns a workload's pod template. It returns nil if the workload cannot be decoded, or has a field that we do
// not know, because a newer API server may know it.
func storedTemplate(workload *unstructured.Unstructured) *corev1.PodTemplateSpec {
	typed, unknown, err := kube.Decode(workload)
	if err != nil || len(unknown) > 0 {
		return nil
	}
	switch typed := typed.(type) {
	case *appsv1.Deployment:
		return &typed.Spec.Template
	case *appsv1.StatefulSet:
		return &typed.Spec.Template
	case *appsv1.DaemonSet:
		return &typed.Spec.Template
	}
	return nil
}
