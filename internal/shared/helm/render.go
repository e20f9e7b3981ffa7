package helm

import (
	"context"
	"maps"
	"path"
	"strings"
	"time"

	"helm.sh/helm/v3/pkg/chartutil"
	"helm.sh/helm/v3/pkg/engine"
	"helm.sh/helm/v3/pkg/releaseutil"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube/transport"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/manifest"
)

// RenderOptions say which revision a chart is rendered for.
type RenderOptions struct {
	// Revision is the number of the revision that an upgrade makes. It is zero for an install.
	Revision int
	// KubernetesVersion, if set, is what the templates are told in place of the cluster's present version.
	KubernetesVersion string
}

// Render renders the chart as an install or an upgrade would. It writes nothing.
func (c Client) Render(ctx context.Context, chart Chart, options RenderOptions) (*Draft, error) {
	api, err := c.Kube.API(ctx, time.Time{})
	if err != nil {
		return nil, err
	}
	cluster := capabilities(api)
	if other, err := chartutil.ParseKubeVersion(options.KubernetesVersion); err == nil && options.KubernetesVersion != cluster.KubeVersion.Version {
		cluster.KubeVersion = chartutil.KubeVersion{Version: options.KubernetesVersion, Major: other.Major, Minor: other.Minor}
	}
	isInstall := options.Revision == 0
	release := chartutil.ReleaseOptions{Name: c.Name, Namespace: c.Namespace, Revision: max(1, options.Revision), IsInstall: isInstall, IsUpgrade: !isInstall}
	return chart.render(engine.New(transport.NewReadCache(c.Kube.ConfigFor(ctx)).Config), release, cluster)
}

func (c Chart) render(renderer engine.Engine, options chartutil.ReleaseOptions, cluster *chartutil.Capabilities) (*Draft, error) {
	input, err := chartutil.ToRenderValuesWithSchemaValidation(c.Enabled, c.Values, options, cluster, true)
	if err != nil {
		return nil, c.rejects(err)
	}
	files, err := renderer.Render(c.Enabled, input)
	if err != nil {
		return nil, c.rejects(err)
	}
	const notes = "NOTES.txt"
	draft := &Draft{Chart: c, KubernetesVersion: cluster.KubeVersion.Version, Notes: files[path.Join(c.Enabled.Name(), "templates", notes)]}
	maps.DeleteFunc(files, func(name, _ string) bool { return strings.HasSuffix(name, notes) })
	hooks, documents, err := releaseutil.SortManifests(files, nil, releaseutil.InstallOrder)
	if err != nil {
		return nil, c.rejects(err)
	}
	var text strings.Builder
	for _, document := range documents {
		text.WriteString(manifest.Header(document.Name) + document.Content + "\n")
	}
	draft.Hooks = hooks
	draft.Objects, err = manifest.Parse(text.String())
	return draft, err
}
