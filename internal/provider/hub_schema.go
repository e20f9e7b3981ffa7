package provider

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework-validators/int32validator"
	"github.com/hashicorp/terraform-plugin-framework-validators/listvalidator"
	"github.com/hashicorp/terraform-plugin-framework-validators/stringvalidator"
	"github.com/hashicorp/terraform-plugin-framework/path"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema/int32default"
	"github.com/hashicorp/terraform-plugin-framework/schema/validator"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/charts"
)

const (
	defaultChart      = "jupyterhub"
	defaultMaxHistory = 10
)

func (r *hubResource) Schema(ctx context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	fromRepository := func(description string, check validator.String) schema.StringAttribute {
		return schema.StringAttribute{
			Optional: true, Computed: true, MarkdownDescription: description,
			Validators: []validator.String{check, stringvalidator.ConflictsWith(path.MatchRoot("chart_path"))},
		}
	}
	computed := func(description string) schema.StringAttribute {
		return schema.StringAttribute{Computed: true, MarkdownDescription: description}
	}
	resp.Schema = schema.Schema{
		MarkdownDescription: "A Helm release of the JupyterHub chart (0.11.1 to 4.4.0), or of a chart that wraps it. Any number of hubs in one cluster can have the same release name, each in its own namespace.",
		Attributes: namespaced(ctx, withEffective(map[string]schema.Attribute{
			"name":       nameAttribute("The Helm release's name.", releaseName),
			"repository": fromRepository("An HTTP repository or an `oci://` registry. Defaults to `"+charts.OfficialRepository+"`.", repositoryURL),
			"chart":      fromRepository("The chart's name in `repository`. It must be JupyterHub's or have that as a subchart. Defaults to `"+defaultChart+"`.", stringvalidator.LengthAtLeast(1)),
			"version":    fromRepository("The chart's exact version, not a range. Defaults to the newest release at the time the hub is created, and the hub then stays on that version.", chartVersion),
			"chart_path": optionalString("A chart's folder or archive, instead of `repository`, `chart` and `version`. Editing its files plans an upgrade."+noneByDefault, stringvalidator.LengthAtLeast(1)),
			"dependency_update": boolAttribute(false,
				"Fetch the subcharts that the chart at `chart_path` lacks, at the versions in its `Chart.lock` if it has one. The folder is not written to."),

			"repository_username":  optionalString("A user for the repository or registry. Defaults to none, or for a registry to the provider's `registries`."),
			"repository_password":  schema.StringAttribute{Optional: true, Sensitive: true, MarkdownDescription: "The password or token of `repository_username`. It is stored in the state." + noneByDefault},
			"repository_ca_file":   optionalString("A PEM file with the repository's certificate authority, which is then the only one trusted. Defaults to the system's."),
			"repository_cert_file": optionalString("A PEM file with a client certificate for the repository. Give `repository_key_file` too." + noneByDefault),
			"repository_key_file":  optionalString("A PEM file with the key of `repository_cert_file`." + noneByDefault),
			"pass_credentials":     boolAttribute(false, "Send `repository_username` and its password also to other hosts that the index or the chart's dependencies name."),

			"values": schema.ListAttribute{
				Optional: true, ElementType: types.StringType,
				MarkdownDescription: "YAML texts, merged in order as `helm install -f` does. They show in plans, so put secrets in `sensitive_values`. Defaults to the chart's own values.",
			},
			"sensitive_values": schema.ListAttribute{
				Optional: true, Sensitive: true, ElementType: types.StringType,
				MarkdownDescription: "Like `values`, merged after them, and never shown. They are still stored in the state." + noneByDefault,
			},
			"values_wo": schema.ListAttribute{
				Optional: true, Sensitive: true, WriteOnly: true, ElementType: types.StringType,
				MarkdownDescription: "Like `sensitive_values`, merged after them, and never stored in the state. " +
					"A plan compares them with the release, and upgrades the hub if they have changed, unless `values_wo_version` is set. Needs Terraform or OpenTofu 1.11." + noneByDefault,
			},
			"values_wo_version": schema.Int64Attribute{Optional: true, MarkdownDescription: "While this is set, a change of `values_wo` alone plans nothing, and a change of this number plans an upgrade. " +
				"Set it if `values_wo` differ in every run. They are still sent with every upgrade." + noneByDefault},
			"keys_version": schema.Int64Attribute{
				Optional: true,
				MarkdownDescription: "Set or change this to rotate the proxy token, the cookie secret and the service tokens, and to put a new encryption key first. " +
					"That restarts the proxy and logs everybody out of the hub. Keys that the configuration gives are not rotated, and unsetting it rotates nothing." + noneByDefault,
			},

			"scheduler": optionalString("The name of a shared scheduler for users' pods. It switches the chart's own scheduler off, whatever the values say. Defaults to none, so that the values decide.", objectName),
			"priority_class": optionalString("The name of a shared priority class for users, the hub and the proxy. It switches the chart's own classes off, and gives image pullers and placeholders lower priorities. "+
				"A new class restarts the proxy, which disconnects users. Defaults to none, so that the values decide.", objectName),

			"protect_users": boolAttribute(true, "Where the cluster has Karpenter, give users' pods the annotation `karpenter.sh/do-not-disrupt`, so that it does not evict them. "+
				"If the values set that annotation, they win. It reaches the servers that start afterwards, and restarts no proxy."),
			"max_interrupted_users": schema.Int32Attribute{
				Optional: true, Validators: []validator.Int32{int32validator.AtLeast(0)},
				MarkdownDescription: "An apply that would restart the proxy, by an upgrade or a replacement, fails before its first write while more users' servers than this are running or starting. " +
					"It also fails if it may not list them. It does not hold up a destroy. Defaults to no limit.",
			},

			"wait": boolAttribute(true, "Wait until the release's pods are ready, other than its placeholders. Hooks are always waited for."),
			"wait_exclude": schema.ListAttribute{
				Optional: true, ElementType: types.StringType, Validators: []validator.List{listvalidator.NoNullValues(), listvalidator.ValueStringsAre(objectPattern)},
				MarkdownDescription: "Objects that `wait` leaves out, such as a wrapper chart's own placeholders, as `Deployment/spare`. A `*` stands for any text." + noneByDefault,
			},
			"rollback_on_failure": boolAttribute(false, "Restore the last good revision when an upgrade fails. The apply still fails, and the hub's database is not restored."),
			"max_history": schema.Int32Attribute{
				Optional: true, Computed: true, Default: int32default.StaticInt32(defaultMaxHistory), Validators: []validator.Int32{int32validator.AtLeast(0)},
				MarkdownDescription: "How many revisions Helm keeps, or 0 for all. Defaults to 10.",
			},
			"delete_data": boolAttribute(false, "Delete the release's volumes, claims and keys when an upgrade removes them or the hub is destroyed. To affect a destroy, this setting must be applied first. "+
				"Claims that KubeSpawner made for users are never deleted."),

			"revision":     schema.Int64Attribute{Computed: true, MarkdownDescription: "The newest Helm revision."},
			"status":       computed("The newest revision's status, which is `deployed` after an apply."),
			"app_version":  computed("The chart's `appVersion`."),
			"chart_digest": computed("A digest of the chart's files, through which an edit to a local chart plans an upgrade. Null after an import, until the first update."),
			"url":          computed("Where users reach the hub: its ingress host, HTTPS host or load balancer. Null if it has none of those, or if the address comes from secret values."),
			"restarts": schema.ListAttribute{
				Computed: true, ElementType: types.StringType,
				MarkdownDescription: "The workloads whose pods the planned upgrade replaces. JupyterHub's are named by their component, such as `hub`, `proxy` and `autohttps`, " +
					"and a wrapper chart's as in `Deployment/nfs`. A restart of `proxy` or `autohttps` disconnects every user. It is unknown if the plan cannot tell, and a refresh empties it.",
			},
			"changes": schema.ListAttribute{
				Computed: true, ElementType: types.StringType,
				MarkdownDescription: "A line for each field that the planned upgrade changes, as in `Deployment/hub: containers[hub].image: a -> b`, up to 100. " +
					"Only harmless fields, such as images, sizes and counts, are shown with their values. It is unknown if the plan cannot tell, and a refresh empties it.",
			},
			"user_pod": schema.SingleNestedAttribute{
				Computed: true, Attributes: userPodAttributes(),
				MarkdownDescription: "What a user's pod with the default profile needs from a node. Pass it to a pool's `user_pod`. Python code in `hub.extraConfig` is not taken into account. " +
					"Secret values count towards `requests`, but are left out of the other attributes.",
			},
			"user_profiles": schema.MapAttribute{
				// As a nested attribute it has the same type, but the framework then takes several times as long over each profile.
				Computed: true, ElementType: userPodType,
				MarkdownDescription: "The same as `user_pod` for each profile, under the key `<slug>`. Each choice of a profile's options is under `<slug>/<option>/<choice>`, with the other options at their defaults.",
			},
		})),
	}
}
