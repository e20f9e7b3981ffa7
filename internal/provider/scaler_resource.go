package provider

import (
	"context"
	"regexp"
	"slices"
	"strings"

	"github.com/hashicorp/terraform-plugin-framework-validators/setvalidator"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/schema/validator"
	"github.com/hashicorp/terraform-plugin-framework/types"
	"k8s.io/client-go/util/cert"
	"k8s.io/utils/ptr"

	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/scaler"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube/workloads"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/problem"
)

// mostWatchedNamespaces keeps the list of a scaler's namespaces well within the size of an annotation.
const mostWatchedNamespaces = 500

func newScalerResource() resource.Resource {
	return &managedResource[*scalerModel]{base{kind: workloads.ScalerComponent, keys: namespacedKeys}, scalerSchema, read[*scalerModel]}
}

type scalerModel struct {
	addonModel
	Image          types.String `tfsdk:"image"`
	Namespaces     types.Set    `tfsdk:"namespaces"`
	ProxyEnv       types.Map    `tfsdk:"proxy_env"`
	ProxySecret    types.String `tfsdk:"proxy_secret"`
	CACertificates types.String `tfsdk:"ca_certificates"`
}

func scalerSchema(ctx context.Context) schema.Schema {
	return schema.Schema{
		MarkdownDescription: "A small controller for the pools of its namespace. It sends users to nodes that have their image, sizes each pool as users arrive, " +
			"and keeps the spare room on few nodes. It is optional.",
		Attributes: addonAttributes(ctx, "scaler", "sizes pools", "128Mi", map[string]schema.Attribute{
			"name": nameAttribute("The name that pools in the same namespace give as their `scaler`. It is also the name of the Deployment.", workloadName),
			"image": schema.StringAttribute{
				Optional: true, Computed: true, Validators: []validator.String{imageName},
				MarkdownDescription: "The scaler's image. Defaults to the image that was released with this version of the provider. If you set it, change it whenever you upgrade the provider. " +
					"A provider that was built from source has no default, and `make image REPOSITORY=...` pushes an image for it.",
			},
			"namespaces": schema.SetAttribute{
				Optional: true, ElementType: types.StringType,
				Validators: []validator.Set{setvalidator.NoNullValues(), setvalidator.SizeBetween(1, mostWatchedNamespaces), setvalidator.ValueStringsAre(namespaceName)},
				MarkdownDescription: "From 1 to 500 namespaces in which the scaler watches users' pods. It may then read pods only there, which matters because " +
					"[a user's pod holds that user's token](../guides/rights.md#what-the-scaler-may-do). `create_namespace` applies to these too. A change restarts the pods. Defaults to all namespaces.",
			},
			"proxy_env": schema.MapAttribute{
				Optional: true, ElementType: types.StringType,
				Validators: []validator.Map{proxyRule{}},
				MarkdownDescription: "The variables `HTTPS_PROXY`, `HTTP_PROXY` and `NO_PROXY`, for [fetching calendars through a proxy](#fetching-calendars). " +
					"Requests to the API server never use them. A value with a password is refused, and belongs in `proxy_secret`." + noneByDefault,
			},
			"proxy_secret": optionalString("The name of a Secret in the scaler's namespace that has those variables as its keys, for a proxy that needs a password. "+
				"`proxy_env` takes precedence. The pods read it when they start."+noneByDefault, objectName),
			"ca_certificates": optionalString("Certificate authorities, as up to 100 KiB of PEM, that the scaler trusts for calendars and their proxy, beside the public ones."+noneByDefault,
				stringRule{"Invalid certificates", checkCertificates}),
		}),
	}
}

func checkCertificates(text string) string {
	// Linux limits one argument of a program to 128 KiB.
	const longest = 100 << 10
	switch _, err := cert.ParseCertsPEM([]byte(text)); {
	case strings.Contains(text, "PRIVATE KEY"):
		return "has a private key. Give only the authorities' certificates"
	case len(text) > longest:
		return "is longer than 100 KiB. Give only your own authorities, since the public ones are trusted anyway"
	case err != nil:
		return `has no certificate, or one that cannot be read. Give the text of a PEM file, as in file("ca.pem")`
	}
	return ""
}

// A proxyRule validates proxy_env. Its errors have no path, because Terraform would print that line of the configuration
// with any password in it.
type proxyRule struct{ stringRule }

func (proxyRule) ValidateMap(_ context.Context, req validator.MapRequest, resp *validator.MapResponse) {
	for name, value := range req.ConfigValue.Elements() {
		var complaint string
		switch text := value.(types.String).ValueString(); {
		case !slices.Contains(scaler.ProxyVariables, name):
			complaint = "is not a proxy variable. Use one of " + strings.Join(scaler.ProxyVariables, ", ")
		case scaler.HasCredentials(text):
			complaint = "has a user name or a password, which would be stored in the state and in the Deployment. Put the variable in a Secret, and name that in proxy_secret"
		case !value.IsUnknown() && (text == "" || name != "NO_PROXY" && !proxyAddress.MatchString(text)):
			complaint = "is empty, or is not an address. Give one like http://proxy.example.org:3128, or remove the variable"
		default:
			continue
		}
		addError(&resp.Diagnostics, "", problem.New("Invalid proxy", "proxy_env[%q] %s.", name, complaint))
	}
}

var proxyAddress = regexp.MustCompile(`^((https?|socks5h?)://)?([\w.-]+|\[[\da-fA-F:.]+\])(:\d+)?/?$`)

func (m scalerModel) workload() workloads.Workload {
	return workloads.Scaler(m.Namespace.ValueString(), m.Name.ValueString())
}

func (m scalerModel) spec() scaler.Spec {
	return scaler.Spec{
		Spec: m.addonSpec(), Image: m.Image.ValueString(), Namespaces: setStrings(m.Namespaces),
		Egress: scaler.Egress{ProxyEnv: mapStrings(m.ProxyEnv), ProxySecret: m.ProxySecret.ValueString(), CACertificates: m.CACertificates.ValueString()},
	}
}

func (m *scalerModel) stored() any { return m }

func (m *scalerModel) plan(ctx context.Context, p planning, state *scalerModel) {
	p.plannedScalers.Store(m.workload(), true)
	prior := ptr.Deref(state, scalerModel{})
	keepSpelling(ctx, &m.Requests, prior.Requests)
	if read[scalerModel](ctx, p.config, p.diags).Image.IsNull() {
		// The image follows the provider at once, because an older one may refuse the settings that this version's pools write.
		if m.Image = stringOrNull(p.scalerImage); m.Image.IsNull() {
			addError(p.diags, "", problem.New("The scaler has no image",
				"image is not set, and this provider was built from source, so it has no default. In the provider's source, run this with a repository that your cluster can pull from, "+
					"and set image to what it prints:\n\n  make image REPOSITORY=registry.example.org/headroom-scaler").At("image"))
		}
	}
	if p.scope != nil && !m.Image.IsNull() {
		p.warnOfOtherOwner(ctx, m.workload(), scaler.Configuration(p.scope.Client, m.spec()))
	}
}

func (m *scalerModel) keep(state *scalerModel) bool {
	return semanticallyEqual(m.spec(), state.spec()) && !state.drifted()
}

func (m *scalerModel) write(ctx context.Context, s session) ([]*problem.Problem, error) {
	return scaler.Apply(ctx, s.scope, m.spec(), s.owner, m.CreateNamespace.ValueBool())
}

func (m *scalerModel) remove(ctx context.Context, s session) error {
	return scaler.Delete(ctx, s.scope, m.spec(), s.owner)
}

func (m *scalerModel) read(ctx context.Context, s session) (*observation, error) {
	live, err := scaler.Read(ctx, s.scope, m.workload(), lastApplied(s, m.spec()))
	if live == nil {
		return nil, err
	}
	m.refresh(live.Drift)
	if live.Spec != nil {
		m.refreshAddon(live.Spec.Spec, m.workload(), s.defaults.metadata(), m.Image.IsNull())
		m.Image, m.Namespaces = stringOrNull(live.Spec.Image), optionalSet(live.Spec.Namespaces)
		m.ProxySecret, m.CACertificates = stringOrNull(live.Spec.ProxySecret), stringOrNull(live.Spec.CACertificates)
		refresh(&m.ProxyEnv, mapStrings(m.ProxyEnv), live.Spec.ProxyEnv, optionalMap)
	}
	return observationOf(*live), err
}
