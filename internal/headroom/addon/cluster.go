package addon

import (
	"context"
	"fmt"
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/await"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/clusterscope"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube/workloads"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/priority"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/problem"
)

// Objects is everything that an add-on consists of.
type Objects struct {
	Addon
	// ClusterScoped holds the cluster-scoped objects. The first is of the kind that is written first and deleted last.
	ClusterScoped []*unstructured.Unstructured
	// Support holds the namespaced objects that the Deployment needs, in the order to write them.
	Support []*unstructured.Unstructured
	Main    *appsv1.Deployment
	// Earlier, if it is set, returns the namespaced objects that an earlier apply may have written. Those that are no
	// longer in Support are deleted before anything is written.
	Earlier func(context.Context, *kube.Client) ([]*unstructured.Unstructured, error)
}

func (o Objects) holder() clusterscope.Holder {
	return clusterscope.Holder{Name: o.Workload().String(), Alone: true}
}

// Apply creates or updates the objects, and waits until the Deployment is ready.
func (o Objects) Apply(ctx context.Context, scope *clusterscope.Scope, configuration workloads.Configuration, createNamespace bool) (warnings []*problem.Problem, err error) {
	if o.PriorityClass != "" {
		if _, err := priority.Require(ctx, scope.Client, o.PriorityClass); err != nil {
			return nil, err
		}
	}
	for _, namespace := range o.namespaces() {
		if err := scope.EnsureNamespace(ctx, namespace, createNamespace); err != nil {
			return nil, err
		}
	}
	workload := o.Workload()
	err = workloads.WithLease(ctx, scope.Client, workload, func(ctx context.Context, live *unstructured.Unstructured) error {
		claim, err := workloads.Claim(ctx, scope.Client, workload, o.Owner, configuration, live)
		if err != nil {
			return err
		}
		if err := checkNotForeign(ctx, scope.Client, o.Support); err != nil {
			return err
		}
		warnings = claim.Warnings
		claim.Stamp(o.Main)
		return o.write(ctx, scope, live)
	})
	if err != nil {
		return warnings, err
	}
	if err := await.Object(ctx, scope.Client, workload.Ref(), kube.Ready(kube.Manifest(o.Main))); err != nil {
		return warnings, fmt.Errorf("%w\n\n%s and its permissions stay in the cluster, and the next apply resumes from there", err, workload.Ref())
	}
	return warnings, workloads.Finish(ctx, scope.Client, workload, o.Owner)
}

// namespaces returns each namespace that holds one of the objects, beginning with the add-on's own.
func (o Objects) namespaces() []string {
	names := []string{o.Namespace}
	for _, object := range o.Support {
		if !slices.Contains(names, object.GetNamespace()) {
			names = append(names, object.GetNamespace())
		}
	}
	return names
}

func (o Objects) write(ctx context.Context, scope *clusterscope.Scope, live *unstructured.Unstructured) error {
	if err := o.prune(ctx, scope); err != nil {
		return err
	}
	if _, err := scope.Acquire(ctx, o.holder(), o.ClusterScoped); err != nil {
		return err
	}
	for _, object := range o.Support {
		if _, err := scope.Apply(ctx, object); err != nil {
			return err
		}
	}
	_, err := workloads.ApplyDeployment(ctx, scope.Client, o.Main, live)
	return err
}

// prune deletes the objects that only an earlier apply needed.
func (o Objects) prune(ctx context.Context, scope *clusterscope.Scope) error {
	if o.Earlier == nil {
		return nil
	}
	earlier, err := o.Earlier(ctx, scope.Client)
	if err != nil {
		return err
	}
	wanted := refsOf(o.Support)
	return deleteOurs(ctx, scope, slices.DeleteFunc(refsOf(earlier), func(ref kube.Ref) bool { return slices.Contains(wanted, ref) }))
}

func refsOf(objects []*unstructured.Unstructured) (refs []kube.Ref) {
	for _, object := range objects {
		refs = append(refs, kube.RefOf(object))
	}
	return refs
}

// checkNotForeign returns an error if one of the objects exists and was not made by this provider.
func checkNotForeign(ctx context.Context, client *kube.Client, objects []*unstructured.Unstructured) error {
	for _, ref := range refsOf(objects) {
		live, err := client.Get(ctx, ref)
		if err != nil {
			return err
		}
		if live != nil && live.GetLabels()[kube.InstanceLabel] == "" {
			return problem.New("Already exists",
				"%s exists and was not made by this provider, so it was not changed. Choose another name, or delete it.", ref).At("name")
		}
	}
	return nil
}

// deleteOurs deletes those of the objects that this provider made, from the last to the first.
func deleteOurs(ctx context.Context, scope *clusterscope.Scope, refs []kube.Ref) error {
	for _, ref := range slices.Backward(refs) {
		live, err := scope.Client.Get(ctx, ref)
		if err == nil && live != nil && live.GetLabels()[kube.InstanceLabel] != "" {
			err = scope.Delete(ctx, live)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// Delete removes the objects, if they belong to the owner. Only their names matter.
// find keeps an add-on that the owner did not make, while it is in use.
func (o Objects) Delete(ctx context.Context, scope *clusterscope.Scope, find kube.FindDependent) error {
	return workloads.Delete(ctx, scope.Client, o.Workload(), o.Owner, find, func(ctx context.Context) error {
		if err := o.prune(ctx, scope); err != nil {
			return err
		}
		if err := deleteOurs(ctx, scope, refsOf(o.Support)); err != nil {
			return err
		}
		if err := scope.Release(ctx, o.holder(), refsOf(o.ClusterScoped)); err != nil {
			return err
		}
		// The leader's Lease is deleted last. By now, a pod that is still stopping has lost the permission to create it again.
		err := scope.Client.CoordinationV1().Leases(o.Namespace).Delete(ctx, o.ObjectName(), metav1.DeleteOptions{})
		if err != nil && !apierrors.IsNotFound(err) {
			return fmt.Errorf("deleting Lease %s/%s: %w", o.Namespace, o.ObjectName(), err)
		}
		return nil
	})
}

// Drift lists the objects that are missing from the cluster or differ. live is the add-on's Deployment.
func (o Objects) Drift(ctx context.Context, scope *clusterscope.Scope, live *appsv1.Deployment) ([]string, error) {
	workloads.KeepSelector(o.Main, live)
	found, err := scope.Client.Drift(ctx, append(o.Support, kube.Manifest(o.Main)))
	if err != nil {
		return nil, err
	}
	shared, err := scope.SharedDrift(ctx, o.holder(), o.ClusterScoped)
	return slices.Concat(workloads.UnfinishedDrift(o.Workload(), live.Labels), found, shared), err
}

// Remains is for an add-on whose Deployment is gone. It returns a line of drift if the add-on still has cluster-scoped
// objects or its leader's Lease, which a destroy must then remove, and nothing otherwise.
func (o Objects) Remains(ctx context.Context, scope *clusterscope.Scope) ([]string, error) {
	held, err := scope.Held(ctx, o.holder(), kube.RefOf(o.ClusterScoped[0]).GroupKind)
	if err != nil {
		return nil, err
	}
	if len(held) == 0 {
		// A destroy that was interrupted just before its last step has left only the Lease.
		_, err := scope.Client.CoordinationV1().Leases(o.Namespace).Get(ctx, o.ObjectName(), metav1.GetOptions{})
		if apierrors.IsNotFound(err) || apierrors.IsForbidden(err) {
			return nil, nil
		}
		if err != nil {
			return nil, fmt.Errorf("reading Lease %s/%s: %w", o.Namespace, o.ObjectName(), err)
		}
	}
	return []string{o.Workload().Ref().String() + " is missing"}, nil
}
