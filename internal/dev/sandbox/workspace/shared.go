package workspace

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"runtime"
	"sync"

	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/sandbox/tools"
)

// ProviderVersion is the version under which the mirror offers the provider.
const ProviderVersion = "0.3.0"

// shared holds the resources that all the workspaces of this process use.
type shared struct {
	dir           string           // holds the built programs, and every workspace
	blockingProxy *httptest.Server // an HTTP proxy that refuses every request; Go programs bypass it only for loopback
}

var process struct {
	sync.Mutex
	shared *shared
}

// Cleanup deletes the built programs and every workspace. Call it before the process ends. It fails if the provider has reported a data race.
func Cleanup() error {
	process.Lock()
	defer process.Unlock()
	s := process.shared
	if s == nil {
		return nil
	}
	process.shared = nil
	s.blockingProxy.Close()
	return errors.Join(s.races(), os.RemoveAll(s.dir))
}

// raceLog is the prefix of the files to which the provider's race detector writes. Terraform would hide its standard error.
func (s *shared) raceLog() string { return filepath.Join(s.dir, "race") }

func (s *shared) races() error {
	files, err := filepath.Glob(s.raceLog() + ".*")
	for _, file := range files {
		report, readErr := os.ReadFile(file)
		err = errors.Join(err, readErr, fmt.Errorf("the provider has a data race:\n%s", report))
	}
	return err
}

// sharedOnce returns the shared resources, with the provider built.
func sharedOnce(ctx context.Context) (*shared, error) {
	return sharedWith(ctx, providerFile, ".")
}

// ScalerProgram returns the path of the scaler as built from this checkout.
// The first call in a process builds it; see Cleanup.
func ScalerProgram(ctx context.Context) (string, error) {
	const file = "headroom-scaler"
	s, err := sharedWith(ctx, file, "./internal/cmd/headroom-scaler")
	if err != nil {
		return "", err
	}
	return filepath.Join(s.dir, file), nil
}

// sharedWith returns the shared resources. Unless their folder already has the file, it builds it from the source package,
// with the race detector if this process has it.
func sharedWith(ctx context.Context, file, source string) (*shared, error) {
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
	if err := tools.BuildProgram(ctx, source, program, raceDetector); err != nil {
		return nil, fmt.Errorf("building %s: %w", filepath.Base(file), err)
	}
	return s, nil
}

func refuse(w http.ResponseWriter, _ *http.Request) {
	http.Error(w, "a sandbox workspace can connect only to loopback", http.StatusForbidden)
}

const providerFile = "provider/terraform-provider-headroom_v" + ProviderVersion

func (s *shared) provider() string { return filepath.Join(s.dir, providerFile) }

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
