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
)

// A Chart is a chart's files. It never changes, so operations can share it.
type Chart struct {
	Name, Version, AppVersion string
	// KubeVersion is the range of Kubernetes versions that it supports, if it names one.
	KubeVersion string
	// Digest covers the files' names and contents, so it is the same however they were packed.
	Digest string
	files  []*loader.BufferedFile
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
	c := &Chart{Digest: fmt.Sprintf("sha256:%x", sha256.Sum256(listing)), files: files}
	loaded, err := c.Load()
	if err != nil {
		return nil, err
	}
	c.Name, c.Version, c.AppVersion = loaded.Name(), loaded.Metadata.Version, loaded.AppVersion()
	c.KubeVersion = loaded.Metadata.KubeVersion
	return c, nil
}

// Load returns a fresh copy, because Helm changes the chart that it is given.
func (c *Chart) Load() (*chart.Chart, error) {
	// The loader renames the files of subcharts in place.
	files := make([]*loader.BufferedFile, len(c.files))
	for i, file := range c.files {
		files[i] = new(*file)
	}
	return loader.LoadFiles(files)
}
