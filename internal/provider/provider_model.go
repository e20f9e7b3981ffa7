package provider

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"sync"

	"github.com/hashicorp/terraform-plugin-framework-validators/boolvalidator"
	"github.com/hashicorp/terraform-plugin-framework-validators/int32validator"
	"github.com/hashicorp/terraform-plugin-framework-validators/stringvalidator"
	"github.com/hashicorp/terraform-plugin-framework/path"
	"github.com/hashicorp/terraform-plugin-framework/provider"
	"github.com/hashicorp/terraform-plugin-framework/provider/schema"
	"github.com/hashicorp/terraform-plugin-framework/schema/validator"
	"github.com/hashicorp/terraform-plugin-framework/types"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"
	"k8s.io/utils/ptr"

	"github.com/headroom-tf/terraform-provider-headroom/internal/hub"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/charts"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/clusterscope"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/priority"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/problem"
)

const (
	defaultLockNamespace = "default"
	defaultOutageTimeout = "10m"
	defaultCutoff        = priority.DefaultCutoff
)

type providerModel struct {
	defaultsModel
	ConfigPath           types.String    `tfsdk:"config_path"`
	ConfigPaths          []string        `tfsdk:"config_paths"`
	ConfigContext        types.String    `tfsdk:"config_context"`
	ConfigContextCluster types.String    `tfsdk:"config_context_cluster"`
	ConfigContextUser    types.String    `tfsdk:"config_context_auth_info"`
	Host                 types.String    `tfsdk:"host"`
	TLSServerName        types.String    `tfsdk:"tls_server_name"`
	CACertificate        types.String    `tfsdk:"cluster_ca_certificate"`
	ClientCertificate    types.String    `tfsdk:"client_certificate"`
	ClientKey            types.String    `tfsdk:"client_key"`
	Token                types.String    `tfsdk:"token"`
	Username             types.String    `tfsdk:"username"`
	Password             types.String    `tfsdk:"password"`
	ProxyURL             types.String    `tfsdk:"proxy_url"`
	Insecure             *bool           `tfsdk:"insecure"`
	Exec                 *execModel      `tfsdk:"exec"`
	InCluster            types.Bool      `tfsdk:"in_cluster"`
	Registries           []registryModel `tfsdk:"registries"`
	LockNamespace        types.String    `tfsdk:"lock_namespace"`
	OutageTimeout        durationValue   `tfsdk:"outage_timeout"`
	PriorityCutoff       *int32          `tfsdk:"priority_cutoff"`
}

type execModel struct {
	APIVersion string            `tfsdk:"api_version"`
	Command    string            `tfsdk:"command"`
	Args       []string          `tfsdk:"args"`
	Env        map[string]string `tfsdk:"env"`
}

type registryModel struct {
	URL       string       `tfsdk:"url"`
	Username  types.String `tfsdk:"username"`
	Password  types.String `tfsdk:"password"`
	PlainHTTP types.Bool   `tfsdk:"plain_http"`
}

// cluster builds the data that all resources and data sources share. It does not connect until one of them needs to.
func (m providerModel) cluster(userAgent string) *cluster {
	store := &charts.Store{UserAgent: userAgent}
	for _, registry := range m.Registries {
		store.Registries = append(store.Registries, charts.Registry{
			URL: registry.URL, Username: registry.Username.ValueString(), Password: registry.Password.ValueString(), PlainHTTP: registry.PlainHTTP.ValueBool(),
		})
	}
	var mutex sync.Mutex
	var scope *clusterscope.Scope
	// Only a successful connection is cached, because the kubeconfig may be a file that this apply has not written yet.
	connect := func() (*clusterscope.Scope, error) {
		mutex.Lock()
		defer mutex.Unlock()
		if scope != nil {
			return scope, nil
		}
		client, err := m.connect(userAgent)
		if err != nil {
			return nil, err
		}
		client.Defaults = m.metadata()
		scope = &clusterscope.Scope{Client: client, LockNamespace: cmp.Or(m.LockNamespace.ValueString(), defaultLockNamespace)}
		return scope, nil
	}
	return &cluster{connect: connect, charts: store, hubPlans: hub.NewPlans(), cutoff: ptr.Deref(m.PriorityCutoff, defaultCutoff)}
}

// connect creates a client from the provider's attributes, using environment variables for those that are not set.
func (m providerModel) connect(userAgent string) (*kube.Client, error) {
	valueOrEnv := func(attribute types.String, variable string) string {
		if attribute.IsNull() {
			return os.Getenv(variable)
		}
		return attribute.ValueString()
	}
	settings := kube.Settings{
		ConfigPaths: m.configPaths(), InCluster: m.InCluster.ValueBool(),
		Context:           valueOrEnv(m.ConfigContext, "KUBE_CTX"),
		ContextCluster:    valueOrEnv(m.ConfigContextCluster, "KUBE_CTX_CLUSTER"),
		ContextUser:       valueOrEnv(m.ConfigContextUser, "KUBE_CTX_AUTH_INFO"),
		Host:              valueOrEnv(m.Host, "KUBE_HOST"),
		TLSServerName:     valueOrEnv(m.TLSServerName, "KUBE_TLS_SERVER_NAME"),
		ProxyURL:          valueOrEnv(m.ProxyURL, "KUBE_PROXY_URL"),
		CACertificate:     valueOrEnv(m.CACertificate, "KUBE_CLUSTER_CA_CERT_DATA"),
		Token:             valueOrEnv(m.Token, "KUBE_TOKEN"),
		Username:          valueOrEnv(m.Username, "KUBE_USER"),
		Password:          valueOrEnv(m.Password, "KUBE_PASSWORD"),
		ClientCertificate: valueOrEnv(m.ClientCertificate, "KUBE_CLIENT_CERT_DATA"),
		ClientKey:         valueOrEnv(m.ClientKey, "KUBE_CLIENT_KEY_DATA"),
		Exec:              m.Exec.config(),
	}
	var err error
	if m.Insecure != nil {
		settings.Insecure = *m.Insecure
	} else if settings.Insecure, err = strconv.ParseBool(cmp.Or(os.Getenv("KUBE_INSECURE"), "false")); err != nil {
		return nil, problem.New("Invalid connection settings", "KUBE_INSECURE is %q. Set it to true or false.", os.Getenv("KUBE_INSECURE"))
	}
	outageTimeout := orIfNull(m.OutageTimeout, durationType{}.of(types.StringValue(defaultOutageTimeout)))
	return kube.Connect(settings, outageTimeout.value, userAgent)
}

// configPaths returns the kubeconfig files to load. Attributes take precedence over environment variables.
func (m providerModel) configPaths() []string {
	switch {
	case m.ConfigPath.ValueString() != "":
		return []string{m.ConfigPath.ValueString()}
	case m.ConfigPaths != nil || !m.ConfigPath.IsNull():
		return m.ConfigPaths
	case os.Getenv("KUBE_CONFIG_PATH") != "":
		return []string{os.Getenv("KUBE_CONFIG_PATH")}
	}
	return filepath.SplitList(os.Getenv("KUBE_CONFIG_PATHS"))
}

func (m *execModel) config() *clientcmdapi.ExecConfig {
	if m == nil {
		return nil
	}
	config := &clientcmdapi.ExecConfig{APIVersion: m.APIVersion, Command: m.Command, Args: m.Args, InteractiveMode: clientcmdapi.NeverExecInteractiveMode}
	for _, name := range slices.Sorted(maps.Keys(m.Env)) {
		config.Env = append(config.Env, clientcmdapi.ExecEnvVar{Name: name, Value: m.Env[name]})
	}
	return config
}

func (p *headroom) Schema(_ context.Context, _ provider.SchemaRequest, resp *provider.SchemaResponse) {
	withDefault := func(description, defaultValue string, validators ...validator.String) schema.StringAttribute {
		return schema.StringAttribute{Optional: true, Validators: validators, MarkdownDescription: fmt.Sprintf("%s Defaults to `%s`.", description, defaultValue)}
	}
	fromEnv := func(description, variable string, validators ...validator.String) schema.StringAttribute {
		return withDefault(description, "$"+variable, validators...)
	}
	secret := func(description, variable string) schema.StringAttribute {
		attribute := fromEnv(description, variable)
		attribute.Sensitive = true
		return attribute
	}
	resp.Schema = schema.Schema{
		MarkdownDescription: "Keeps spare capacity ready on an autoscaling Kubernetes cluster, so that users do not wait for new nodes, and installs JupyterHub on that cluster. " +
			"The provider connects when it first needs the cluster. It has no default cluster, so set `config_path`, `host` or `in_cluster`.",
		Attributes: map[string]schema.Attribute{
			"config_path": fromEnv("The path of a kubeconfig file. It cannot be combined with `config_paths`. The other connection settings override what the file says. The `KUBECONFIG` variable is not read.", "KUBE_CONFIG_PATH", stringvalidator.ConflictsWith(path.MatchRoot("config_paths"))),
			"config_paths": schema.ListAttribute{
				Optional: true, ElementType: types.StringType, MarkdownDescription: "The paths of kubeconfig files to merge. If the list has more than one, files that do not exist are skipped. Defaults to `$KUBE_CONFIG_PATHS`.",
			},
			"config_context":           fromEnv("The kubeconfig context to use instead of the current context.", "KUBE_CTX"),
			"config_context_cluster":   fromEnv("The kubeconfig cluster to use instead of the one that the context names.", "KUBE_CTX_CLUSTER"),
			"config_context_auth_info": fromEnv("The kubeconfig user to use instead of the one that the context names.", "KUBE_CTX_AUTH_INFO"),
			"host":                     fromEnv("The address of the API server. An address without a scheme uses HTTPS.", "KUBE_HOST"),
			"tls_server_name":          fromEnv("The name to expect in the server's certificate.", "KUBE_TLS_SERVER_NAME"),
			"cluster_ca_certificate":   fromEnv("The cluster's certificate authority, as PEM. Cloud providers return it in base64, so pass their value through `base64decode`.", "KUBE_CLUSTER_CA_CERT_DATA"),
			"client_certificate":       fromEnv("A client certificate, as PEM.", "KUBE_CLIENT_CERT_DATA"),
			"client_key":               secret("The client certificate's key, as PEM.", "KUBE_CLIENT_KEY_DATA"),
			"token":                    secret("A bearer token. The provider cannot renew it, so use `exec` if it may expire during a run.", "KUBE_TOKEN"),
			"username":                 fromEnv("A user for basic authentication.", "KUBE_USER"),
			"password":                 secret("The password of `username`.", "KUBE_PASSWORD"),
			"proxy_url":                fromEnv("An HTTP, HTTPS or SOCKS5 proxy for the API server.", "KUBE_PROXY_URL"),
			"insecure": schema.BoolAttribute{
				Optional: true, MarkdownDescription: "Whether to skip verifying the server's certificate. Defaults to `$KUBE_INSECURE`, or else false.",
			},
			"exec": schema.SingleNestedAttribute{
				Optional: true, MarkdownDescription: "A credential plugin, which is run again when its credentials expire. It cannot prompt for input, so log in before you run Terraform. Defaults to the plugin in the kubeconfig.",
				Attributes: map[string]schema.Attribute{
					"api_version": schema.StringAttribute{Required: true, MarkdownDescription: "The API version that the plugin uses, such as `client.authentication.k8s.io/v1beta1`."},
					"command":     schema.StringAttribute{Required: true, MarkdownDescription: "The program to run. It must be installed on the machine that runs Terraform."},
					"args":        schema.ListAttribute{Optional: true, ElementType: types.StringType, MarkdownDescription: "The program's arguments. Defaults to none."},
					"env":         schema.MapAttribute{Optional: true, Sensitive: true, ElementType: types.StringType, MarkdownDescription: "Variables to add to the program's environment. Defaults to none."},
				},
			},
			"in_cluster": schema.BoolAttribute{
				Optional: true, MarkdownDescription: "Whether to connect with the service account of the pod that Terraform runs in. If true, no other connection setting is used. Defaults to false.",
				Validators: []validator.Bool{boolvalidator.Any(boolvalidator.Equals(false),
					boolvalidator.ConflictsWith(path.MatchRoot("config_path"), path.MatchRoot("config_paths"), path.MatchRoot("host")))},
			},
			"registries": schema.ListNestedAttribute{
				Optional: true, MarkdownDescription: "Settings for OCI registries that hold charts. Defaults to none. For a registry that is not listed, the provider uses the logins that Helm and Docker have saved.",
				NestedObject: schema.NestedAttributeObject{Attributes: map[string]schema.Attribute{
					"url":        schema.StringAttribute{Required: true, MarkdownDescription: "The registry's URL, such as `oci://registry.example.org`. Only the host and port are used."},
					"username":   schema.StringAttribute{Optional: true, MarkdownDescription: "The user to log in as, unless a hub has `repository_username`. Defaults to the logins that Helm and Docker have saved."},
					"password":   schema.StringAttribute{Optional: true, Sensitive: true, MarkdownDescription: "The password or token of `username`. Defaults to none."},
					"plain_http": schema.BoolAttribute{Optional: true, MarkdownDescription: "Whether to use HTTP instead of HTTPS. Defaults to false. A registry on a loopback address may use either."},
				}},
			},
			"default_labels": labelsAttribute("Labels to add to every object and pod that the provider creates, including those of hubs. User pods, which KubeSpawner creates, do not get them. "+
				"A label that a resource or a chart sets takes precedence. Changing these labels replaces the pods, and so restarts every hub's proxy."+reservedKeys, unreservedKey),
			"default_annotations": annotationsAttribute("Annotations to add in the same way as `default_labels`." + reservedKeys),
			"lock_namespace": withDefault("The namespace of the Lease that the provider uses as a lock while it writes cluster-scoped objects. The namespace is created if it is missing. All runs against one cluster must use the same value.",
				defaultLockNamespace, namespaceName),
			"outage_timeout": durationType{}.optional("How long to keep retrying when the API server becomes unavailable after it has answered at least once. A resource's `timeouts` still apply. "+
				"Defaults to `"+defaultOutageTimeout+"`.", duration),
			"priority_cutoff": schema.Int32Attribute{
				Optional: true, Validators: []validator.Int32{int32validator.AtMost(highestPriority - 2)},
				MarkdownDescription: fmt.Sprintf("The lowest pod priority for which your autoscaler adds a node. This describes the autoscaler to the provider and does not configure it. Defaults to `%d`, as in the Cluster Autoscaler.", defaultCutoff),
			},
		},
	}
}
