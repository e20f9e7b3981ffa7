package provider

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework-validators/setvalidator"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/schema/validator"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/scaler"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube/workloads"
)

// mostWatchedNamespaces keeps the list of a scaler's namespaces well within the size of an annotation.
const mostWatchedNamespaces = 500

type scalerModel struct {
	addonModel
	Image      types.String `tfsdk:"image"`
	Namespaces types.Set    `tfsdk:"namespaces"`
}

func (r *scalerResource) Schema(ctx context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	resp.Schema = schema.Schema{
		MarkdownDescription: "A small controller that sizes the pools of its namespace as users arrive, so that a class gets room in total and is not paid for twice. " +
			"It is optional.",
		Attributes: addonAttributes(ctx, "scaler", "sizes pools", "128Mi", map[string]schema.Attribute{
			"name": nameAttribute("The name that pools in the same namespace give as their `scaler`. It is also the name of the Deployment.", workloadName),
			"image": schema.StringAttribute{
				Optional: true, Computed: true, Validators: []validator.String{imageName},
				MarkdownDescription: "The scaler's image. Defaults to the image that was released with this version of the provider. After an upgrade of the provider, the scaler gets it with its next update. " +
					"A provider that was built from source has no default, and `make image REPOSITORY=...` pushes an image for it.",
			},
			"namespaces": schema.SetAttribute{
				Optional: true, ElementType: types.StringType,
				Validators: []validator.Set{setvalidator.NoNullValues(), setvalidator.SizeBetween(1, mostWatchedNamespaces), setvalidator.ValueStringsAre(namespaceName)},
				MarkdownDescription: "From 1 to 500 namespaces in which the scaler watches users' pods. It may then read pods only there, which matters because " +
					"[a user's pod holds that user's token](../guides/rights.md#what-the-scaler-may-do). `create_namespace` applies to these too. A change restarts the pods. Defaults to all namespaces.",
			},
		}),
	}
}

func (m scalerModel) workload() workloads.Workload {
	return workloads.Scaler(m.Namespace.ValueString(), m.Name.ValueString())
}

func (m scalerModel) spec() scaler.Spec {
	return scaler.Spec{Spec: m.addonSpec(), Image: m.Image.ValueString(), Namespaces: setStrings(m.Namespaces)}
}

// refresh updates the model from the live scaler.
func (m *scalerModel) refresh(live *workloads.Live[scaler.Spec], defaults kube.Metadata) {
	importing := m.Image.IsNull()
	m.namespacedModel.refresh(live.Drift)
	if live.Spec == nil {
		return
	}
	m.Image, m.Namespaces = stringOrNull(live.Spec.Image), optionalSet(live.Spec.Namespaces)
	m.refreshAddon(live.Spec.Spec, m.workload(), defaults, importing)
}
