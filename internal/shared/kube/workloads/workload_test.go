package workloads_test

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"

	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/fakeapi"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube/workloads"
)

var testWorkload = workloads.Workload{Component: workloads.PoolComponent, Namespace: "hubs", Name: "spare"}

func workloadDeployment(owner kube.Owner) *appsv1.Deployment {
	return &appsv1.Deployment{ObjectMeta: testWorkload.Meta(testWorkload.Name, owner), Spec: appsv1.DeploymentSpec{
		Selector: &metav1.LabelSelector{MatchLabels: testWorkload.Selector()},
		Template: corev1.PodTemplateSpec{Spec: corev1.PodSpec{Containers: []corev1.Container{{Name: "pause", Image: "pause"}}}},
	}}
}

// writeWorkload writes the Deployment as an apply does, but does not finish the create.
func writeWorkload(ctx context.Context, client *kube.Client, owner kube.Owner, digest string) error {
	configuration := workloads.Configuration{Digest: digest, Matches: func(context.Context, *unstructured.Unstructured) (bool, error) { return false, nil }}
	return workloads.WithLease(ctx, client, testWorkload, func(ctx context.Context, live *unstructured.Unstructured) error {
		claim, err := workloads.Claim(ctx, client, testWorkload, owner, configuration, live)
		if err != nil {
			return err
		}
		want := workloadDeployment(owner)
		claim.Stamp(want)
		_, err = workloads.ApplyDeployment(ctx, client, want, live)
		return err
	})
}

func liveDeployment(t *testing.T, client *kube.Client) *appsv1.Deployment {
	t.Helper()
	live, err := workloads.Get(t.Context(), client, testWorkload)
	if err != nil {
		t.Fatal(err)
	}
	return live
}

func TestWorkloadIsResumedUntilItsCreateFinishes(t *testing.T) {
	ctx, client := t.Context(), fakeapi.Start(t, fakeapi.Options{}).Client
	first, second, third := kube.Owner{Instance: "first", Creating: true}, kube.Owner{Instance: "second", Creating: true}, kube.Owner{Instance: "third", Creating: true}
	if err := errors.Join(writeWorkload(ctx, client, first, "a"), writeWorkload(ctx, client, second, "b"), workloads.Finish(ctx, client, testWorkload, first)); err != nil {
		t.Fatal(err)
	}
	if len(workloads.UnfinishedDrift(testWorkload, liveDeployment(t, client).Labels)) == 0 {
		t.Error("the first create marked the second one as finished")
	}

	if err := workloads.Finish(ctx, client, testWorkload, second); err != nil {
		t.Fatal(err)
	}
	occupied, ok := errors.AsType[*kube.Occupied](writeWorkload(ctx, client, third, "c"))
	if !ok {
		t.Fatal("a third create was not refused")
	}

	var deletedRest []string
	for _, owner := range []kube.Owner{first, second} {
		err := workloads.Delete(ctx, client, testWorkload, owner, nil, func(context.Context) error { deletedRest = append(deletedRest, owner.Instance); return nil })
		vacated, readErr := occupied.Deleted(ctx)
		if own := owner == second; vacated != own || errors.Is(err, kube.ErrSuperseded) == own || readErr != nil {
			t.Errorf("after the delete of %s: error %v; Deleted returned %t, %v", owner.Instance, err, vacated, readErr)
		}
	}
	if !slices.Equal(deletedRest, []string{"second"}) {
		t.Errorf("the other objects were deleted by %v", deletedRest)
	}
}

func TestWorkloadRefusesADeploymentOfAnotherToolOrType(t *testing.T) {
	for want, labels := range map[string]map[string]string{
		"terraform import headroom_pool.<name> hubs/spare": nil,
		"belongs to a headroom_scheduler":                  {kube.InstanceLabel: "theirs", kube.ComponentLabel: "scheduler", kube.UnfinishedLabel: "true"},
	} {
		existing := workloadDeployment(kube.Owner{})
		existing.Labels = labels
		server := fakeapi.Start(t, fakeapi.Options{}, existing)
		err := writeWorkload(t.Context(), server.Client, kube.Owner{Instance: "ours", Creating: true, TakeOwnership: true}, "a")
		if err == nil || !strings.Contains(err.Error(), want) || server.Writes() > 0 {
			t.Errorf("got %v after %d writes, want %q", err, server.Writes(), want)
		}
	}
}

func TestApplyDeploymentRemovesWhatOthersAddedToThePod(t *testing.T) {
	ctx, client, owner := t.Context(), fakeapi.Start(t, fakeapi.Options{}).Client, kube.Owner{Instance: "ours"}
	if err := writeWorkload(ctx, client, owner, "a"); err != nil {
		t.Fatal(err)
	}
	edit := []byte(`{"spec":{"template":{"spec":{"nodeSelector":{"a":"b"}}}}}`)
	_, err := client.AppsV1().Deployments("hubs").Patch(ctx, "spare", types.MergePatchType, edit, metav1.PatchOptions{FieldManager: "kubectl"})
	if err = errors.Join(err, writeWorkload(ctx, client, owner, "a")); err != nil {
		t.Fatal(err)
	}
	if selector := liveDeployment(t, client).Spec.Template.Spec.NodeSelector; len(selector) > 0 {
		t.Errorf("the node selector is still %v", selector)
	}
}

func TestChangeByAdmissionIsNotDriftButAnEditIs(t *testing.T) {
	mirror := func(object runtime.Object) {
		if deployment, ok := object.(*appsv1.Deployment); ok {
			container := &deployment.Spec.Template.Spec.Containers[0]
			container.Image = "mirror/" + container.Image
		}
	}
	for stored, want := range map[string]string{"pause": "pause", "edited": "mirror/edited"} {
		existing := workloadDeployment(kube.Owner{})
		existing.Spec.Template.Spec.Containers[0].Image = stored
		server := fakeapi.Start(t, fakeapi.Options{OnRead: mirror}, existing)
		got := workloads.WithoutAdmissionChanges(t.Context(), server.Client, workloadDeployment(kube.Owner{}), liveDeployment(t, server.Client)).Spec.Template.Spec.Containers[0].Image
		if got != want || server.Writes() > 0 {
			t.Errorf("with the image %s: got %s after %d writes, want %s", stored, got, server.Writes(), want)
		}
	}
}
