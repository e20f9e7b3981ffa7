package charts_test

import (
	"archive/tar"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/sandbox"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/charts"
)

// repository serves one chart, and lets the handler answer each download of it. n counts the downloads from 1.
func repository(t *testing.T, download func(w http.ResponseWriter, archive []byte, n int32)) charts.Source {
	path, err := sandbox.WriteChart(t.TempDir(), "4.4.0")
	must(t, err)
	archive, err := os.ReadFile(path)
	must(t, err)
	var downloads atomic.Int32
	return serve(t, func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/index.yaml" {
			_, _ = fmt.Fprintf(w, "entries: {jupyterhub: [{version: 4.4.0, urls: [chart.tgz], digest: '%x'}]}", sha256.Sum256(archive))
			return
		}
		download(w, archive, downloads.Add(1))
	})
}

func serve(t *testing.T, handler http.HandlerFunc) charts.Source {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return charts.Source{Repository: server.URL, Name: "jupyterhub", Version: "4.4.0"}
}

func refused(t *testing.T, store *charts.Store, source charts.Source, phrase string) {
	t.Helper()
	if _, err := store.Get(t.Context(), source); err == nil || !strings.Contains(err.Error(), phrase) {
		t.Errorf("the error is %v, which does not say %q", err, phrase)
	}
}

func TestDownloadIsRetriedAfterServerErrorsAndTruncatedResponses(t *testing.T) {
	source := repository(t, func(w http.ResponseWriter, archive []byte, n int32) {
		w.Header().Set("Content-Length", fmt.Sprint(len(archive)))
		switch n {
		case 1:
			w.WriteHeader(http.StatusServiceUnavailable)
		case 2:
			_, _ = w.Write(archive[:len(archive)/2])
		default:
			_, _ = w.Write(archive)
		}
	})
	chart, err := new(charts.Store).Get(t.Context(), source)
	must(t, err)
	if chart.Version != "4.4.0" {
		t.Errorf("the version is %q", chart.Version)
	}
}

func TestTruncatedArchiveIsNeverCached(t *testing.T) {
	source := repository(t, func(w http.ResponseWriter, archive []byte, n int32) {
		if n == 1 {
			archive = archive[:len(archive)/2]
		}
		_, _ = w.Write(archive)
	})
	store := new(charts.Store)
	refused(t, store, source, "but the index lists")
	_, err := store.Get(t.Context(), source)
	must(t, err)
}

type zeros struct{}

func (zeros) Read(into []byte) (int, error) { clear(into); return len(into), nil }

func TestEndlessIndexAndArchiveAreRefusedAtTheirLimits(t *testing.T) {
	refused(t, new(charts.Store), serve(t, func(w http.ResponseWriter, _ *http.Request) { _, _ = io.Copy(w, zeros{}) }), "limit of 64 MiB")
	refused(t, new(charts.Store), repository(t, func(w http.ResponseWriter, _ []byte, _ int32) { _, _ = io.Copy(w, zeros{}) }), "limit of 16 MiB")
}

func TestArchiveThatUnpacksPastHelmsLimitIsRefused(t *testing.T) {
	path := filepath.Join(t.TempDir(), "large.tgz")
	file, err := os.Create(path)
	must(t, err)
	compressed := gzip.NewWriter(file)
	packed := tar.NewWriter(compressed)
	const size = 6 << 20
	must(t, packed.WriteHeader(&tar.Header{Name: "large/values.yaml", Size: size}))
	_, err = io.CopyN(packed, zeros{}, size)
	must(t, errors.Join(err, packed.Close(), compressed.Close(), file.Close()))
	refused(t, new(charts.Store), charts.Source{Path: path}, "larger than the maximum")
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
