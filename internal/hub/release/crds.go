package release

import (
	"context"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/await"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/helm"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/manifest"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/problem"
)

// installCRDs treats the definitions in a chart's crds folders as Helm does: it creates those that are missing, and never changes the others.
func (r Release) installCRDs(ctx context.Context, chart helm.Chart) (createdAny bool, err error) {
	definitions, err := chart.CRDs()
	if err != nil {
		return false, err
	}
	created, err := r.Scope.CreateMissing(ctx, manifest.Unstructured(definitions))
	for _, definition := range created {
		if ready := kube.Ready(definition); ready != nil && err == nil {
			err = await.Object(ctx, r.Scope.Client, kube.RefOf(definition), ready)
		}
	}
	return len(created) > 0, err
}

// outdatedCRDs warns about the definitions in the chart's crds folders that the cluster has in another version.
func (r Release) outdatedCRDs(ctx context.Context, chart helm.Chart) ([]*problem.Problem, error) {
	definitions, err := chart.CRDs()
	if err != nil {
		return nil, err
	}
	var outdated []string
	for _, definition := range definitions {
		live, err := r.Scope.Client.Get(ctx, definition.Ref())
		if err != nil && !apierrors.IsForbidden(err) {
			return nil, err
		}
		spec := &unstructured.Unstructured{Object: map[string]any{"spec": definition.Object["spec"]}}
		if live != nil && len(kube.Differences(spec, live)) > 0 {
			outdated = append(outdated, definition.GetName()+", from "+definition.Source)
		}
	}
	if len(outdated) == 0 {
		return nil, nil
	}
	return []*problem.Problem{problem.New("The chart of hub "+r.String()+" has other CRDs than the cluster",
		"Like Helm, the provider never updates what is in a chart's crds folder, because other releases may depend on it. "+
			"Read the chart's upgrade notes, and apply these with kubectl apply --server-side if it needs them:\n\n  %s", problem.List(outdated, "\n  "))}, nil
}
