package pool

import (
	"context"
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/api/validate/content"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube/workloads"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/problem"
)

// helperWorkload names a child object that runs no placeholders.
func (s Spec) helperWorkload(component, suffix string) workloads.Workload {
	return s.childWorkload(component, s.kind().helperPrefix+suffix)
}

// childWorkload names a child object. If the pool's name and the suffix do not make a valid name, a digest replaces the suffix.
func (s Spec) childWorkload(component, suffix string) workloads.Workload {
	name := s.Name + "-" + suffix
	if len(content.IsDNS1123Label(name)) > 0 {
		name = fmt.Sprintf("%s-%.4x", strings.TrimRight(s.Name[:min(len(s.Name), 54)], "-"), sha256.Sum256([]byte(name)))
	}
	return workloads.Workload{Component: component, Namespace: s.Namespace, Name: name}
}

// childMeta returns the metadata of a child object. Its owner reference makes Kubernetes delete it with the main object.
func (d desiredState) childMeta(child workloads.Workload) metav1.ObjectMeta {
	meta := child.Meta(child.Name, kube.Owner{Instance: d.instance})
	meta.Labels[d.kind().childLabel] = d.Name
	meta.OwnerReferences = []metav1.OwnerReference{{APIVersion: d.mainType.GroupVersion().String(), Kind: d.mainType.Kind, Name: d.Name, UID: d.uid}}
	d.AddTo(&meta)
	return meta
}

// childRefs names the child objects, in the order in which to delete them. For the helpers, that is the reverse of the
// order in which they are written.
func (s Spec) childRefs() (refs []kube.Ref) {
	for _, object := range slices.Backward(desiredState{Spec: s}.helpers()) {
		refs = append(refs, kube.RefOf(object))
	}
	for _, zone := range s.zoneShards() {
		refs = append(refs, zone.workload.Ref())
	}
	return refs
}

// helpers returns the child objects that run no placeholders, in the order in which to write them.
func (d desiredState) helpers() (objects []*unstructured.Unstructured) {
	if d.Prepull != nil {
		objects = append(objects, d.puller())
	}
	return append(objects, d.driver().objects(d)...)
}

// pruneChildren deletes the child objects that the previous features needed and the spec does not, and returns those of
// the spec's that exist. It fails before any delete if one of the latter does not belong to the pool.
func (p Pools) pruneChildren(ctx context.Context, spec Spec, previous Features) (map[kube.Ref]*unstructured.Unstructured, error) {
	before := spec
	before.Features = previous
	wanted, children := spec.childRefs(), map[kube.Ref]*unstructured.Unstructured{}
	obsolete := slices.DeleteFunc(before.childRefs(), func(ref kube.Ref) bool { return slices.Contains(wanted, ref) })
	for _, ref := range slices.Concat(wanted, obsolete) {
		found, err := p.Scope.Client.Get(ctx, ref)
		if err != nil {
			return nil, fmt.Errorf("reading %s: %w", ref, err)
		}
		ours := found != nil && found.GetLabels()[spec.kind().childLabel] == spec.Name
		switch isWanted := slices.Contains(wanted, ref); {
		case isWanted && found != nil && !ours:
			return nil, problem.New("The name is taken",
				"The %s needs to create %s, but that object already exists and does not belong to the %[3]s. Rename the %[3]s, or delete the object.", spec.Workload(), ref, spec.Workload().Component).At("name")
		case isWanted:
			children[ref] = found
		case ours:
			if err := p.Scope.Delete(ctx, found); err != nil {
				return nil, err
			}
		}
	}
	return children, nil
}
