package main

import (
	"archive/tar"
	"bytes"
	"context"
	"crypto/x509"
	"debug/elf"
	"errors"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-containerregistry/pkg/authn"
	"github.com/google/go-containerregistry/pkg/name"
	"github.com/google/go-containerregistry/pkg/registry"
	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/mutate"
	"github.com/google/go-containerregistry/pkg/v1/remote"
	"github.com/google/go-containerregistry/pkg/v1/validate"

	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/sandbox/child"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// login is a keychain with one user name for every registry.
type login string

func (l login) Resolve(authn.Resource) (authn.Authenticator, error) {
	return &authn.Basic{Username: string(l), Password: "password"}, nil
}

// toLoopback returns a publication of stand-in programs to a new registry. If owner is set, the registry serves nobody else.
func toLoopback(t *testing.T, owner string) publication {
	images := registry.New(registry.Logger(log.New(io.Discard, "", 0)))
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if username, _, _ := r.BasicAuth(); owner != "" && username != owner {
			w.Header().Set("WWW-Authenticate", `Basic realm="test"`)
			http.Error(w, "log in", http.StatusUnauthorized)
			return
		}
		images.ServeHTTP(w, r)
	}))
	t.Cleanup(server.Close)
	return publication{
		repository: server.Listener.Addr().String() + "/team/scaler", version: "1.2.3+build",
		architectures: []string{"amd64", "arm64"}, keychain: login(owner),
		compile: func(_ context.Context, architecture string) ([]byte, error) {
			return []byte("for " + architecture), nil
		},
	}
}

type file struct {
	mode    os.FileMode
	content []byte
}

// pull returns what a node with the architecture would get: the image's settings, and its files by path.
func pull(t *testing.T, reference, architecture string) (v1.Config, map[string]file) {
	t.Helper()
	image := must(remote.Image(must(name.NewDigest(reference)), remote.WithPlatform(v1.Platform{OS: "linux", Architecture: architecture})))
	layers := mutate.Extract(image)
	defer func() { _ = layers.Close() }()
	files := map[string]file{}
	for archive := tar.NewReader(layers); ; {
		header, err := archive.Next()
		if errors.Is(err, io.EOF) {
			return must(image.ConfigFile()).Config, files
		} else if err != nil {
			t.Fatal(err)
		}
		files[filepath.Join("/", header.Name)] = file{header.FileInfo().Mode(), must(io.ReadAll(archive))}
	}
}

func TestEachArchitecturePullsItsOwnProgram(t *testing.T) {
	p := toLoopback(t, "")
	reference := must(p.publish(t.Context()))
	tagged := must(remote.Index(must(name.NewTag(p.repository + ":1.2.3_build"))))
	if want := p.repository + "@" + must(tagged.Digest()).String(); reference != want {
		t.Errorf("the reference is %s, but the version's tag leads to %s", reference, want)
	}
	if err := validate.Index(tagged); err != nil {
		t.Error(err)
	}
	for _, architecture := range p.architectures {
		config, files := pull(t, reference, architecture)
		if got := string(files[config.Entrypoint[0]].content); got != "for "+architecture {
			t.Errorf("%s runs the program %q", architecture, got)
		}
		if config.User != "65532:65532" {
			t.Errorf("the user is %q", config.User)
		}
		for path, f := range files {
			if f.mode&0o006 != 0o004 {
				t.Errorf("%s has the mode %s, but the user must be able to read it and not to write it", path, f.mode)
			}
		}
		if !x509.NewCertPool().AppendCertsFromPEM(files["/etc/ssl/certs/ca-certificates.crt"].content) {
			t.Error("the image has no CA certificates")
		}
	}
}

func TestTheDigestDependsOnlyOnTheContent(t *testing.T) {
	digest := func(p publication) string { return must(name.NewDigest(must(p.publish(t.Context())))).DigestStr() }
	first, changed := digest(toLoopback(t, "")), toLoopback(t, "")
	if second := digest(toLoopback(t, "")); first != second {
		t.Errorf("the same programs gave %s and %s", first, second)
	}
	changed.compile = func(context.Context, string) ([]byte, error) { return []byte("another program"), nil }
	if digest(changed) == first {
		t.Error("another program gave the same digest")
	}
}

func TestAReleaseRefusesAnImageThatNeedsALogin(t *testing.T) {
	private, public := toLoopback(t, "owner"), toLoopback(t, "")
	must(private.publish(t.Context()))
	private.mustBePublic, public.mustBePublic = true, true
	must(public.publish(t.Context()))
	if _, err := private.publish(t.Context()); err == nil || !strings.Contains(err.Error(), "Make the repository public") {
		t.Errorf("got the error %v", err)
	}
}

func TestABadRepositoryIsRefused(t *testing.T) {
	for _, repository := range []string{"", "scaler", "team/scaler", "http://127.0.0.1/scaler", "127.0.0.1/Scaler", "127.0.0.1/scaler:v1"} {
		if _, err := (publication{repository: repository, version: "1.2.3"}).tag(); err == nil || !strings.HasPrefix(err.Error(), "REPOSITORY is") {
			t.Errorf("%q gave the error %v", repository, err)
		}
	}
}

func TestTheScalerRunsFromThePulledLayers(t *testing.T) {
	if testing.Short() || runtime.GOOS != "linux" {
		t.Skip("this test links the scaler, which is too slow for -short, and runs it, which needs Linux")
	}
	p := toLoopback(t, "")
	p.architectures = []string{runtime.GOARCH}
	// The settings of reproducibleBuild would compile every dependency again, which takes minutes.
	p.compile = func(ctx context.Context, architecture string) ([]byte, error) {
		return build{}.compile(ctx, architecture, p.version)
	}
	config, files := pull(t, must(p.publish(t.Context())), runtime.GOARCH)
	program := files[config.Entrypoint[0]]

	if slices.ContainsFunc(must(elf.NewFile(bytes.NewReader(program.content))).Progs, func(part *elf.Prog) bool { return part.Type == elf.PT_INTERP }) {
		t.Error("the program needs a dynamic loader, which the image does not have")
	}
	path := filepath.Join(t.TempDir(), "scaler")
	if err := os.WriteFile(path, program.content, program.mode); err != nil {
		t.Fatal(err)
	}
	var usage bytes.Buffer
	cmd := child.Command(t.Context(), path, "--help")
	cmd.Env, cmd.Stdout, cmd.Stderr = []string{}, &usage, &usage
	if err := child.Run(cmd); err != nil || !strings.Contains(usage.String(), "metrics-address") {
		t.Errorf("the program ended with %v, and printed:\n%s", err, &usage)
	}
}
