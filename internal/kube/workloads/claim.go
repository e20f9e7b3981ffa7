package workloads

import (
	"context"
	"fmt"

	appsv1 "k8s.io/api/apps/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/headroom-tf/terraform-provider-headroom/internal/kube"
)

// A Configuration lets a create tell whether a Deployment that it finds was made with the same arguments.
type Configuration struct {
	// Digest and Matches have the same meaning as the fields of kube.Subject.
	Digest  string
	Matches func(ctx context.Context, live *appsv1.Deployment) (bool, error)
}

// Claim decides whether the owner may write the live Deployment, which is nil if there is none. It writes nothing.
// An apply calls it at the start of Write, stamps the Deployment with the claim, and ends with Finish.
func Claim(ctx context.Context, client *kube.Client, w Workload, owner kube.Owner, configuration Configuration, live *appsv1.Deployment) (kube.Claim, error) {
	if err := w.CheckWritable(live, owner); err != nil {
		return kube.Claim{}, err
	}
	subject := kube.Subject{
		What: w.Ref().String(), ResourceType: "headroom_" + w.Component, ImportID: w.Namespace + "/" + w.Name,
		Digest:  configuration.Digest,
		Matches: func() (bool, error) { return configuration.Matches(ctx, live) },
		Deleted: func(ctx context.Context) (bool, error) {
			now, err := Get(ctx, client, w)
			return err == nil && now == nil, err
		},
	}
	if live != nil {
		subject.Labels = kube.Merged(live.Labels)
	}
	return owner.Claim(subject)
}

// Finish removes kube.UnfinishedLabel from the owner's Deployment. It needs no Lease, and is safe to repeat.
func Finish(ctx context.Context, client *kube.Client, w Workload, owner kube.Owner) error {
	if !owner.Creating {
		return nil
	}
	live, err := Get(ctx, client, w)
	if live == nil || live.Labels[kube.UnfinishedLabel] == "" || !owner.MayDelete(live.Labels) {
		return err
	}
	patch := fmt.Appendf(nil, `{"metadata":{"labels":{%q:null}}}`, kube.UnfinishedLabel)
	if w.IsBuffer() {
		return mergePatch(ctx, client, w.Ref(), patch)
	}
	if _, err := client.AppsV1().Deployments(w.Namespace).Patch(ctx, w.Name, types.MergePatchType, patch, metav1.PatchOptions{FieldManager: kube.Manager}); err != nil {
		return fmt.Errorf("marking %s as finished: %w", w.Ref(), err)
	}
	return nil
}

// UnfinishedDrift reports a Deployment that still has UnfinishedLabel, as one does that was imported after its create
// failed. This counts as drift, because any other create would resume the Deployment without a warning until an update removes the label.
func UnfinishedDrift(live *appsv1.Deployment) []string {
	if live.Labels[kube.UnfinishedLabel] == "" {
		return nil
	}
	return []string{fmt.Sprintf("the create of %s did not finish", refOf(live))}
}
