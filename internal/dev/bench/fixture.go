package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/wait"

	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/sandbox"
)

// A fixture is a sandbox cluster with one node large enough for all the hubs, and a repository that serves the chart.
type fixture struct {
	*sandbox.Cluster
	repository       *sandbox.ChartServer
	archive, version string
}

// withFixture starts a fixture, calls use, and stops the fixture. It serves the real chart and the index.yaml next to it
// if they are in $HEADROOM_TEST_CHARTS.
func withFixture(ctx context.Context, version string, options sandbox.Options, use func(*fixture) error) (err error) {
	dir, err := os.MkdirTemp("", "headroom-bench-")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(dir)) }()
	archive, isReal := sandbox.RealChart(version)
	if !isReal {
		fmt.Printf("\nHEADROOM_TEST_CHARTS has no chart %s, so the sandbox's small stand-in takes its place.\n", version)
		if archive, err = sandbox.WriteChart(dir, version); err != nil {
			return err
		}
	}
	index, err := os.ReadFile(filepath.Join(filepath.Dir(archive), "index.yaml"))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	f := &fixture{archive: archive, version: version}
	if f.repository, err = sandbox.ServeRepository(sandbox.Charts{Archives: []string{archive}, Index: index}); err != nil {
		return err
	}
	defer f.repository.Close()
	if f.Cluster, err = sandbox.Start(ctx, options); err != nil {
		return err
	}
	defer f.Stop()
	if err := f.AddNode(ctx, sandbox.Node{Name: "core", CPU: "1000", Memory: "4Ti", Pods: 10000}); err != nil {
		return err
	}
	progress("Chart %s, in a repository with %.1f MB of other entries in its index", version, float64(len(index))/1e6)
	return use(f)
}

func (f *fixture) indexDownloads() int {
	if f.repository == nil {
		return 0
	}
	return f.repository.Requests("/index.yaml")
}

func hubNamespace(number int) string { return fmt.Sprintf("hub-%d", number) }

// clear removes the hubs' namespaces and volumes, so that the next measurement starts with an empty and idle cluster.
func (f *fixture) clear(ctx context.Context, count int) error {
	core := f.Client.CoreV1()
	for number := range count {
		if err := core.Namespaces().Delete(ctx, hubNamespace(number), metav1.DeleteOptions{}); err != nil {
			return err
		}
	}
	return wait.PollUntilContextTimeout(ctx, 500*time.Millisecond, 20*time.Minute, true, func(ctx context.Context) (bool, error) {
		terminating, err := core.Namespaces().List(ctx, metav1.ListOptions{FieldSelector: "status.phase=" + string(corev1.NamespaceTerminating), Limit: 1})
		if err != nil || len(terminating.Items) > 0 {
			return false, err
		}
		volumes, err := core.PersistentVolumes().List(ctx, metav1.ListOptions{Limit: 1})
		return err == nil && len(volumes.Items) == 0, err
	})
}
