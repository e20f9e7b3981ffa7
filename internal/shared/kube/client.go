package kube

import (
	"context"
	"net/http"
	"net/url"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/kubernetes"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"
	"k8s.io/client-go/rest"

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

	host      string
	transport http.RoundTripper

	apiMutex sync.Mutex
	api      *API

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
	return NewClient(server, authenticated, outageTimeout)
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
