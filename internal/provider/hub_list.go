package provider

import (
	"context"
	"errors"

	"github.com/hashicorp/terraform-plugin-framework/diag"
	"github.com/hashicorp/terraform-plugin-framework/list"
	"github.com/hashicorp/terraform-plugin-framework/list/schema"
	"github.com/hashicorp/terraform-plugin-framework/path"
	"github.com/hashicorp/terraform-plugin-framework/schema/validator"
	"github.com/hashicorp/terraform-plugin-framework/types"
	k8stypes "k8s.io/apimachinery/pkg/types"

	"github.com/headroom-tf/terraform-provider-headroom/internal/hub"
	"github.com/headroom-tf/terraform-provider-headroom/internal/hub/release"
)

var _ list.ListResourceWithConfigure = (*hubResource)(nil)

func newHubList() list.ListResource { return newHubResource().(*hubResource) }

func (r *hubResource) ListResourceConfigSchema(_ context.Context, _ list.ListResourceSchemaRequest, resp *list.ListResourceSchemaResponse) {
	resp.Schema = schema.Schema{
		MarkdownDescription: "Finds every Helm release with JupyterHub in it, whoever installed it. Needs Terraform 1.14.",
		Attributes: map[string]schema.Attribute{
			"namespace": schema.StringAttribute{
				Optional: true, Validators: []validator.String{namespaceName}, MarkdownDescription: "The one namespace to look in. Defaults to all.",
			},
		},
	}
}

func (r *hubResource) List(ctx context.Context, req list.ListRequest, stream *list.ListResultsStream) {
	var namespace types.String
	diags := req.Config.GetAttribute(ctx, path.Root("namespace"), &namespace)
	var names []k8stypes.NamespacedName
	scope, err := r.cluster.connect()
	if err == nil {
		names, err = release.List(ctx, scope.Client, namespace.ValueString())
	}
	if addError(&diags, "Cannot list the hubs", err); diags.HasError() {
		stream.Results = list.ListResultsStreamDiagnostics(diags)
		return
	}
	stream.Results = func(yield func(list.ListResult) bool) {
		var found int64
		for _, name := range names {
			result := req.NewListResult(ctx)
			if !r.describeListed(ctx, &result, r.hubs(scope), name) {
				continue
			}
			if found++; !yield(result) || found == req.Limit {
				return
			}
		}
	}
}

// describeListed fills in the result for a release. It returns false if the release is not a hub, and so is left out of the list.
func (r *hubResource) describeListed(ctx context.Context, result *list.ListResult, hubs hub.Hubs, name k8stypes.NamespacedName) bool {
	var diags diag.Diagnostics
	diags.Append(result.Resource.SetAttribute(ctx, path.Root("namespace"), name.Namespace)...)
	diags.Append(result.Resource.SetAttribute(ctx, path.Root("name"), name.Name)...)
	model := read[hubModel](ctx, result.Resource, &diags)
	live, err := readHub(ctx, hubs, &model, &hub.PrivateState{})
	if errors.Is(err, hub.ErrNotAHub) || live == nil && err == nil {
		return false
	}
	addError(&diags, "Cannot read the hub", err)
	diags.Append(result.Resource.Set(ctx, model)...)
	r.identify(ctx, result.Resource, result.Identity, &diags)
	result.DisplayName, result.Diagnostics = name.String(), diags
	return true
}
