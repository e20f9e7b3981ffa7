// Package kube is the client for a cluster: it connects, reads, applies and watches objects, and knows which resource owns one.
// Its subpackages retry requests, hold Leases, and write the Deployments of pools and schedulers.
package kube

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/kubernetes"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"
	_ "k8s.io/client-go/plugin/pkg/client/auth/oidc" // Kubeconfigs may name this auth provider.
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube/lease"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube/transport"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/problem"
)

// A Client talks to one cluster. It is safe for concurrent use.
type Client struct {
	kubernetes.Interface
	// Bulk uses protocol buffers, which are much faster for long lists and large objects. Do not create objects with it,
	// because the transport needs JSON to recover a create whose response was lost.
	Bulk    corev1client.CoreV1Interface
	Dynamic dynamic.Interface
	// Defaults go on every object that the provider makes.
	Defaults Metadata
	// UserAgent names the program and its version.
	UserAgent string

	host      string
	transport http.RoundTripper

	apiMutex sync.Mutex
	api      *API

	// listings has a *listing for each kind, or kind and namespace, and listingsOff ends their use. See ListedVersion.
	listings    sync.Map
	listingsOff atomic.Bool

	locker lease.Locker
}

// Connect builds a client. It sends nothing.
func Connect(settings Settings, outageTimeout time.Duration, userAgent string) (*Client, error) {
	config, err := settings.restConfig()
	if err != nil {
		return nil, err
	}
	config.UserAgent = userAgent
	authenticated, err := rest.TransportFor(config)
	if err != nil {
		return nil, problem.New("Invalid connection settings", "%w. Certificates and keys must be PEM text.", err)
	}
	server, _, err := rest.DefaultServerUrlFor(config)
	if err != nil {
		return nil, problem.New("Invalid connection settings", "%w. Check the cluster's address.", err)
	}
	client, err := NewClient(server, authenticated, outageTimeout)
	if err != nil {
		return nil, err
	}
	client.UserAgent = userAgent
	return client, nil
}

// NewClient builds a client that sends its requests through base, which must add any credentials.
func NewClient(server *url.URL, base http.RoundTripper, outageTimeout time.Duration) (_ *Client, err error) {
	client := &Client{
		host:      server.String(),
		transport: transport.New(base, server, outageTimeout, lease.Check),
	}
	shared := client.configWith(client.transport)
	bulk := *shared
	bulk.ContentType = runtime.ContentTypeProtobuf
	if client.Bulk, err = corev1client.NewForConfig(&bulk); err != nil {
		return nil, err
	}
	if client.Interface, err = kubernetes.NewForConfig(shared); err != nil {
		return nil, err
	}
	if client.Dynamic, err = dynamic.NewForConfig(shared); err != nil {
		return nil, err
	}
	return client, nil
}

// WithLease runs work while holding the named Lease. Writes under work's context are refused once the Lease is lost.
func (c *Client) WithLease(ctx context.Context, namespace, name string, work func(context.Context) error) error {
	c.listingsOff.Store(true) // A release is written only under its Lease, and no earlier list shows that write.
	return c.locker.Hold(ctx, c.leaseSpec(namespace, name), work)
}

// ClearDeadLease starts to delete the named Lease if its holder has died, and returns a function that waits for that.
func (c *Client) ClearDeadLease(ctx context.Context, namespace, name string) (wait func()) {
	return c.locker.ClearIfDead(ctx, c.leaseSpec(namespace, name))
}

func (c *Client) leaseSpec(namespace, name string) lease.Spec {
	return lease.Spec{
		Client: c.CoordinationV1(), Namespace: namespace, Name: name,
		Labels: map[string]string{ManagedByLabel: Manager}, AddDefaults: c.Defaults.AddTo,
	}
}

// ConfigFor returns a configuration whose requests all run under ctx, and so under its Leases.
// It is for libraries that pass no context of their own.
func (c *Client) ConfigFor(ctx context.Context) *rest.Config {
	return c.configWith(roundTripFunc(func(request *http.Request) (*http.Response, error) {
		return c.transport.RoundTrip(request.WithContext(ctx))
	}))
}

func (c *Client) configWith(roundTripper http.RoundTripper) *rest.Config {
	return &rest.Config{
		Host:           c.host,
		Transport:      roundTripper,
		ContentConfig:  rest.ContentConfig{ContentType: runtime.ContentTypeJSON},
		WarningHandler: rest.NoWarnings{},
		// Terraform's parallelism and the server's own fairness bound the rate.
		QPS: -1,
	}
}

type roundTripFunc func(*http.Request) (*http.Response, error)

func (f roundTripFunc) RoundTrip(request *http.Request) (*http.Response, error) { return f(request) }

// WithGrace returns a context that ends a while after ctx does, for recording a failure and cleaning up.
func WithGrace(ctx context.Context) (context.Context, context.CancelFunc) {
	const grace = 15 * time.Second
	longer, cancel := context.WithCancel(context.WithoutCancel(ctx))
	stop := context.AfterFunc(ctx, func() { time.AfterFunc(grace, cancel) })
	return longer, func() {
		stop()
		cancel()
	}
}

// ErrNoSettings is returned when the settings do not name any cluster.
var ErrNoSettings = problem.New("No cluster is configured",
	"The provider has no default cluster. In the provider block, set config_path (or KUBE_CONFIG_PATH) to a kubeconfig file, "+
		"or host with credentials, or in_cluster = true.")

// Settings describe how to connect to a cluster. Fields that are set override the kubeconfig files.
type Settings struct {
	ConfigPaths []string
	InCluster   bool

	Context, ContextCluster, ContextUser string

	Host, TLSServerName, ProxyURL string
	CACertificate                 string
	Insecure                      bool

	Token, Username, Password    string
	ClientCertificate, ClientKey string
	Exec                         *clientcmdapi.ExecConfig
}

func (s Settings) restConfig() (*rest.Config, error) {
	if s.InCluster {
		config, err := rest.InClusterConfig()
		if err != nil {
			return nil, problem.New("Not running in a cluster",
				"in_cluster is set, but the pod's credentials cannot be loaded: %w. Run Terraform in a pod with a service account token, or use config_path.", err)
		}
		return config, nil
	}
	if len(s.ConfigPaths) == 0 && s.Host == "" {
		return nil, ErrNoSettings
	}
	files, err := s.loadFiles()
	if err != nil {
		return nil, problem.New("Cannot read the kubeconfig", "%w. Check config_path or config_paths.", err)
	}
	overrides, err := s.overrides()
	if err != nil {
		return nil, problem.New("Invalid connection settings", "host: %w.", err)
	}
	// Unlike client-go's deferred loader, this loader never falls back to localhost or to the cluster that the process runs
	// in.
	config, err := clientcmd.NewNonInteractiveClientConfig(*files, s.Context, overrides, nil).ClientConfig()
	if clientcmd.IsEmptyConfig(err) {
		err = errors.New("the kubeconfig selects no cluster")
	}
	if err != nil {
		return nil, problem.New("Invalid connection settings", "%w. Check config_context and the credentials.", err)
	}
	return config, nil
}

func (s Settings) loadFiles() (*clientcmdapi.Config, error) {
	var rules clientcmd.ClientConfigLoadingRules
	for _, path := range s.ConfigPaths {
		if below, ok := strings.CutPrefix(filepath.ToSlash(path), "~/"); ok {
			home, err := os.UserHomeDir()
			if err != nil {
				return nil, fmt.Errorf("expanding %s: %w", path, err)
			}
			path = filepath.Join(home, below)
		}
		rules.Precedence = append(rules.Precedence, path)
	}
	if len(rules.Precedence) == 1 {
		// client-go reports a missing file only if it is the explicit path. In a list it skips missing files, as it does for
		// KUBECONFIG.
		rules.ExplicitPath = rules.Precedence[0]
	}
	return rules.Load()
}

func (s Settings) overrides() (*clientcmd.ConfigOverrides, error) {
	overrides := &clientcmd.ConfigOverrides{
		CurrentContext: s.Context,
		Context:        clientcmdapi.Context{Cluster: s.ContextCluster, AuthInfo: s.ContextUser},
		ClusterInfo: clientcmdapi.Cluster{
			TLSServerName:            s.TLSServerName,
			InsecureSkipTLSVerify:    s.Insecure,
			CertificateAuthorityData: []byte(s.CACertificate),
			ProxyURL:                 s.ProxyURL,
		},
		AuthInfo: clientcmdapi.AuthInfo{
			Token:                 s.Token,
			Username:              s.Username,
			Password:              s.Password,
			ClientCertificateData: []byte(s.ClientCertificate),
			ClientKeyData:         []byte(s.ClientKey),
			Exec:                  s.Exec,
		},
	}
	if s.Host != "" {
		// Some clouds give the endpoint as a bare address, which means HTTPS.
		host, _, err := rest.DefaultServerURL(s.Host, "", schema.GroupVersion{}, true)
		if err != nil {
			return nil, err
		}
		overrides.ClusterInfo.Server = host.String()
	}
	return overrides, nil
}

// ServerWarnings returns a warning for each object that the API server has warned about. Its summary names the object,
// because Terraform shows only one of the warnings that share a summary.
func ServerWarnings(warnings []transport.Warning) (problems []*problem.Problem) {
	texts := map[string][]string{}
	for _, warning := range warnings {
		texts[warning.Object] = append(texts[warning.Object], warning.Text)
	}
	for _, object := range slices.Sorted(maps.Keys(texts)) {
		problems = append(problems, problem.New("The API server warns about "+object, "%s", problem.List(texts[object], "\n\n")))
	}
	return problems
}
