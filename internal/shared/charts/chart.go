// Package charts fetches Helm charts, each once per run, and keeps them in memory.
package charts

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"

	"helm.sh/helm/v3/pkg/chart"
	"helm.sh/helm/v3/pkg/chart/loader"
	"k8s.io/apimachinery/pkg/runtime"
)

// A Chart holds the files of a Helm chart. It is immutable, so concurrent operations can share it.
type Chart struct {
	Name, Version, AppVersion string
	// KubeVersion is the range of Kubernetes versions that it supports, if it names one.
	KubeVersion string
	// Digest is a hash of the files' names and contents, so it does not depend on how they were packed.
	Digest string
	files  []*loader.BufferedFile
	loaded *chart.Chart
}

func fromArchive(archive []byte) (*Chart, error) {
	files, err := loader.LoadArchiveFiles(bytes.NewReader(archive))
	if err != nil {
		return nil, err
	}
	return fromFiles(files)
}

func fromFiles(files []*loader.BufferedFile) (*Chart, error) {
	slices.SortFunc(files, func(a, b *loader.BufferedFile) int { return strings.Compare(a.Name, b.Name) })
	var listing []byte
	for _, file := range files {
		listing = fmt.Appendf(listing, "%x %q\n", sha256.Sum256(file.Data), file.Name)
	}
	// The loader renames the files of subcharts in place.
	loaded, err := loader.LoadFiles(copies(files))
	if err != nil {
		return nil, err
	}
	return &Chart{
		Name: loaded.Name(), Version: loaded.Metadata.Version, AppVersion: loaded.AppVersion(), KubeVersion: loaded.Metadata.KubeVersion,
		Digest: fmt.Sprintf("sha256:%x", sha256.Sum256(listing)), files: files, loaded: loaded,
	}, nil
}

// Load returns a fresh copy, because Helm changes the chart that it is given.
func (c *Chart) Load() *chart.Chart { return copyOf(c.loaded) }

// copyOf copies a chart and its subcharts. The copy shares the original's files, which Helm only reads.
func copyOf(original *chart.Chart) *chart.Chart {
	copied := new(*original)
	copied.Values, copied.Metadata = runtime.DeepCopyJSON(original.Values), new(*original.Metadata)
	copied.Metadata.Dependencies = copies(original.Metadata.Dependencies)
	copied.SetDependencies()
	for _, subchart := range original.Dependencies() {
		copied.AddDependency(copyOf(subchart))
	}
	return copied
}

func copies[T any](originals []*T) (copied []*T) {
	for _, original := range originals {
		copied = append(copied, new(*original))
	}
	return copied
}

// Mentions reports whether a template of the chart, or of a subchart, contains the text.
func (c *Chart) Mentions(text string) bool { return mentions(c.loaded, text) }

func mentions(candidate *chart.Chart, text string) bool {
	return slices.ContainsFunc(candidate.Templates, func(template *chart.File) bool { return bytes.Contains(template.Data, []byte(text)) }) ||
		slices.ContainsFunc(candidate.Dependencies(), func(subchart *chart.Chart) bool { return mentions(subchart, text) })
}
