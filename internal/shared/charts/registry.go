package charts

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"strings"

	"github.com/Masterminds/semver/v3"
	"helm.sh/helm/v3/pkg/registry"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/problem"
)

const ociScheme = "oci://"

// A Registry says how to use one OCI registry.
type Registry struct {
	URL, Username, Password string
	PlainHTTP               bool
}

// pull downloads a chart whose repository is a registry.
func (s *Store) pull(ctx context.Context, source Source) ([]byte, error) {
	result, err := s.withRegistry(ctx, hostOf(source.Repository), source.Credentials, func(client *registry.Client) (*registry.PullResult, error) {
		return pullVersion(client, source)
	})
	if err == nil {
		return result.Chart.Data, nil
	}
	if _, explained := errors.AsType[*problem.Problem](err); explained {
		return nil, err
	}
	return nil, problem.New("Cannot pull the chart",
		"%s from %s: %w. Check repository, chart, and the provider's registries.", source.Name, redactedURL(source.Repository), err).At("repository")
}

func pullVersion(client *registry.Client, source Source) (*registry.PullResult, error) {
	name := strings.TrimSuffix(strings.TrimPrefix(source.Repository, ociScheme), "/") + "/" + source.Name
	// Some registries refuse to list tags, so an exact version is tried first.
	var exactErr error
	if _, err := semver.StrictNewVersion(source.Version); err == nil {
		var result *registry.PullResult
		if result, exactErr = client.Pull(name + ":" + source.Version); exactErr == nil {
			return result, nil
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
	return client.Pull(name + ":" + version)
}

// ErrIndexedPull marks a failure to pull a chart from a registry that only the repository's index names, so that NeedsRegistry cannot foresee it.
var ErrIndexedPull = errors.New("cannot pull")

// pullIndexEntry downloads a chart for which an HTTP repository's index gives an oci:// URL.
func (s *Store) pullIndexEntry(ctx context.Context, credentials Credentials, entry indexEntry) ([]byte, error) {
	reference, err := referenceOf(entry)
	if err != nil {
		return nil, err
	}
	// As in Helm, the registry counts as another host, because at least its scheme differs from the repository's.
	if !credentials.PassToOtherHosts {
		credentials.Username, credentials.Password = "", ""
	}
	result, err := s.withRegistry(ctx, hostOf(reference), credentials, func(client *registry.Client) (*registry.PullResult, error) {
		return client.Pull(reference)
	})
	if err != nil {
		return nil, fmt.Errorf("%w %s%s, which the index names: %w. If that registry needs a login, add it to the provider's registries, or set pass_credentials",
			ErrIndexedPull, ociScheme, reference, err)
	}
	// An index may identify such a chart by the digest of its manifest instead of that of its archive.
	if sameDigest(entry.Digest, result.Manifest.Digest) {
		return result.Chart.Data, nil
	}
	return result.Chart.Data, entry.verify(result.Chart.Data)
}

// referenceOf returns the entry's URL as "host/name@digest" or "host/name:tag". The tag defaults to the entry's version.
func referenceOf(entry indexEntry) (string, error) {
	location, err := url.Parse(entry.URLs[0])
	if err != nil || location.Host == "" {
		return "", errNotAURL
	}
	tagged, digest, pinned := strings.Cut(location.Path, "@")
	name, tag, _ := strings.Cut(tagged, ":")
	if pinned {
		// Given both a tag and a digest, Helm's client would pull the tag and ignore the digest.
		return location.Host + name + "@" + digest, nil
	}
	return location.Host + name + ":" + cmp.Or(tag, entry.Version), nil
}

// withRegistry calls pull with a client for the host. A user in credentials wins over the provider's registries.
func (s *Store) withRegistry(ctx context.Context, host string, credentials Credentials, pull func(*registry.Client) (*registry.PullResult, error)) (*registry.PullResult, error) {
	var settings Registry
	for _, known := range s.Registries {
		if hostOf(known.URL) == host {
			settings = known
		}
	}
	if credentials.Username != "" {
		settings.Username, settings.Password = credentials.Username, credentials.Password
	}
	httpClient, err := s.httpClient(ctx, credentials, MaxArchiveSize)
	if err != nil {
		return nil, err
	}
	attempt := func(plainHTTP bool) (*registry.PullResult, error) {
		options := []registry.ClientOption{
			registry.ClientOptHTTPClient(httpClient), registry.ClientOptEnableCache(true),
			registry.ClientOptBasicAuth(settings.Username, settings.Password),
		}
		if plainHTTP {
			options = append(options, registry.ClientOptPlainHTTP())
		}
		client, err := registry.NewClient(options...)
		if err != nil {
			return nil, err
		}
		return pull(client)
	}
	result, err := attempt(settings.PlainHTTP)
	if errors.Is(err, http.ErrSchemeMismatch) && isLoopback(host) {
		// As with Docker, a registry on this machine needs no certificate.
		return attempt(true)
	}
	return result, err
}

func hostOf(location string) string {
	host, _, _ := strings.Cut(strings.TrimPrefix(location, ociScheme), "/")
	return host
}

func isLoopback(host string) bool {
	name := (&url.URL{Host: host}).Hostname()
	return name == "localhost" || net.ParseIP(name).IsLoopback()
}

// NeedsRegistry reports whether the source is known to involve a registry, which may need a login.
func (s Source) NeedsRegistry() bool {
	return strings.HasPrefix(s.Repository, ociScheme) || s.DependencyUpdate
}
