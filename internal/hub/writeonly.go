package hub

import (
	"context"
	"reflect"
	"slices"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/values"
)

// HasValuesOf reports whether the given revision was made from the spec's values. It is how a plan notices that write-only
// values have changed: Helm's record is the only copy of the old ones, so the state needs no digest of them. It needs no chart.
func (h Hubs) HasValuesOf(ctx context.Context, spec Spec, private PrivateState, revision int) (bool, error) {
	r := h.release(spec.Namespace, spec.Name, private)
	history, err := r.HistorySince(ctx, revision)
	if err != nil {
		return false, err
	}
	current, err := currentHub(history.AsOf(revision))
	if err != nil || current == nil {
		return false, err
	}
	ring, err := openKeyring(ctx, r, current.jupyterHub)
	if err != nil {
		return false, err
	}
	return current.hasValuesOf(spec, private, ring), nil
}

func (s *recordedHub) hasValuesOf(spec Spec, private PrivateState, ring *keyring) bool {
	recorded, given := s.revision.Values(), s.givenValues(ring)
	wanted := values.Merge(private.importedIn(s), spec.configured(), spec.fromArguments(s.path))
	differs := func(tree, other values.Values) bool {
		return slices.ContainsFunc(tree.Leaves(), func(path values.Path) bool {
			value, present := other.Lookup(path)
			// An empty map is also a leaf, and stays the same if we have added a key to it.
			return !present || (tree.MapAt(path...) == nil || other.MapAt(path...) == nil) && !reflect.DeepEqual(tree.Get(path...), value)
		})
	}
	// A service may have nothing but its token, which is not among the given values once the keyring has it.
	services := s.path.Join("hub", "services")
	for name := range recorded.MapAt(services...) {
		_, configured := wanted.Lookup(services.Join(name))
		if _, inChart := values.Values(s.revision.Chart.Values).Lookup(services.Join(name)); !configured && !inChart {
			return false
		}
	}
	return !differs(wanted, recorded) && !differs(given, wanted)
}
