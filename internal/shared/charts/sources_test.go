package charts_test

import (
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/sandbox"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/charts"
)

func serveRepository(t *testing.T, versions ...string) *sandbox.ChartServer {
	var offered sandbox.Charts
	for _, version := range versions {
		path, err := sandbox.WriteChart(t.TempDir(), version)
		must(t, err)
		offered.Archives = append(offered.Archives, path)
	}
	server, err := sandbox.ServeRepository(offered)
	must(t, err)
	t.Cleanup(server.Close)
	return server
}

func TestRepositoryAndRegistryChooseTheSameVersion(t *testing.T) {
	registry, _ := serveRegistry(t, sandbox.Charts{})
	for _, location := range []string{registry.URL, serveRepository(t, "3.3.8", "4.4.0").URL} {
		store := new(charts.Store)
		for version, want := range map[string]string{"": "4.4.0", "3.3.8": "3.3.8", "3.x": "3.3.8"} {
			chart, err := store.Get(t.Context(), charts.Source{Repository: location, Name: "jupyterhub", Version: version})
			if must(t, err); chart.Version != want {
				t.Errorf("version %q from %s is %s, want %s", version, location, chart.Version, want)
			}
		}
		refused(t, store, charts.Source{Repository: location, Name: "jupyterhub", Version: "9.9.9"}, "Choose one of: 4.4.0, 3.3.8")
		refused(t, store, charts.Source{Repository: location, Name: "jupyterhub", Version: "newest"}, `"newest" is not a version`)
		refused(t, store, charts.Source{Repository: location, Name: "other"}, "other")
	}
}

func TestErrorLeavesOutTheSecretsInARepositorysURL(t *testing.T) {
	source := serve(t, func(w http.ResponseWriter, _ *http.Request) { _, _ = fmt.Fprint(w, "<html>") })
	source.Repository = strings.Replace(source.Repository, "://", "://user:hunter2@", 1) + "?token=hunter2"
	_, err := new(charts.Store).Get(t.Context(), source)
	if err == nil || strings.Contains(err.Error(), "hunter2") || !strings.Contains(err.Error(), "is not a chart index") {
		t.Errorf("the error is %v", err)
	}
}

// writeWrapper writes a chart that has one dependency, and returns its folder.
func writeWrapper(t *testing.T, parent, name, dependency string) string {
	folder := filepath.Join(parent, name)
	must(t, os.MkdirAll(filepath.Join(folder, "charts"), 0o755))
	must(t, os.WriteFile(filepath.Join(folder, "Chart.yaml"), fmt.Appendf(nil, "{apiVersion: v2, name: %s, version: 1.0.0, dependencies: [{%s}]}", name, dependency), 0o644))
	return folder
}

func TestMissingDependenciesAreFetchedIntoMemory(t *testing.T) {
	server, root := serveRepository(t, "3.3.8", "4.3.0", "4.4.0"), t.TempDir()
	base := writeWrapper(t, root, "base", fmt.Sprintf("name: jupyterhub, version: 4.x, repository: %q", server.URL))
	site := writeWrapper(t, root, "site", "name: base, version: 1.x, repository: 'file://../base'")
	_, err := sandbox.WriteChart(filepath.Join(base, "charts"), "3.3.8") // An outdated archive, which must be left out.
	must(t, err)
	refused(t, new(charts.Store), charts.Source{Path: site}, "Set dependency_update = true")

	subchartIs := func(want string) {
		t.Helper()
		chart, err := new(charts.Store).Get(t.Context(), charts.Source{Path: site, DependencyUpdate: true})
		must(t, err)
		if subcharts := chart.Load().Dependencies()[0].Dependencies(); len(subcharts) != 1 || subcharts[0].Metadata.Version != want {
			t.Errorf("there are %d subcharts, and the first has version %s, want only %s", len(subcharts), subcharts[0].Metadata.Version, want)
		}
		if !chart.Mentions("user-scheduler") || chart.Mentions("no template has this") {
			t.Error("Mentions does not follow the subchart's templates")
		}
	}
	subchartIs("4.4.0")
	must(t, os.WriteFile(filepath.Join(base, "Chart.lock"), []byte("dependencies: [{name: jupyterhub, version: 4.3.0}]"), 0o644))
	subchartIs("4.3.0")
	if entries, err := os.ReadDir(filepath.Join(site, "charts")); err != nil || len(entries) > 0 {
		t.Errorf("the chart's folder was written to: %v, %v", entries, err)
	}
}

func TestLocalChartThatCannotBeCompletedIsRefused(t *testing.T) {
	root := t.TempDir()
	for path, phrase := range map[string]string{
		filepath.Join(root, "absent"):                                        "cannot be loaded",
		writeWrapper(t, root, "loop", "name: loop, repository: 'file://.'"):  "Look for a loop",
		writeWrapper(t, root, "alias", "name: other, repository: '@stable'"): "Give the repository's URL",
	} {
		refused(t, new(charts.Store), charts.Source{Path: path, DependencyUpdate: true}, phrase)
	}
}

func TestChangeToALoadedChartDoesNotReachTheNextCopy(t *testing.T) {
	chart, err := new(charts.Store).Get(t.Context(), charts.Source{Repository: serveRepository(t, "4.4.0").URL, Name: "jupyterhub"})
	must(t, err)
	changed := chart.Load()
	changed.Metadata.Name = "changed"
	clear(changed.Values)
	if next := chart.Load(); next.Name() != "jupyterhub" || len(next.Values) == 0 {
		t.Errorf("the next copy is named %s and has %d values", next.Name(), len(next.Values))
	}
}
