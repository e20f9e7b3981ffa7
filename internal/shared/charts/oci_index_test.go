package charts_test

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"net/http"
	"os"
	"strings"
	"testing"

	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/sandbox"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/charts"
)

// serveRegistry serves charts 3.3.8 and 4.4.0, and returns the digest of the latter's archive.
func serveRegistry(t *testing.T, offered sandbox.Charts) (registry *sandbox.ChartServer, digest string) {
	// The tests must not use the registry logins of the person who runs them.
	t.Setenv("HELM_CONFIG_HOME", t.TempDir())
	t.Setenv("DOCKER_CONFIG", t.TempDir())
	for _, version := range []string{"3.3.8", "4.4.0"} {
		path, err := sandbox.WriteChart(t.TempDir(), version)
		must(t, err)
		archive, err := os.ReadFile(path)
		must(t, err)
		offered.Archives, digest = append(offered.Archives, path), fmt.Sprintf("%x", sha256.Sum256(archive))
	}
	registry, err := sandbox.ServeRegistry(offered)
	must(t, err)
	t.Cleanup(registry.Close)
	return registry, digest
}

func indexNaming(t *testing.T, location, digest string) charts.Source {
	return serve(t, func(w http.ResponseWriter, _ *http.Request) {
		_, _ = fmt.Fprintf(w, "entries: {jupyterhub: [{version: 4.4.0, urls: [%q], digest: %q}]}", location, digest)
	})
}

func fetched(t *testing.T, store *charts.Store, source charts.Source) {
	t.Helper()
	chart, err := store.Get(t.Context(), source)
	must(t, err)
	if chart.Version != "4.4.0" {
		t.Errorf("the version is %q, want 4.4.0", chart.Version)
	}
}

func TestIndexMayPointAtARegistry(t *testing.T) {
	registry, archiveDigest := serveRegistry(t, sandbox.Charts{})
	response, err := http.Head("http://" + registry.Host + "/v2/charts/jupyterhub/manifests/4.4.0")
	must(t, err)
	must(t, response.Body.Close())
	manifestDigest, otherDigest := response.Header.Get("Docker-Content-Digest"), "sha256:"+strings.Repeat("0", 64)

	for name, test := range map[string]struct{ suffix, digest, refusal string }{
		"a tag":                         {suffix: ":4.4.0"},
		"no tag":                        {},
		"a digest in the URL":           {suffix: "@" + manifestDigest},
		"a digest wins over a tag":      {suffix: ":3.3.8@" + manifestDigest},
		"the archive's digest":          {suffix: ":4.4.0", digest: archiveDigest},
		"the manifest's digest":         {suffix: ":4.4.0", digest: manifestDigest},
		"a wrong digest in the index":   {suffix: ":4.4.0", digest: otherDigest, refusal: "but the index lists"},
		"a wrong digest in the URL":     {suffix: ":4.4.0@" + otherDigest, refusal: "not found"},
		"a tag that the registry lacks": {suffix: ":9.9.9", refusal: "jupyterhub:9.9.9, which the index names"},
	} {
		t.Run(name, func(t *testing.T) {
			source := indexNaming(t, registry.URL+"/jupyterhub"+test.suffix, test.digest)
			if test.refusal != "" {
				refused(t, new(charts.Store), source, test.refusal)
			} else {
				fetched(t, new(charts.Store), source)
			}
		})
	}
}

func TestRepositorysPasswordReachesTheRegistryOnlyWithPassCredentials(t *testing.T) {
	registry, _ := serveRegistry(t, sandbox.Charts{Username: "reader", Password: "letmein"})
	source := indexNaming(t, registry.URL+"/jupyterhub:4.4.0", "")
	source.Credentials = charts.Credentials{Username: "reader", Password: "letmein"}
	refused(t, new(charts.Store), source, "add it to the provider's registries, or set pass_credentials")
	if _, err := new(charts.Store).Get(t.Context(), source); !errors.Is(err, charts.ErrIndexedPull) {
		t.Errorf("the error is %v, want one that wraps ErrIndexedPull", err)
	}

	source.Credentials.PassToOtherHosts = true
	fetched(t, new(charts.Store), source)

	source.Credentials = charts.Credentials{Username: "other", Password: "only for the index"}
	fetched(t, &charts.Store{Registries: []charts.Registry{{URL: "oci://" + registry.Host, Username: "reader", Password: "letmein"}}}, source)
}

func TestIndexThatNeedsAHelmPluginIsRefused(t *testing.T) {
	refused(t, new(charts.Store), indexNaming(t, "s3://127.0.0.1/jupyterhub-4.4.0.tgz", ""), "starts with s3://, and only http://, https:// and oci:// are supported")
}
