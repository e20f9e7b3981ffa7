package clusterscope

import (
	"fmt"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/problem"
)

// A Holder is a hub, pool or scheduler that needs cluster-scoped objects. An object exists for as long as it has a holder.
type Holder struct {
	// Name is stored in the objects, such as "hub phys101/jupyterhub".
	Name string
	// Alone makes Acquire refuse an object that already has another holder.
	Alone bool
	// Adopts reports whether an object that has no holders yet belongs to this holder, as it does after an import.
	Adopts func(live *unstructured.Unstructured) bool
	// DeleteVolumes lets Release delete persistent volumes. Otherwise they are kept, so that the holder finds them if it is created again.
	DeleteVolumes bool
}

func (h Holder) adopts(live *unstructured.Unstructured) bool {
	return h.Adopts != nil && !isManagedClass(live) && h.Adopts(live)
}

func (h Holder) admit(live *unstructured.Unstructured, held record) error {
	if live == nil || held.holders[h.Name] != nil {
		return nil
	}
	ref := kube.RefOf(live)
	switch {
	case len(held.holders) == 0 && !h.adopts(live):
		return notOursError(h.Name, live)
	case len(held.holders) > 0 && ref.Kind == volumeKind:
		return problem.New("Two hubs want one volume",
			"%s belongs to %s, and %s names it too. Volumes are never shared: give each its own name.", ref, held.names()[0], h.Name)
	case len(held.holders) > 0 && h.Alone:
		return problem.New("The name is taken",
			"%s belongs to %s, so %s cannot have it. Choose another name.", ref, held.names()[0], h.Name).At("name")
	}
	return nil
}

// isManagedClass reports whether a headroom_priority_class manages the class. A chart that names such a class uses it, but
// never becomes its holder.
func isManagedClass(live *unstructured.Unstructured) bool {
	return live != nil && kube.RefOf(live).GroupKind == kube.PriorityClassKind && live.GetLabels()[kube.InstanceLabel] != ""
}

func samePriority(a, b *unstructured.Unstructured) bool {
	return fmt.Sprint(a.Object["value"]) == fmt.Sprint(b.Object["value"])
}

// HelmOwned is the error for an object that belongs to a Helm release and is not shared.
type HelmOwned struct {
	// Namespace and Name identify the release.
	Namespace, Name string
	Object          kube.Ref
}

func (h HelmOwned) Error() string { return "belongs to Helm release " + h.Namespace + "/" + h.Name }

func notOursError(holder string, live *unstructured.Unstructured) error {
	ref := kube.RefOf(live)
	if isManagedClass(live) {
		return problem.New("A cluster-scoped object already exists",
			"%s needs %s with a value that differs from the one in its headroom_priority_class. Give both the same value, or set the hub's priority_class.", holder, ref)
	}
	if namespace, name := kube.HelmOwner(live); name != "" {
		return problem.New("A cluster-wide object belongs to another release",
			"%s needs %s, which %w and is left alone. Give this hub a scheduler and a priority_class, or another name. "+
				"Or adopt that release, which shares its objects from its first upgrade as a headroom_hub:\n\n"+
				"  terraform import headroom_hub.<name> %s/%s", holder, ref, HelmOwned{namespace, name, ref}, namespace, name)
	}
	return problem.New("A cluster-scoped object already exists",
		"%s needs %s, which exists with another owner and is left alone. Use another name, or delete it if nothing uses it.", holder, ref)
}
