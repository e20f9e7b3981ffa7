package scheduler

import (
	"context"

	appsv1 "k8s.io/api/apps/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube/workloads"
)

// Configuration lets a create tell whether a scheduler that it finds was made with this spec.
func Configuration(client *kube.Client, spec Spec) workloads.Configuration {
	return workloads.Configuration{Digest: kube.Digest(spec), Matches: func(ctx context.Context, object *unstructured.Unstructured) (bool, error) {
		live, err := kube.As[appsv1.Deployment](object)
		if err != nil {
			return false, err
		}
		image, err := Image(ctx, client, spec)
		if err != nil {
			return false, err
		}
		found := specOf(workloads.WithoutAdmissionChanges(ctx, client, spec.deployment(image, "", kube.Owner{}), live))
		if found.Strategy, err = readStrategy(ctx, client, spec); err != nil {
			return false, err
		}
		return spec.matches(*found, image), nil
	}}
}

// matches reports whether the spec, which resolves to this image, equals the one that was read from a Deployment.
func (s Spec) matches(found Spec, image string) bool {
	// A Deployment does not say whether its version was pinned, so one that runs the server's version matches either way.
	if s.Version == "" && found.ImageRepository+":"+found.Version == image {
		found.Version = ""
	}
	return s.Version == found.Version && s.ImageRepository == found.ImageRepository && s.Strategy == found.Strategy && s.Matches(found.Spec)
}
