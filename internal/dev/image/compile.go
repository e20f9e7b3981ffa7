package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/sandbox/child"
)

const scalerPackage = "github.com/headroom-tf/terraform-provider-headroom/internal/cmd/headroom-scaler"

// A build holds extra settings for the Go compiler.
type build struct{ flags, environment []string }

// reproducibleBuild gives the same bytes for the same source and Go release, whatever the folder and the user's settings.
// GOFLAGS is replaced and not emptied, since Go would then take it from the user's go env file.
var reproducibleBuild = build{
	flags:       []string{"-trimpath"},
	environment: []string{"GOFLAGS=-buildvcs=false", "GOAMD64=v1", "GOARM64=v8.0", "GOEXPERIMENT=", "GOFIPS140=off", "GOWORK=off"},
}

// compile returns the scaler as a static program for Linux.
func (b build) compile(ctx context.Context, architecture, version string) (_ []byte, err error) {
	dir, err := os.MkdirTemp("", "headroom-image-")
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(dir)) }()

	program := filepath.Join(dir, "scaler")
	cmd := child.Command(ctx, "go", slices.Concat([]string{"build"}, b.flags,
		[]string{"-ldflags=-s -w -buildid= -X main.version=" + version, "-o", program, scalerPackage})...)
	cmd.Env = slices.Concat(os.Environ(), b.environment, []string{"CGO_ENABLED=0", "GOOS=linux", "GOARCH=" + architecture})
	if _, err := child.Output(cmd); err != nil {
		return nil, fmt.Errorf("compiling the scaler for linux/%s: %w", architecture, err)
	}
	return os.ReadFile(program)
}
