package charts

import (
	"context"
	"errors"
	"net"
	"net/http"
	"net/url"
	"strings"

	"github.com/Masterminds/semver/v3"
	"helm.sh/helm/v3/pkg/registry"

	"github.com/headroom-tf/terraform-provider-headroom/internal/problem"
)

const ociScheme = "oci://"

// A Registry says how to use one OCI registry.
type Registry struct {
	URL, Username, Password string
	PlainHTTP               bool
}

func (s *Store) pull(ctx context.Context, source Source) ([]byte, error) {
	host := hostOf(source.Repository)
	var settings Registry
	for _, known := range s.Registries {
		if hostOf(known.URL) == host {
			settings = known
		}
	}
	if source.Credentials.Username != "" {
		settings.Username, settings.Password = source.Credentials.Username, source.Credentials.Password
	}
	archive, err := s.pullWith(ctx, source, settings)
	if errors.Is(err, http.ErrSchemeMismatch) && isLoopback(host) {
		// As with Docker, a registry on this machine needs no certificate.
		settings.PlainHTTP = true
		archive, err = s.pullWith(ctx, source, settings)
	}
	if _, explained := errors.AsType[*problem.Problem](err); err == nil || explained {
		return archive, err
	}
	return nil, problem.New("Cannot pull the chart",
		"%s from %s: %w. Check repository, chart, and the provider's registries.", source.Name, shownURL(source.Repository), err).At("repository")
}

func (s *Store) pullWith(ctx context.Context, source Source, settings Registry) ([]byte, error) {
	httpClient, err := s.httpClient(ctx, source.Credentials, MaxArchiveSize)
	if err != nil {
		return nil, err
	}
	defer httpClient.CloseIdleConnections()
	options := []registry.ClientOption{
		registry.ClientOptHTTPClient(httpClient), registry.ClientOptEnableCache(true),
		registry.ClientOptBasicAuth(settings.Username, settings.Password),
	}
	if settings.PlainHTTP {
		options = append(options, registry.ClientOptPlainHTTP())
	}
	client, err := registry.NewClient(options...)
	if err != nil {
		return nil, err
	}
	name := strings.TrimSuffix(strings.TrimPrefix(source.Repository, ociScheme), "/") + "/" + source.Name
	// Some registries refuse to list tags, so an exact version is tried first.
	var exactErr error
	if _, err := semver.StrictNewVersion(source.Version); err == nil {
		var result *registry.PullResult
		if result, exactErr = client.Pull(name + ":" + source.Version); exactErr == nil {
			return result.Chart.Data, nil
		}
	}
	tags, err := client.Tags(name)
	if err != nil {
		return nil, errors.Join(exactErr, err)
	}
	version, err := pickVersion(source, tags)
	if err != nil {
		return nil, err
	}
	result, err := client.Pull(name + ":" + version)
	if err != nil {
		return nil, err
	}
	return result.Chart.Data, nil
}

func hostOf(location string) string {
	host, _, _ := strings.Cut(strings.TrimPrefix(location, ociScheme), "/")
	return host
}

func isLoopback(host string) bool {
	name := (&url.URL{Host: host}).Hostname()
	return name == "localhost" || net.ParseIP(name).IsLoopback()
}

// NeedsRegistry is true if getting the chart may take a registry's login.
func (s Source) NeedsRegistry() bool {
	return strings.HasPrefix(s.Repository, ociScheme) || s.DependencyUpdate
}
