package kube

import (
	"context"
	"fmt"
	"time"

	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/version"
	"k8s.io/client-go/discovery"
	"k8s.io/client-go/discovery/cached/memory"
	"k8s.io/client-go/restmapper"
)

// API is a snapshot of the server's version and the kinds that it serves. It is never modified.
type API struct {
	Version   *version.Info
	Groups    []*restmapper.APIGroupResources
	Mapper    meta.RESTMapper
	fetchedAt time.Time
}

// API returns a snapshot that was taken at notBefore or later. Concurrent callers share one round of discovery requests.
func (c *Client) API(ctx context.Context, notBefore time.Time) (*API, error) {
	c.apiMutex.Lock()
	defer c.apiMutex.Unlock()
	if c.api != nil && !c.api.fetchedAt.Before(notBefore) {
		return c.api, nil
	}
	api := &API{fetchedAt: time.Now()}
	client, err := c.discoveryFor(ctx)
	if err != nil {
		return nil, err
	}
	if api.Version, err = client.ServerVersion(); err != nil {
		return nil, fmt.Errorf("reading the cluster's version: %w", err)
	}
	if api.Groups, err = restmapper.GetAPIGroupResources(memory.NewMemCacheClient(client)); err != nil {
		return nil, fmt.Errorf("listing the cluster's APIs: %w", err)
	}
	api.Mapper = restmapper.NewDiscoveryRESTMapper(api.Groups)
	c.api = api
	return api, nil
}

// ServerVersion returns the API server's version as reported, including a cloud provider's suffix.
func (c *Client) ServerVersion(ctx context.Context) (string, error) {
	client, err := c.discoveryFor(ctx)
	if err != nil {
		return "", err
	}
	info, err := client.ServerVersion()
	if err != nil {
		return "", fmt.Errorf("reading the cluster's version: %w", err)
	}
	return info.GitVersion, nil
}

func (c *Client) discoveryFor(ctx context.Context) (*discovery.DiscoveryClient, error) {
	config := c.ConfigFor(ctx)
	// Left at zero, discovery would give up on an outage after 32 s. ctx sets the real limit.
	config.Timeout = 24 * time.Hour
	return discovery.NewDiscoveryClientForConfig(config)
}

// Mapping finds the endpoint of a kind, and repeats the discovery if the last snapshot does not have the kind.
// If the kind has no version, it uses the server's preferred version.
func (c *Client) Mapping(ctx context.Context, kind schema.GroupVersionKind) (*meta.RESTMapping, error) {
	var mapping *meta.RESTMapping
	var err error
	for _, notBefore := range []time.Time{{}, time.Now()} {
		var api *API
		if api, err = c.API(ctx, notBefore); err != nil {
			return nil, err
		}
		if mapping, err = api.Mapper.RESTMapping(kind.GroupKind(), kind.Version); !meta.IsNoMatchError(err) {
			break
		}
	}
	return mapping, err
}
