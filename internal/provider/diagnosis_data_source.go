package provider

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework-validators/setvalidator"
	"github.com/hashicorp/terraform-plugin-framework/datasource"
	"github.com/hashicorp/terraform-plugin-framework/datasource/schema"
	"github.com/hashicorp/terraform-plugin-framework/schema/validator"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"github.com/headroom-tf/terraform-provider-headroom/internal/hub/discover"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/clusterscope"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/diagnose"
)

type diagnosisDataSource struct{ clusterDataSource }

func newDiagnosisDataSource() datasource.DataSource {
	return &diagnosisDataSource{clusterDataSource{dataSourceKind: "diagnosis"}}
}

type diagnosisModel struct {
	Namespaces types.Set      `tfsdk:"namespaces"`
	Findings   []findingModel `tfsdk:"findings"`
	Healthy    types.Bool     `tfsdk:"healthy"`
}

type findingModel struct {
	ID       string `tfsdk:"id"`
	Severity string `tfsdk:"severity"`
	Object   string `tfsdk:"object"`
	Message  string `tfsdk:"message"`
	Fix      string `tfsdk:"fix"`
}

func (d *diagnosisDataSource) Schema(_ context.Context, _ datasource.SchemaRequest, resp *datasource.SchemaResponse) {
	computed := func(description string) schema.StringAttribute {
		return schema.StringAttribute{Computed: true, MarkdownDescription: description}
	}
	resp.Schema = schema.Schema{
		MarkdownDescription: "Explains why pods do not start, and finds placeholders that do not help users and users whom Karpenter may evict. It only reads, and also works on a cluster where this provider manages nothing.",
		Attributes: map[string]schema.Attribute{
			"namespaces": schema.SetAttribute{
				Optional: true, ElementType: types.StringType, Validators: []validator.Set{setvalidator.NoNullValues(), setvalidator.SizeAtLeast(1), setvalidator.ValueStringsAre(namespaceName)},
				MarkdownDescription: "The namespaces to check. Hubs, pools, schedulers and scalers are compared only with others in these namespaces. Defaults to all.",
			},
			"findings": schema.ListNestedAttribute{
				Computed: true, MarkdownDescription: "The problems that were found, errors first. Pods that are pending for the same cause share one finding. No finding names a user's pod or claim.",
				NestedObject: schema.NestedAttributeObject{Attributes: map[string]schema.Attribute{
					"id":       computed("The kind of finding, such as `volume-zone-conflict`."),
					"severity": computed("`error` if pods cannot start or headroom cannot work, and otherwise `warning`."),
					"object":   computed("The object that has the problem, such as `Deployment headroom/users`."),
					"message":  computed("The cause of the problem."),
					"fix":      computed("How to fix the problem."),
				}},
			},
			"healthy": schema.BoolAttribute{Computed: true, MarkdownDescription: "True if there is no finding. A check that was skipped because a permission was denied counts as a finding."},
		},
	}
}

func (d *diagnosisDataSource) Read(ctx context.Context, req datasource.ReadRequest, resp *datasource.ReadResponse) {
	model := read[diagnosisModel](ctx, req.Config, &resp.Diagnostics)
	if d.withCluster(ctx, &resp.Diagnostics, func(ctx context.Context, scope *clusterscope.Scope) error {
		findings, err := diagnose.Diagnose(ctx, scope.Client,
			diagnose.Request{Namespaces: setStrings(model.Namespaces), Cutoff: d.cluster.cutoff, Hubs: discover.Hubs(scope.Client)})
		model.Findings, model.Healthy = []findingModel{}, types.BoolValue(len(findings) == 0)
		for _, finding := range findings {
			model.Findings = append(model.Findings, findingModel{ID: finding.ID, Severity: finding.Severity, Object: finding.Object, Message: finding.Text(), Fix: finding.Fix})
		}
		return err
	}) {
		resp.Diagnostics.Append(resp.State.Set(ctx, model)...)
	}
}
