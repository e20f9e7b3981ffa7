package main

import (
	"archive/tar"
	"bytes"
	"encoding/pem"
	"io"
	"strings"
	"time"

	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/empty"
	"github.com/google/go-containerregistry/pkg/v1/mutate"
	"github.com/google/go-containerregistry/pkg/v1/tarball"
	"github.com/google/go-containerregistry/pkg/v1/types"
	"golang.org/x/crypto/x509roots/fallback/bundle"
)

const (
	programPath = "/headroom-scaler"
	// rootsPath is the first place where Go looks for CA certificates on Linux.
	rootsPath = "/etc/ssl/certs/ca-certificates.crt"
	// user is a number, because the kubelet can check runAsNonRoot only against a number.
	user = "65532:65532"
)

// epoch is the date of the image and of its files, so that the digest depends only on their content.
var epoch = time.Unix(0, 0).UTC()

// newImage returns an image that holds only the program and the CA certificates that it needs to fetch calendars.
func newImage(program []byte, architecture, version string) (v1.Image, error) {
	image, err := mutate.ConfigFile(mutate.MediaType(empty.Image, types.OCIManifestSchema1), &v1.ConfigFile{
		OS: "linux", Architecture: architecture, Created: v1.Time{Time: epoch}, RootFS: v1.RootFS{Type: "layers"},
		Config: v1.Config{
			Entrypoint: []string{programPath},
			User:       user,
			Labels: map[string]string{
				"org.opencontainers.image.title":    "headroom-scaler",
				"org.opencontainers.image.version":  version,
				"org.opencontainers.image.source":   "https://github.com/headroom-tf/terraform-provider-headroom",
				"org.opencontainers.image.licenses": "Apache-2.0",
			},
		},
	})
	if err != nil {
		return nil, err
	}
	roots, err := newLayer(rootsPath, 0o444, caCertificates())
	if err != nil {
		return nil, err
	}
	scaler, err := newLayer(programPath, 0o555, program)
	if err != nil {
		return nil, err
	}
	return mutate.AppendLayers(mutate.ConfigMediaType(image, types.OCIConfigJSON), roots, scaler)
}

// caCertificates returns Mozilla's root certificates as PEM, in the version that go.mod pins. It leaves out the roots that
// Mozilla trusts only for certificates issued before some date, since PEM cannot say that.
func caCertificates() (text []byte) {
	for root := range bundle.Roots() {
		if root.Constraint == nil {
			text = append(text, pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: root.Certificate})...)
		}
	}
	return text
}

// newLayer returns a layer with one file and the folders above it, all owned by root.
func newLayer(path string, mode int64, content []byte) (v1.Layer, error) {
	var archive bytes.Buffer
	files := tar.NewWriter(&archive)
	path = strings.TrimPrefix(path, "/")
	for i, character := range path {
		if character != '/' {
			continue
		}
		if err := files.WriteHeader(&tar.Header{Typeflag: tar.TypeDir, Name: path[:i+1], Mode: 0o755, ModTime: epoch}); err != nil {
			return nil, err
		}
	}
	if err := files.WriteHeader(&tar.Header{Typeflag: tar.TypeReg, Name: path, Mode: mode, Size: int64(len(content)), ModTime: epoch}); err != nil {
		return nil, err
	}
	if _, err := files.Write(content); err != nil {
		return nil, err
	}
	if err := files.Close(); err != nil {
		return nil, err
	}
	open := func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(archive.Bytes())), nil }
	return tarball.LayerFromOpener(open, tarball.WithMediaType(types.OCILayer), tarball.WithCompressedCaching)
}

// newIndex returns the index from which a node picks the image for its own processor.
func newIndex(images []v1.Image) (v1.ImageIndex, error) {
	index := mutate.IndexMediaType(empty.Index, types.OCIImageIndex)
	for _, image := range images {
		config, err := image.ConfigFile()
		if err != nil {
			return nil, err
		}
		index = mutate.AppendManifests(index, mutate.IndexAddendum{Add: image, Descriptor: v1.Descriptor{Platform: config.Platform()}})
	}
	return index, nil
}
