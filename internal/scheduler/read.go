package scheduler

import (
	"context"
	"fmt"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/headroom-tf/terraform-provider-headroom/internal/clusterscope"
	"github.com/headroom-tf/terraform-provider-headroom/internal/kube"
)

// Live is a scheduler as the cluster has it.
type Live struct {
	// Spec is nil if the Deployment is gone but its rights remain.
	Spec   *Spec
	Image  string
	Labels map[string]string
	// ServerTag is the image tag that matches the API server.
	ServerTag string
	// Drift says what is amiss beyond what Spec shows.
	Drift []string
}

// Read returns nil if nothing of the scheduler exists.
func Read(ctx context.Context, scope *clusterscope.Scope, workload kube.Workload) (*Live, error) {
	deployment, err := scope.Deployment(ctx, workload)
	if err != nil {
		return nil, err
	}
	if deployment == nil {
		spec := Spec{Namespace: workload.Namespace, Name: workload.Name}
		held, err := scope.Held(ctx, spec.holder(), kube.RefOf(spec.bindings()[0]).GroupKind)
		if len(held) == 0 {
			return nil, err
		}
		return &Live{Drift: []string{workload.Ref().String() + " is missing"}}, nil
	}
	live := &Live{Spec: specOf(deployment), Image: deployment.Spec.Template.Spec.Containers[0].Image, Labels: deployment.Labels}
	server, err := scope.ServerVersion(ctx)
	if err != nil {
		return nil, err
	}
	if live.ServerTag, err = TagFor("", server); err != nil {
		return nil, err
	}
	file, err := kube.Found(scope.CoreV1().ConfigMaps(workload.Namespace).Get(ctx, live.Spec.objectName(), metav1.GetOptions{}))
	if err != nil {
		return nil, fmt.Errorf("reading the configuration of %s: %w", workload, err)
	}
	if file != nil {
		live.Spec.Strategy = strategyIn(file.Data[configFile])
	}
	live.Drift, err = drift(ctx, scope, *live.Spec, live.Image, kube.Owner{Instance: deployment.Labels[kube.InstanceLabel]})
	return live, err
}

func drift(ctx context.Context, scope *clusterscope.Scope, spec Spec, image string, owner kube.Owner) ([]string, error) {
	config, err := spec.configuration()
	if err != nil {
		return nil, err
	}
	deployment := kube.Manifest(spec.deployment(image, config, owner))
	found, err := scope.Drift(ctx, append(spec.support(config, owner), deployment))
	if err != nil {
		return nil, err
	}
	shared, err := scope.SharedDrift(ctx, spec.holder(), spec.bindings())
	return append(found, shared...), err
}
