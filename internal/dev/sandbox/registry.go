package sandbox

import (
	"fmt"
	"io"
	"log"

	memoryregistry "github.com/google/go-containerregistry/pkg/registry"
	"helm.sh/helm/v3/pkg/registry"
	"oras.land/oras-go/v2/registry/remote/auth"
)

// ServeRegistry starts an OCI registry, with each chart at <URL>/<name>:<version>.
func ServeRegistry(charts Charts) (*ChartServer, error) {
	archives, err := readArchives(charts.Archives)
	if err != nil {
		return nil, err
	}
	server := serveCharts(charts, memoryregistry.New(memoryregistry.Logger(log.New(io.Discard, "", 0))))
	server.URL = "oci://" + server.Host + "/charts"
	if err := push(archives, server); err != nil {
		server.Close()
		return nil, err
	}
	return server, nil
}

func push(archives []chartArchive, to *ChartServer) error {
	// An authorizer of our own keeps Helm from looking in the user's stored logins.
	login := auth.StaticCredential(to.Host, auth.Credential{Username: to.charts.Username, Password: to.charts.Password})
	client, err := registry.NewClient(registry.ClientOptPlainHTTP(), registry.ClientOptAuthorizer(auth.Client{Credential: login}))
	if err != nil {
		return err
	}
	for _, archive := range archives {
		if _, err := client.Push(archive.content, fmt.Sprintf("%s/charts/%s:%s", to.Host, archive.metadata.Name, archive.metadata.Version)); err != nil {
			return err
		}
	}
	return nil
}
