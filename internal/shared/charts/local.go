package charts

import (
	"context"
	"fmt"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"helm.sh/helm/v3/pkg/chart"
	"helm.sh/helm/v3/pkg/chart/loader"
	"helm.sh/helm/v3/pkg/chartutil"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/problem"
)

// maxLocalDepth bounds a chain of file:// dependencies, which could be a loop.
const maxLocalDepth = 16

// readLocal loads a chart from disk. It fetches missing dependencies into memory, so a plan never writes to the user's folder.
func (s *Store) readLocal(ctx context.Context, source Source, depth int) (*Chart, error) {
	if depth > maxLocalDepth {
		return nil, problem.New("Invalid chart", "%s is more than %d file:// dependencies deep. Look for a loop among them.", source.Path, maxLocalDepth).At("chart_path")
	}
	loaded, err := loader.Load(source.Path)
	if err != nil {
		return nil, problem.New("Invalid chart",
			"%s cannot be loaded: %w. Give a chart's folder or its .tgz archive.", source.Path, err).At("chart_path")
	}
	var files []*loader.BufferedFile
	for _, file := range loaded.Raw {
		files = append(files, &loader.BufferedFile{Name: file.Name, Data: file.Data})
	}
	fetched := map[string]bool{}
	for _, dependency := range loaded.Metadata.Dependencies {
		if slices.ContainsFunc(loaded.Dependencies(), func(present *chart.Chart) bool { return satisfies(present, dependency) }) {
			continue
		}
		if !source.DependencyUpdate {
			return nil, problem.New("The chart lacks a dependency",
				"%s needs %s %s, which is not in its charts folder. Set dependency_update = true, or run helm dependency update.",
				source.Path, dependency.Name, dependency.Version).At("dependency_update")
		}
		subchart, err := s.dependency(ctx, source, dependency, loaded.Lock, depth)
		if err != nil {
			return nil, problem.From(fmt.Errorf("dependency %s of %s: %w", dependency.Name, source.Path, err), "Invalid chart").At("chart_path")
		}
		folder := path.Join("charts", "fetched-"+subchart.Name+"-"+subchart.Version)
		if fetched[folder] {
			continue // The same chart is listed under two aliases.
		}
		fetched[folder] = true
		// If an outdated archive stayed, Helm would install it as well as the fetched version.
		files = slices.DeleteFunc(files, func(file *loader.BufferedFile) bool { return isOutdatedArchive(file.Name, loaded) })
		for _, file := range subchart.files {
			files = append(files, &loader.BufferedFile{Name: path.Join(folder, file.Name), Data: file.Data})
		}
	}
	return fromFiles(files)
}

func satisfies(present *chart.Chart, dependency *chart.Dependency) bool {
	return present.Name() == dependency.Name && (dependency.Version == "" || chartutil.IsCompatibleRange(dependency.Version, present.Metadata.Version))
}

func isOutdatedArchive(name string, parent *chart.Chart) bool {
	return slices.ContainsFunc(parent.Dependencies(), func(present *chart.Chart) bool {
		declared := slices.ContainsFunc(parent.Metadata.Dependencies, func(d *chart.Dependency) bool { return d.Name == present.Name() })
		wanted := slices.ContainsFunc(parent.Metadata.Dependencies, func(d *chart.Dependency) bool { return satisfies(present, d) })
		return declared && !wanted && name == fmt.Sprintf("charts/%s-%s.tgz", present.Name(), present.Metadata.Version)
	})
}

func (s *Store) dependency(ctx context.Context, parent Source, dependency *chart.Dependency, lock *chart.Lock, depth int) (*Chart, error) {
	if location, local := strings.CutPrefix(dependency.Repository, "file://"); local {
		if !filepath.IsAbs(location) {
			location = filepath.Join(parent.Path, location)
		}
		parent.Path = location
		return s.readLocal(ctx, parent, depth+1)
	}
	if !strings.Contains(dependency.Repository, "://") {
		return nil, fmt.Errorf("its repository is %q. Give the repository's URL in Chart.yaml", dependency.Repository)
	}
	source := Source{Repository: dependency.Repository, Name: dependency.Name, Version: dependency.Version, Credentials: parent.Credentials}
	if !parent.Credentials.PassToOtherHosts {
		source.Credentials.Username, source.Credentials.Password = "", ""
	}
	if lock != nil {
		for _, locked := range lock.Dependencies {
			if locked.Name == dependency.Name && chartutil.IsCompatibleRange(dependency.Version, locked.Version) {
				source.Version = locked.Version
			}
		}
	}
	return s.Get(ctx, source)
}
