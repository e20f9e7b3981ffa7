package sandbox

import (
	"crypto/sha256"
	"fmt"
	"net/http"
	"slices"
	"testing/fstest"

	"helm.sh/helm/v3/pkg/repo"
	"sigs.k8s.io/yaml"
)

// ServeRepository starts a chart repository, with /index.yaml and /<name>-<version>.tgz.
func ServeRepository(charts Charts) (*ChartServer, error) {
	archives, err := readArchives(charts.Archives)
	if err != nil {
		return nil, err
	}
	files, err := charts.layOutRepository(archives)
	if err != nil {
		return nil, err
	}
	return serveCharts(charts, http.FileServerFS(files)), nil
}

func (c Charts) layOutRepository(archives []chartArchive) (fstest.MapFS, error) {
	files := fstest.MapFS{}
	index := repo.NewIndexFile()
	if err := yaml.Unmarshal(c.Index, index); err != nil {
		return nil, fmt.Errorf("reading the index: %w", err)
	}
	for _, archive := range archives {
		name, version := archive.metadata.Name, archive.metadata.Version
		file := archiveName(name, version)
		files[file] = &fstest.MapFile{Data: archive.content}
		others := slices.DeleteFunc(index.Entries[name], func(entry *repo.ChartVersion) bool { return entry.Version == version })
		index.Entries[name] = append(others, &repo.ChartVersion{
			Metadata: archive.metadata,
			URLs:     []string{file},
			Digest:   fmt.Sprintf("%x", sha256.Sum256(archive.content)),
		})
	}
	body, err := yaml.Marshal(index)
	if err != nil {
		return nil, err
	}
	files["index.yaml"] = &fstest.MapFile{Data: body}
	return files, nil
}
