package hub

import (
	"slices"

	"github.com/headroom-tf/terraform-provider-headroom/internal/release"
	"github.com/headroom-tf/terraform-provider-headroom/internal/values"
)

// carriedFrom reads the imported secrets from the release, which is the only place that has them.
func (m Memory) carriedFrom(history release.History) values.Values {
	carried := values.Values{}
	if history.Gone() {
		return carried
	}
	for _, path := range m.Carried {
		if value, present := history.InEffect()[0].Values().Lookup(path); present {
			carried.Set(path, value)
		}
	}
	return carried
}

// After is the memory once the spec is in effect as the revision.
func (m Memory) After(spec Spec, revision int) Memory {
	m.Revision, m.Carried = revision, m.stillCarried(spec.configured())
	m.HideURL = slices.ContainsFunc(slices.Concat(m.Carried, values.Merge(spec.Secret...).Leaves()), isAddress)
	return m
}

func (m Memory) stillCarried(configured values.Values) []values.Path {
	return slices.DeleteFunc(slices.Clone(m.Carried), func(path values.Path) bool {
		for end := range path {
			// Anything but a map, null included, replaces all that was below it.
			if _, present := configured.Lookup(path[:end+1]); present && (end == len(path)-1 || configured.Table(path[:end+1]...) == nil) {
				return true
			}
		}
		return false
	})
}
