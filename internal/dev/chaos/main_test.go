package chaos

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"sync"
	"testing"

	corev1 "k8s.io/api/core/v1"

	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/sandbox"
	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/sandbox/workspace"
)

const (
	oldChart = "3.3.8"
	newChart = "4.4.0"
)

// All tests share these. They are not set in short mode. A test that stops the API server must start its own cluster.
var (
	cluster    *sandbox.Cluster
	repository *sandbox.ChartServer
	archives   = map[string]string{} // the stand-in chart, by version
)

func TestMain(m *testing.M) {
	flag.Parse()
	if testing.Short() {
		// Start nothing. Each test skips itself when it asks for a fixture.
		os.Exit(m.Run())
	}
	if err := runTests(m); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func runTests(m *testing.M) (err error) {
	// These tests mostly wait for a Lease to expire or an outage to end, so far more can run at once than there are cores.
	if err := flag.Set("test.parallel", "32"); err != nil {
		return err
	}
	dir, err := os.MkdirTemp("", "headroom-chaos-")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, workspace.Cleanup(), os.RemoveAll(dir)) }()
	for _, version := range []string{oldChart, newChart} {
		if archives[version], err = sandbox.WriteChart(dir, version); err != nil {
			return err
		}
	}
	if repository, err = sandbox.ServeRepository(sandbox.Charts{Archives: []string{archives[oldChart], archives[newChart]}}); err != nil {
		return err
	}
	defer repository.Close()

	var building sync.WaitGroup
	var buildErr error
	building.Go(func() { _, buildErr = workspace.New(context.Background(), workspace.Options{}) })
	cluster, err = startCluster(sandbox.Options{})
	building.Wait()
	if err != nil {
		return err
	}
	defer cluster.Stop()
	defer func() {
		if withKarpenter != nil {
			withKarpenter.Stop()
		}
	}()
	if buildErr == nil {
		if code := m.Run(); code != 0 {
			return errors.New("tests failed")
		}
	}
	return buildErr
}

// bufferCluster starts a second cluster on first use, so that Karpenter need not follow the pods of every other test.
var (
	withKarpenter *sandbox.Cluster
	bufferCluster = sync.OnceValues(func() (_ *sandbox.Cluster, err error) {
		withKarpenter, err = startCluster(sandbox.Options{Autoscaler: true, Buffers: true})
		return withKarpenter, err
	})
)

func startCluster(options sandbox.Options) (*sandbox.Cluster, error) {
	ctx := context.Background()
	options.Frugal = true
	started, err := sandbox.Start(ctx, options)
	if err != nil {
		return nil, err
	}
	for _, zone := range []string{"a", "b", "c"} {
		node := sandbox.Node{Name: zone, Labels: map[string]string{corev1.LabelTopologyZone: zone}, CPU: "1000", Memory: "4Ti", Pods: 2000}
		if err := started.AddNode(ctx, node); err != nil {
			started.Stop()
			return nil, err
		}
	}
	return started, nil
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
