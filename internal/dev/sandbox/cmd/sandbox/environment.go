package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"time"

	"helm.sh/helm/v3/pkg/chart/loader"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/sandbox"
	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/sandbox/workspace"
)

const (
	nodeBoot       = 10 * time.Second
	imagePull      = 10 * time.Second
	standInVersion = "4.4.0"
	coreNode       = "core"
)

// environment is an autoscaling cluster with one core node, and a repository that serves the chart.
type environment struct {
	dir          string // for temporary files
	cluster      *sandbox.Cluster
	repository   *sandbox.ChartServer
	chartVersion string
	chartOrigin  string
}

func (env *environment) start(ctx context.Context, archive string) (err error) {
	if env.dir, err = os.MkdirTemp("", "headroom-"); err != nil {
		return err
	}
	if err := env.serveChart(archive); err != nil {
		return err
	}
	env.cluster, err = sandbox.Start(ctx, sandbox.Options{Autoscaler: true, NodeBoot: nodeBoot, ImagePull: imagePull, Progress: os.Stdout})
	if err != nil {
		return err
	}
	env.cluster.RunSchedulers(ctx)
	fmt.Println("Building the scaler")
	if _, err := env.cluster.RunScalers(ctx, metav1.NamespaceAll); err != nil {
		return err
	}
	return env.cluster.AddNode(ctx, sandbox.Node{Name: coreNode, Labels: map[string]string{sandbox.PurposeLabel: "core"}})
}

func (env *environment) serveChart(archive string) (err error) {
	env.chartOrigin = "from " + archive
	if archive == "" {
		env.chartOrigin = "(the sandbox's small stand-in, not the real chart)"
		if archive, err = sandbox.WriteChart(env.dir, standInVersion); err != nil {
			return err
		}
	}
	chart, err := loader.LoadFile(archive)
	if err != nil {
		return fmt.Errorf("reading chart %s: %w", archive, err)
	}
	if chart.Name() != "jupyterhub" {
		return fmt.Errorf("%s holds the chart %q, not jupyterhub", archive, chart.Name())
	}
	env.chartVersion = chart.Metadata.Version
	env.repository, err = sandbox.ServeRepository(sandbox.Charts{Archives: []string{archive}})
	return err
}

func (env *environment) describe() {
	fmt.Printf(`
Chart:      jupyterhub %s %s
Real:       etcd, the Kubernetes %s control plane and schedulers, Karpenter, the scaler
Simulated:  nodes (%s to boot, %s to pull a large image), volumes and load balancers; no container runs

`, env.chartVersion, env.chartOrigin, env.cluster.Version, nodeBoot, imagePull)
}

// remove stops and deletes whatever start created, even if start failed partway.
func (env *environment) remove() error {
	if env.cluster != nil {
		env.cluster.Stop()
	}
	if env.repository != nil {
		env.repository.Close()
	}
	return errors.Join(workspace.Cleanup(), os.RemoveAll(env.dir))
}
