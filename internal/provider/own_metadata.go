package provider

import (
	"maps"

	"github.com/hashicorp/terraform-plugin-framework/types"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube"
)

// ownMetadataModel holds a resource's own labels and annotations, and the effective ones that include the provider's defaults.
type ownMetadataModel struct {
	effectiveModel
	Labels      types.Map `tfsdk:"labels"`
	Annotations types.Map `tfsdk:"annotations"`
}

// merged returns the labels and annotations to put on the resource's objects.
func (m ownMetadataModel) merged() kube.Metadata {
	effective := m.metadata()
	return kube.Metadata{
		Labels:      kube.Merged(effective.Labels, mapStrings(m.Labels)),
		Annotations: kube.Merged(effective.Annotations, mapStrings(m.Annotations)),
	}
}

// track refreshes the keys that are in the state from the live object. Keys that others have added do not count as drift.
func (m *ownMetadataModel) track(live kube.Metadata) {
	update := func(own, effective *types.Map, live map[string]string) {
		refresh(own, mapStrings(*own), tracked(live, mapStrings(*own)), optionalMap)
		refresh(effective, mapStrings(*effective), tracked(live, mapStrings(*effective)), stringMap)
	}
	update(&m.Labels, &m.EffectiveLabels, live.Labels)
	update(&m.Annotations, &m.EffectiveAnnotations, live.Annotations)
}

// adopt fills in the model during an import. A key that has the same value in the provider's defaults is not counted as the resource's own.
func (m *ownMetadataModel) adopt(live, defaults kube.Metadata) {
	split := func(live, defaults map[string]string) (own, effective types.Map) {
		keys := kube.WithoutSystemKeys(live)
		maps.DeleteFunc(keys, func(key, value string) bool {
			given, isDefault := defaults[key]
			return isDefault && given == value
		})
		if len(defaults) == 0 {
			return optionalMap(keys), types.MapNull(types.StringType)
		}
		return optionalMap(keys), stringMap(kube.Merged(tracked(live, defaults), keys))
	}
	m.Labels, m.EffectiveLabels = split(live.Labels, defaults.Labels)
	m.Annotations, m.EffectiveAnnotations = split(live.Annotations, defaults.Annotations)
}
