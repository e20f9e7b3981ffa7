package sandbox

import (
	"bytes"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"sync"

	"helm.sh/helm/v3/pkg/chart"
	"helm.sh/helm/v3/pkg/chart/loader"
)

// Charts configures what a chart server serves.
type Charts struct {
	// Archives are the paths of packaged charts, read once when the server starts.
	Archives []string
	// Index is an index.yaml for a repository to serve. Each archive is added to it, replacing any entry with the same name and version.
	Index []byte
	// Username and Password, if set, are required of every request by basic authentication.
	Username, Password string
}

// ChartServer is a chart repository or an OCI registry on loopback, over plain HTTP.
type ChartServer struct {
	// URL is the value for a hub's repository: http://127.0.0.1:port, or oci://127.0.0.1:port/charts.
	URL string
	// Host is 127.0.0.1:port.
	Host string

	charts Charts
	server *httptest.Server

	mu       sync.Mutex
	requests map[string]int
}

type chartArchive struct {
	metadata *chart.Metadata
	content  []byte
}

// Requests counts the requests so far for a path, such as /index.yaml, whether or not they succeeded.
func (s *ChartServer) Requests(path string) int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.requests[path]
}

// Close stops the server.
func (s *ChartServer) Close() {
	s.server.Close()
}

// serveCharts starts a server that counts the requests and checks their credentials.
func serveCharts(charts Charts, next http.Handler) *ChartServer {
	s := &ChartServer{charts: charts, requests: map[string]int{}}
	s.server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		s.mu.Lock()
		s.requests[r.URL.Path]++
		s.mu.Unlock()
		if username, password, _ := r.BasicAuth(); charts.Username != "" && (username != charts.Username || password != charts.Password) {
			w.Header().Set("WWW-Authenticate", `Basic realm="sandbox"`)
			http.Error(w, "wrong or missing credentials", http.StatusUnauthorized)
			return
		}
		next.ServeHTTP(w, r)
	}))
	s.URL, s.Host = s.server.URL, s.server.Listener.Addr().String()
	return s
}

func readArchives(paths []string) ([]chartArchive, error) {
	var archives []chartArchive
	for _, path := range paths {
		content, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		loaded, err := loader.LoadArchive(bytes.NewReader(content))
		if err != nil {
			return nil, fmt.Errorf("%s is not a packaged chart: %w", path, err)
		}
		archives = append(archives, chartArchive{metadata: loaded.Metadata, content: content})
	}
	return archives, nil
}
