package sandbox

import (
	"crypto/sha256"
	"fmt"

	"helm.sh/helm/v3/pkg/chart"
	"sigs.k8s.io/yaml"
)

// ServeRepository starts a chart repository, with /index.yaml and /<name>-<version>.tgz.
func ServeRepository(charts Charts) (*ChartServer, error) {
	return serveCharts(charts, layOutRepository)
}

type repositoryIndex struct {
	APIVersion string                  `json:"apiVersion"`
	Entries    map[string][]indexEntry `json:"entries"`
}

type indexEntry struct {
	*chart.Metadata
	URLs   []string `json:"urls"`
	Digest string   `json:"digest"`
}

func layOutRepository(archives []chartArchive) (map[string]document, error) {
	documents := map[string]document{}
	index := repositoryIndex{APIVersion: "v1", Entries: map[string][]indexEntry{}}
	for _, archive := range archives {
		name := archive.metadata.Name
		file := archiveName(name, archive.metadata.Version)
		documents["/"+file] = document{body: archive.content}
		index.Entries[name] = append(index.Entries[name], indexEntry{
			Metadata: archive.metadata,
			URLs:     []string{file},
			Digest:   fmt.Sprintf("%x", sha256.Sum256(archive.content)),
		})
	}
	body, err := yaml.Marshal(index)
	if err != nil {
		return nil, err
	}
	documents["/index.yaml"] = document{body: body}
	return documents, nil
}
