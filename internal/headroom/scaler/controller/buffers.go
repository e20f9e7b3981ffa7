package controller

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync/atomic"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/tools/cache"
	"sigs.k8s.io/controller-runtime/pkg/log"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/scaler/contract"
	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/sizing"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/buffer"
)

// A bufferWatch follows the CapacityBuffers of one headroom_buffer. They are not in the manager's cache, because most
// clusters do not serve them, and because only a buffer's own Role lets the scaler read them.
type bufferWatch struct {
	namespace string
	client    dynamic.ResourceInterface
	store     cache.Store
	synced    func() bool
	stop      context.CancelFunc
	// listErr is the error of the last list, if it failed.
	listErr atomic.Pointer[error]
}

// watchBuffers starts a watch that wakes the pool at each change, and runs until it is stopped.
func (r *reconciler) watchBuffers(p *pool) *bufferWatch {
	resource := schema.GroupVersionResource{Group: buffer.Group, Version: p.settings.BufferVersion, Resource: buffer.Resource}
	w := &bufferWatch{namespace: r.options.Namespace, client: r.dynamic.Resource(resource).Namespace(r.options.Namespace)}
	selector := contract.ScalerLabel + "=" + r.options.Name
	// The pool is queued by name, because the first list may end before the pool is among those of the reconciler.
	wake := func() { r.enqueue(reconcile.Request{NamespacedName: r.key(p.source.Name)}) }
	changed := func(object any) {
		if name, err := cache.DeletionHandlingObjectToName(object); err != nil || name.Name == p.settings.Pool || slices.Contains(p.settings.Shards, name.Name) {
			wake()
		}
	}
	store, informer := cache.NewInformerWithOptions(cache.InformerOptions{
		ObjectType: &unstructured.Unstructured{},
		ListerWatcher: cache.ToListWatcherWithWatchListSemantics(&cache.ListWatch{
			ListWithContextFunc: func(ctx context.Context, options metav1.ListOptions) (runtime.Object, error) {
				options.LabelSelector = selector
				list, err := w.client.List(ctx, options)
				if w.listErr.Store(&err); err != nil {
					wake()
				}
				return list, err
			},
			WatchFuncWithContext: func(ctx context.Context, options metav1.ListOptions) (watch.Interface, error) {
				options.LabelSelector = selector
				return w.client.Watch(ctx, options)
			},
		}, r.dynamic),
		Handler: cache.ResourceEventHandlerFuncs{AddFunc: changed, UpdateFunc: func(_, after any) { changed(after) }, DeleteFunc: changed},
	})
	ctx, stop := context.WithCancel(context.Background())
	w.store, w.synced, w.stop = store, informer.HasSynced, stop
	go informer.RunWithContext(ctx)
	go func() {
		if cache.WaitForCacheSync(ctx.Done(), informer.HasSynced) {
			wake()
		}
	}()
	return w
}

// unread returns why the buffers have not been read. It is nil once they have, and while the first list is under way.
func (w *bufferWatch) unread() error {
	if failed := w.listErr.Load(); !w.synced() && failed != nil && *failed != nil {
		return fmt.Errorf("listing CapacityBuffers: %w", *failed)
	}
	return nil
}

// pending reports whether the first list is still under way. It is false for the nil watch of a pool.
func (w *bufferWatch) pending() bool { return w != nil && !w.synced() && w.unread() == nil }

// get returns nil if the buffer is not in the cache, or cannot be decoded.
func (w *bufferWatch) get(name string) *buffer.CapacityBuffer {
	object, exists, _ := w.store.GetByKey(cache.NewObjectName(w.namespace, name).String()) // An in-memory store does not fail.
	var live buffer.CapacityBuffer
	if !exists || runtime.DefaultUnstructuredConverter.FromUnstructured(object.(*unstructured.Unstructured).Object, &live) != nil {
		return nil
	}
	return &live
}

// scale is scaleDeployments for buffers. They have no pods to leave pending, so each gets its share in one step.
func (w *bufferWatch) scale(ctx context.Context, settings contract.Settings, size sizing.Size) (failures error) {
	if err := w.unread(); err != nil {
		return err
	}
	for i, name := range settings.Shards {
		live, share := w.get(name), size.Shares[i]
		if live == nil {
			continue
		}
		var err error
		if live.Spec.Replicas == nil || *live.Spec.Replicas != share {
			if err = w.setReplicas(ctx, name, "spec", share); err == nil {
				log.FromContext(ctx).Info("Scaled", "buffer", name, "from", live.Size(), "to", share, "term", size.Term)
			}
		}
		// Cluster Autoscaler 1.34 simulates the count in the status, and copies it from the spec only every five seconds. A scan
		// in between would see both the users who have arrived and the room that was kept for them, and add nodes for both.
		if err == nil && settings.BufferVersion == buffer.AlphaVersion && live.Status.Replicas != nil && *live.Status.Replicas > share {
			err = w.setReplicas(ctx, name, "status", share, "status")
		}
		if err != nil && !apierrors.IsNotFound(err) {
			failures = errors.Join(failures, fmt.Errorf("scaling CapacityBuffer %s: %w", name, err))
		}
	}
	return failures
}

func (w *bufferWatch) setReplicas(ctx context.Context, name, section string, replicas int32, subresource ...string) error {
	patch := fmt.Appendf(nil, `{%q:{"replicas":%d}}`, section, replicas)
	_, err := w.client.Patch(ctx, name, types.MergePatchType, patch, metav1.PatchOptions{FieldManager: program}, subresource...)
	return err
}
