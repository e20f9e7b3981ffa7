package scheduler

import (
	"context"

	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/addon"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/clusterscope"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube/workloads"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/problem"
)

// Image returns the image to run on this cluster. It returns an error if the version cannot run there.
func Image(ctx context.Context, client *kube.Client, spec Spec) (string, error) {
	server, err := client.ServerVersion(ctx)
	if err != nil {
		return "", err
	}
	tag, err := TagFor(spec.Version, server)
	if err == nil && spec.ImageRepository == DefaultImageRepository {
		err = checkPublished(tag)
	}
	return spec.ImageRepository + ":" + tag, err
}

// Apply creates or updates the scheduler, waits until it is ready, and returns its image.
func Apply(ctx context.Context, scope *clusterscope.Scope, spec Spec, owner kube.Owner, createNamespace bool) (image string, warnings []*problem.Problem, err error) {
	if image, err = Image(ctx, scope.Client, spec); err != nil {
		return "", nil, err
	}
	config, err := spec.configuration()
	if err != nil {
		return "", nil, err
	}
	warnings, err = spec.objects(image, config, owner).Apply(ctx, scope, Configuration(scope.Client, spec), createNamespace)
	return image, warnings, err
}

// Delete removes the owner's scheduler. New pods that ask for this scheduler stay pending afterwards, so an owner
// that did not make it keeps it while it is in use.
func Delete(ctx context.Context, scope *clusterscope.Scope, workload workloads.Workload, owner kube.Owner) error {
	return Spec{Spec: addon.Named(workload)}.objects("", "", owner).Delete(ctx, scope, func(ctx context.Context) (string, error) {
		return findDependent(ctx, scope.Client, workload.Name)
	})
}
