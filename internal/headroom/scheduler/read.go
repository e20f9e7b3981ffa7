package scheduler

import (
	"context"
	"fmt"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/addon"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/clusterscope"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube/workloads"
)

// Live is the current state of a scheduler in the cluster.
type Live struct {
	workloads.Live[Spec]
	Image string
	// ServerTag is the image tag that matches the API server.
	ServerTag string
}

// Read returns the scheduler's current state, or nil if neither its Deployment nor its role bindings exist.
// applied and image are the spec and the image that were last written. applied is nil during an import.
func Read(ctx context.Context, scope *clusterscope.Scope, workload workloads.Workload, applied *Spec, image string) (*Live, error) {
	defer scope.Client.ClearDeadLease(ctx, workload.Namespace, workload.LeaseName())()
	deployment, err := workloads.Get(ctx, scope.Client, workload)
	if err != nil {
		return nil, err
	}
	if deployment == nil {
		drift, err := Spec{Spec: addon.Named(workload)}.objects("", "", kube.Owner{}).Remains(ctx, scope)
		if drift == nil {
			return nil, err
		}
		return &Live{Live: workloads.Live[Spec]{Drift: drift}}, nil
	}
	owner := kube.Owner{Instance: deployment.Labels[kube.InstanceLabel]}
	var appliedPods *addon.Spec
	if applied != nil {
		appliedPods = &applied.Spec
		deployment = workloads.WithoutAdmissionChanges(ctx, scope.Client, applied.deployment(image, "", owner), deployment)
	}
	live := &Live{Live: workloads.Live[Spec]{Spec: specOf(deployment), Labels: deployment.Labels}, Image: deployment.Spec.Template.Spec.Containers[0].Image}
	server, err := scope.Client.ServerVersion(ctx)
	if err != nil {
		return nil, err
	}
	if live.ServerTag, err = TagFor("", server); err != nil {
		return nil, err
	}
	if live.Spec.Strategy, err = readStrategy(ctx, scope.Client, *live.Spec); err != nil {
		return nil, err
	}
	expected := *live.Spec
	expected.Spec = addon.Expected(expected.Spec, appliedPods)
	config, err := expected.configuration()
	if err != nil {
		return nil, err
	}
	live.Drift, err = expected.objects(live.Image, config, owner).Drift(ctx, scope, deployment)
	return live, err
}

// readStrategy returns the strategy in the scheduler's configuration file, or an empty string if the file is missing.
func readStrategy(ctx context.Context, client *kube.Client, spec Spec) (string, error) {
	file, err := kube.NilIfNotFound(client.CoreV1().ConfigMaps(spec.Namespace).Get(ctx, spec.objectName(), metav1.GetOptions{}))
	if err != nil {
		return "", fmt.Errorf("reading the configuration of %s: %w", Workload(spec.Namespace, spec.Name), err)
	}
	if file == nil {
		return "", nil
	}
	return strategyIn(file.Data[configFile]), nil
}
