package workspace

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"runtime"
	"sync"

	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/sandbox/child"
	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/sandbox/tools"
)

// ProviderVersion is the version under which the mirror offers the provider.
const ProviderVersion = "0.1.0"

// shared holds the resources that all the workspaces of this process use.
type shared struct {
	dir           string           // holds the built programs, and every workspace
	blockingProxy *httptest.Server // an HTTP proxy that refuses every request; Go programs bypass it only for loopback
}

var process struct {
	sync.Mutex
	shared *shared
}

// Cleanup deletes the built programs and every workspace. Call it before the process ends.
func Cleanup() error {
	process.Lock()
	defer process.Unlock()
	s := process.shared
	if s == nil {
		return nil
	}
	process.shared = nil
	s.blockingProxy.Close()
	return os.RemoveAll(s.dir)
}

// sharedOnce returns the shared resources, with the provider built.
func sharedOnce(ctx context.Context) (*shared, error) {
	return sharedWith(ctx, providerFile, ".")
}

// ScalerProgram returns the path of the scaler as built from this checkout. It has the race detector if this process has.
// The first call in a process builds it; see Cleanup.
func ScalerProgram(ctx context.Context) (string, error) {
	const file = "headroom-scaler"
	s, err := sharedWith(ctx, file, fmt.Sprint("-race=", raceDetector), "./internal/cmd/headroom-scaler")
	if err != nil {
		return "", err
	}
	return filepath.Join(s.dir, file), nil
}

// sharedWith returns the shared resources. Unless their folder already has the file, it builds it with these arguments of go build.
func sharedWith(ctx context.Context, file string, buildArgs ...string) (*shared, error) {
	process.Lock()
	defer process.Unlock()
	if process.shared == nil {
		dir, err := os.MkdirTemp("", "headroom-tf-")
		if err != nil {
			return nil, err
		}
		process.shared = &shared{dir: dir, blockingProxy: httptest.NewServer(http.HandlerFunc(refuse))}
	}
	s := process.shared
	program := filepath.Join(s.dir, file)
	if _, err := os.Stat(program); err == nil {
		return s, nil
	}
	if err := s.build(ctx, program, buildArgs); err != nil {
		return nil, fmt.Errorf("building %s: %w", filepath.Base(file), err)
	}
	return s, nil
}

func refuse(w http.ResponseWriter, _ *http.Request) {
	http.Error(w, "a sandbox workspace can connect only to loopback", http.StatusForbidden)
}

const providerFile = "provider/terraform-provider-headroom_v" + ProviderVersion

func (s *shared) provider() string { return filepath.Join(s.dir, providerFile) }

func (s *shared) build(ctx context.Context, program string, args []string) error {
	root, err := tools.RepositoryRoot()
	if err != nil {
		return err
	}
	build := child.Command(ctx, "go", append([]string{"build", "-buildvcs=false", "-ldflags=-s -w", "-o", program}, args...)...)
	build.Dir, build.Env = root, append(os.Environ(), "GOTMPDIR="+s.dir)
	_, err = child.Output(build)
	return err
}

// plugin is a provider that a workspace may use.
type plugin struct {
	source, version string
	dir             string // the folder that holds its executable
}

const platform = runtime.GOOS + "_" + runtime.GOARCH

func (s *shared) plugins(ctx context.Context, options Options) ([]plugin, error) {
	plugins := []plugin{{"headroom-tf/headroom", ProviderVersion, filepath.Dir(s.provider())}}
	if !options.Peers {
		return plugins, nil
	}
	for name, version := range map[string]string{
		"helm":       cmp.Or(options.HelmProvider, tools.HelmProviderVersion),
		"kubernetes": tools.KubernetesProviderVersion,
	} {
		dir, err := tools.Peer(ctx, name, version)
		if err != nil {
			return nil, err
		}
		plugins = append(plugins, plugin{"hashicorp/" + name, version, dir})
	}
	return plugins, nil
}
