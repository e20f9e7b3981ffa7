package hub

import (
	"context"
	"reflect"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/headroom-tf/terraform-provider-headroom/internal/release"
)

// restarts says which components' Deployments get new pods from the next manifest.
func (p *prepared) restarts(ctx context.Context, r release.Release, next []release.Object, history release.History, drifted bool) (map[string]bool, error) {
	// A failed revision may have changed the pods too.
	last, err := release.Parse(history.Last().Manifest)
	if err != nil {
		return nil, err
	}
	restarts := map[string]bool{}
	for _, object := range next {
		if object.GetKind() != "Deployment" {
			continue
		}
		restart := !hasPodsOf(p.current.objects, object) || !hasPodsOf(last, object)
		if !restart && drifted {
			edits, err := r.Scope.Drift(ctx, []*unstructured.Unstructured{podsAlone(object, r.Namespace)})
			if err != nil {
				return nil, err
			}
			restart = len(edits) > 0
		}
		restarts[p.hub.component(object)] = restart
	}
	return restarts, nil
}

func hasPodsOf(manifest []release.Object, deployment release.Object) bool {
	old, existed := match(manifest, deployment)
	return existed && reflect.DeepEqual(podTemplate(old), podTemplate(deployment))
}

// podsAlone is the Deployment without the fields that can change while its pods stay.
func podsAlone(deployment release.Object, namespace string) *unstructured.Unstructured {
	return &unstructured.Unstructured{Object: map[string]any{
		"apiVersion": deployment.GetAPIVersion(), "kind": deployment.GetKind(),
		"metadata": map[string]any{"name": deployment.GetName(), "namespace": namespace},
		"spec":     map[string]any{"template": podTemplate(deployment)},
	}}
}

func podTemplate(workload release.Object) any {
	template, _, _ := unstructured.NestedFieldNoCopy(workload.Object, "spec", "template")
	return template
}
