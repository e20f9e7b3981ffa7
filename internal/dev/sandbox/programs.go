package sandbox

import (
	"context"
	"path/filepath"

	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/sandbox/tools"
)

// programs holds the paths of the executables that a cluster runs.
type programs struct {
	etcd, apiServer, controllerManager, scheduler, kwok, karpenter, clusterAutoscaler string
}

func installPrograms(ctx context.Context, options Options) (programs, error) {
	if options.Progress != nil {
		ctx = tools.WithProgress(ctx, options.Progress)
	}
	dir, err := tools.Kubernetes(ctx, options.Kubernetes)
	if err != nil {
		return programs{}, err
	}
	p := programs{
		apiServer:         filepath.Join(dir, "kube-apiserver"),
		controllerManager: filepath.Join(dir, "kube-controller-manager"),
		scheduler:         filepath.Join(dir, "kube-scheduler"),
	}
	if p.etcd, err = tools.Etcd(ctx); err != nil {
		return programs{}, err
	}
	if p.kwok, err = tools.Kwok(ctx); err != nil {
		return programs{}, err
	}
	switch {
	case options.Autoscaler && options.ClusterAutoscaler != nil:
		p.clusterAutoscaler, err = clusterAutoscalerProgram()
	case options.Autoscaler:
		p.karpenter, err = tools.Karpenter(ctx)
	}
	return p, err
}
