package provider

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube"
)

// defaultsModel holds the provider's default_labels and default_annotations, which may be known while its connection is not.
type defaultsModel struct {
	DefaultLabels      types.Map `tfsdk:"default_labels"`
	DefaultAnnotations types.Map `tfsdk:"default_annotations"`
}

func (m defaultsModel) metadata() kube.Metadata {
	return kube.Metadata{Labels: mapStrings(m.DefaultLabels), Annotations: mapStrings(m.DefaultAnnotations)}
}

// effectiveModel puts the provider's defaults into a resource's state, so that a change of them is planned.
// Both are null without defaults, so a state that version 0.1.0 wrote plans no change.
type effectiveModel struct {
	EffectiveLabels      types.Map `tfsdk:"effective_labels"`
	EffectiveAnnotations types.Map `tfsdk:"effective_annotations"`
}

// withEffective adds the attributes of effectiveModel to a schema.
func withEffective(attributes map[string]schema.Attribute) map[string]schema.Attribute {
	for _, kind := range []string{"labels", "annotations"} {
		attributes["effective_"+kind] = schema.MapAttribute{
			Computed: true, ElementType: types.StringType,
			MarkdownDescription: "The provider's `default_" + kind + "`, merged with the resource's own `" + kind + "` if it has that argument. It is null if the provider sets no such defaults.",
		}
	}
	return attributes
}

// effective merges the defaults with a resource's own labels and annotations. The resource's own values win.
func (m defaultsModel) effective(ctx context.Context, labels, annotations types.Map) effectiveModel {
	merge := func(defaults, own types.Map) types.Map {
		switch {
		case !defaults.IsUnknown() && len(defaults.Elements()) == 0:
			return types.MapNull(types.StringType)
		case !known(ctx, defaults, own):
			return types.MapUnknown(types.StringType)
		}
		return stringMap(kube.Merged(mapStrings(defaults), mapStrings(own)))
	}
	return effectiveModel{EffectiveLabels: merge(m.DefaultLabels, labels), EffectiveAnnotations: merge(m.DefaultAnnotations, annotations)}
}

func (m effectiveModel) metadata() kube.Metadata {
	return kube.Metadata{Labels: mapStrings(m.EffectiveLabels), Annotations: mapStrings(m.EffectiveAnnotations)}
}
