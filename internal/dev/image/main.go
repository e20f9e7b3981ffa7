// Command image builds the scaler's image without Docker, pushes it, and prints its reference by digest.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"strings"

	"github.com/google/go-containerregistry/pkg/authn"
	"github.com/google/go-containerregistry/pkg/authn/github"
	"github.com/google/go-containerregistry/pkg/name"
	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/remote"
)

// A publication says which image to build and where to push it.
type publication struct {
	repository, version string
	architectures       []string
	// mustBePublic fails the publication if the image cannot be pulled without a login.
	mustBePublic bool
	keychain     authn.Keychain
	compile      func(ctx context.Context, architecture string) ([]byte, error)
}

func main() {
	p := publication{keychain: authn.NewMultiKeychain(authn.DefaultKeychain, github.Keychain)}
	flag.StringVar(&p.repository, "repository", "", "where to push, such as registry.example.org/headroom-scaler")
	flag.StringVar(&p.version, "version", "dev", "the scaler's version, which is also the image's tag")
	flag.BoolVar(&p.mustBePublic, "public", false, "fail if the image cannot be pulled without a login")
	architectures := flag.String("architectures", "amd64,arm64", "the processors to build for")
	flag.Parse()
	p.architectures = strings.Split(*architectures, ",")
	p.compile = func(ctx context.Context, architecture string) ([]byte, error) {
		fmt.Fprintf(os.Stderr, "==> Compiling the scaler for linux/%s\n", architecture)
		return reproducibleBuild.compile(ctx, architecture, p.version)
	}

	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	reference, err := p.publish(ctx)
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "Error:", err)
		os.Exit(1)
	}
	fmt.Println(reference)
}

// publish builds and pushes the image, and returns its reference by digest.
func (p publication) publish(ctx context.Context) (string, error) {
	tag, err := p.tag()
	if err != nil {
		return "", err
	}
	var images []v1.Image
	for _, architecture := range p.architectures {
		program, err := p.compile(ctx, architecture)
		if err != nil {
			return "", err
		}
		image, err := newImage(program, architecture, p.version)
		if err != nil {
			return "", err
		}
		images = append(images, image)
	}
	index, err := newIndex(images)
	if err != nil {
		return "", err
	}
	digest, err := index.Digest()
	if err != nil {
		return "", err
	}
	if err := remote.WriteIndex(tag, index, remote.WithContext(ctx), remote.WithAuthFromKeychain(p.keychain)); err != nil {
		return "", fmt.Errorf("pushing %s: %w\nA login is read from Docker's config.json or Podman's auth.json", tag, err)
	}
	reference := tag.Digest(digest.String())
	if p.mustBePublic {
		if _, err := remote.Head(reference, remote.WithContext(ctx)); err != nil {
			return "", fmt.Errorf("%s was pushed, but cannot be pulled without a login: %w\nMake the repository public, and run this again", reference, err)
		}
	}
	return reference.String(), nil
}

// tag checks the repository and the version before any time is spent on compiling.
func (p publication) tag() (name.Tag, error) {
	const example = "as in: make image REPOSITORY=registry.example.org/headroom-scaler"
	if p.repository == "" {
		return name.Tag{}, errors.New("REPOSITORY is not set. Say where to push, " + example)
	}
	if strings.Contains(p.repository, "://") {
		return name.Tag{}, fmt.Errorf("REPOSITORY is %q, which is a URL. Leave out the scheme, %s", p.repository, example)
	}
	// Strict validation refuses a name without a registry, which would otherwise go to Docker Hub.
	if _, err := name.NewRepository(p.repository, name.StrictValidation); err != nil {
		return name.Tag{}, fmt.Errorf("REPOSITORY is %q: %w. Give a registry and a path in lower case, with no tag, %s", p.repository, err, example)
	}
	// A version may have a plus, and a tag may not.
	tag, err := name.NewTag(p.repository+":"+strings.ReplaceAll(p.version, "+", "_"), name.StrictValidation)
	if err != nil {
		return name.Tag{}, fmt.Errorf("VERSION is %q, which cannot be a tag: %w", p.version, err)
	}
	return tag, nil
}
