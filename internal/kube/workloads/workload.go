// Package workloads reads and writes the Deployments behind pools, schedulers and scalers, and the objects behind buffers.
package workloads

import (
	"context"
	"errors"
	"fmt"

	appsv1 "k8s.io/api/apps/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/headroom-tf/terraform-provider-headroom/internal/buffer"
	"github.com/headroom-tf/terraform-provider-headroom/internal/kube"
	"github.com/headroom-tf/terraform-provider-headroom/internal/kube/lease"
	"github.com/headroom-tf/terraform-provider-headroom/internal/problem"
)

// These are the values of kube.ComponentLabel on a pool's pods.
const (
	PoolComponent   = "pool"
	ZoneComponent   = "pool-zone"
	PullerComponent = "pool-puller"
)

// ScalerComponent is the value of kube.ComponentLabel on a scaler's objects.
const ScalerComponent = "scaler"

// Scaler identifies the Deployment of the scaler with this namespace and name.
func Scaler(namespace, name string) Workload {
	return Workload{Component: ScalerComponent, Namespace: namespace, Name: name}
}

// A Workload names the Deployment behind a pool, a scheduler or a scaler.
type Workload struct {
	// Component is the resource type without its "headroom_".
	Component       string
	Namespace, Name string
}

func (w Workload) String() string { return fmt.Sprintf("%s %s/%s", w.Component, w.Namespace, w.Name) }

// Ref returns a reference to the workload's Deployment or CapacityBuffer.
func (w Workload) Ref() kube.Ref {
	if w.IsBuffer() {
		return kube.Ref{GroupKind: buffer.Kind, Namespace: w.Namespace, Name: w.Name}
	}
	return kube.Ref{GroupKind: kube.DeploymentKind, Namespace: w.Namespace, Name: w.Name}
}

// LeaseName returns the name of the Lease that a run must hold to write the workload.
func (w Workload) LeaseName() string {
	if w.IsBuffer() {
		return "headroom-buffer-" + w.Name
	}
	return "headroom-deployment-" + w.Name
}

// Selector returns the labels that select the workload's pods.
func (w Workload) Selector() map[string]string {
	return map[string]string{kube.ManagedByLabel: kube.Manager, kube.ComponentLabel: w.Component, kube.NameLabel: w.Name}
}

// Meta returns the metadata for one of the workload's objects, with the selector's labels and the owner's instance.
func (w Workload) Meta(name string, owner kube.Owner) metav1.ObjectMeta {
	object := metav1.ObjectMeta{Namespace: w.Namespace, Name: name, Labels: w.Selector()}
	owner.Stamp(&object)
	return object
}

// CheckWritable returns an error if the live Deployment was not made by this provider, or belongs to another type of resource.
func (w Workload) CheckWritable(live *appsv1.Deployment, owner kube.Owner) error {
	switch {
	case live == nil:
	case !owner.MayWrite(live.Labels):
		return kube.NotManagedError(w.Ref().String(), "headroom_"+w.Component, w.Namespace+"/"+w.Name)
	case live.Labels[kube.InstanceLabel] != "" && live.Labels[kube.ComponentLabel] != w.Component:
		return problem.New("The name is taken", "%s belongs to a headroom_%s. Choose another name.", w.Ref(), live.Labels[kube.ComponentLabel]).At("name")
	}
	return nil
}

// Live is the current state of a workload in the cluster.
type Live[Spec any] struct {
	// Spec is nil if the Deployment has been deleted but other objects of the workload remain.
	Spec   *Spec
	Labels map[string]string
	// Drift lists the differences from the desired state that Spec does not show.
	Drift []string
	// Warnings are about faults that an apply of this workload would not repair.
	Warnings []*problem.Problem
}

// Get returns the workload's Deployment, or nil if there is none.
func Get(ctx context.Context, client *kube.Client, w Workload) (*appsv1.Deployment, error) {
	if w.IsBuffer() {
		live, template, err := GetBuffer(ctx, client, w.Ref())
		if live == nil || err != nil {
			return nil, err
		}
		return AsDeployment(live, template), nil
	}
	live, err := kube.NilIfNotFound(client.AppsV1().Deployments(w.Namespace).Get(ctx, w.Name, metav1.GetOptions{}))
	if err != nil {
		return nil, fmt.Errorf("reading %s: %w", w.Ref(), err)
	}
	return live, nil
}

// Write takes the workload's Lease, calls CheckWritable, and calls write with the live Deployment, or with nil if there is none.
func Write(ctx context.Context, client *kube.Client, w Workload, owner kube.Owner, write func(ctx context.Context, live *appsv1.Deployment) error) error {
	return withLease(ctx, client, w, func(ctx context.Context, live *appsv1.Deployment) error {
		if err := w.CheckWritable(live, owner); err != nil {
			return err
		}
		return write(ctx, live)
	})
}

// Delete deletes the owner's Deployment, and then calls deleteRest to delete the workload's other objects. If
// kube.Owner.CheckDelete refuses, it deletes nothing and returns that error.
func Delete(ctx context.Context, client *kube.Client, w Workload, owner kube.Owner, find kube.FindDependent, deleteRest func(context.Context) error) error {
	err := withLease(ctx, client, w, func(ctx context.Context, live *appsv1.Deployment) error {
		if live != nil {
			if err := owner.CheckDelete(ctx, client, w.Ref(), live.Labels, find); err != nil {
				return err
			}
			if err := client.Delete(ctx, Manifests(live)[0]); err != nil {
				return err
			}
		}
		return deleteRest(ctx)
	})
	if errors.Is(err, lease.ErrNoNamespace) {
		return deleteRest(ctx)
	}
	return err
}

// withLease calls work with the live Deployment while it holds the workload's Lease.
func withLease(ctx context.Context, client *kube.Client, w Workload, work func(context.Context, *appsv1.Deployment) error) error {
	return client.WithLease(ctx, w.Namespace, w.LeaseName(), func(ctx context.Context) error {
		live, err := Get(ctx, client, w)
		if err != nil {
			return err
		}
		return work(ctx, live)
	})
}
