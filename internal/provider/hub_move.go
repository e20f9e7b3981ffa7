package provider

import (
	"context"
	"path"
	"slices"
	"strings"

	"github.com/hashicorp/terraform-plugin-framework/resource"
	"helm.sh/helm/v3/pkg/strvals"

	"github.com/headroom-tf/terraform-provider-headroom/internal/hub"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/values"
)

// helmRelease has the attributes of helm_release's state that are the same in all its schema versions. It leaves out the values,
// because the state's copy can be masked or empty. They are read from the release itself.
type helmRelease struct {
	Name             string `json:"name"`
	Namespace        string `json:"namespace"`
	Repository       string `json:"repository"`
	Chart            string `json:"chart"`
	DependencyUpdate bool   `json:"dependency_update"`
	PassCredentials  bool   `json:"pass_credentials"`
	Username         string `json:"repository_username"`
	Password         string `json:"repository_password"`
	CAFile           string `json:"repository_ca_file"`
	CertFile         string `json:"repository_cert_file"`
	KeyFile          string `json:"repository_key_file"`
	SetSensitive     []struct {
		Name string `json:"name"`
	} `json:"set_sensitive"`
}

var _ resource.ResourceWithMoveState = (*hubResource)(nil)

func (r *hubResource) MoveState(ctx context.Context) []resource.StateMover {
	return mover(&r.base, "helm", []string{"helm_release"}, func(source helmRelease, resp *resource.MoveStateResponse) map[string]any {
		savePrivateState(ctx, resp.TargetPrivate, hub.PrivateState{ImportedSecrets: source.secretPaths()}, &resp.Diagnostics)
		repository, chartPath := source.location()
		return map[string]any{
			"name": source.Name, "namespace": source.Namespace, "repository": stringOrNull(repository), "chart_path": stringOrNull(chartPath),
			"dependency_update": source.DependencyUpdate, "pass_credentials": source.PassCredentials,
			"repository_username": stringOrNull(source.Username), "repository_password": stringOrNull(source.Password),
			"repository_ca_file": stringOrNull(source.CAFile), "repository_cert_file": stringOrNull(source.CertFile), "repository_key_file": stringOrNull(source.KeyFile),
		}
	})
}

// location converts the ways in which helm_release can name a chart. It returns empty strings for those that we do not support.
func (s helmRelease) location() (repository, chartPath string) {
	switch {
	case strings.Contains(s.Repository, "://"):
		return s.Repository, ""
	case strings.HasPrefix(s.Chart, "oci://"):
		return strings.TrimSuffix(s.Chart, "/"+path.Base(s.Chart)), ""
	case s.Repository == "" && !strings.Contains(s.Chart, "://"):
		return "", s.Chart
	}
	return "", ""
}

func (s helmRelease) secretPaths() (paths []values.Path) {
	for _, entry := range s.SetSensitive {
		// Helm's own parser knows how a name escapes its dots and indexes a list.
		if parsed, err := strvals.Parse(entry.Name + "=secret"); err == nil {
			paths = slices.Concat(paths, values.Values(parsed).Leaves())
		}
	}
	return paths
}
