package provider

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/datasource"
	"github.com/hashicorp/terraform-plugin-framework/diag"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/clusterscope"
)

// A dataSourceKind is a data source's type name without the "headroom_" prefix. Every data source embeds one.
type dataSourceKind string

func (k dataSourceKind) Metadata(_ context.Context, req datasource.MetadataRequest, resp *datasource.MetadataResponse) {
	resp.TypeName = req.ProviderTypeName + "_" + string(k)
}

// clusterDataSource is embedded by the data sources that read from the cluster, and implements their common methods.
type clusterDataSource struct {
	dataSourceKind
	cluster *cluster
}

func (r *clusterDataSource) Configure(_ context.Context, req datasource.ConfigureRequest, _ *datasource.ConfigureResponse) {
	r.cluster, _ = req.ProviderData.(*cluster)
}

// withCluster connects to the cluster and runs work with the default timeout. It adds any error to diags and reports whether it
// succeeded.
func (r *clusterDataSource) withCluster(ctx context.Context, diags *diag.Diagnostics, work func(context.Context, *clusterscope.Scope) error) bool {
	if diags.HasError() {
		return false
	}
	ctx, cancel := context.WithTimeout(ctx, defaultTimeout)
	defer cancel()
	scope, err := r.cluster.connect()
	if err == nil {
		err = work(ctx, scope)
	}
	return !addError(diags, "Cannot read the "+string(r.dataSourceKind), err)
}
