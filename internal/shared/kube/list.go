package kube

import (
	"context"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/metadata"
	"k8s.io/client-go/tools/pager"
)

// pagedAttempts is how often a list is read in pages before it is read in one request, which cannot expire.
const pagedAttempts = 2

// Each visits the items of a list page by page. An item that visit keeps does not hold its page in memory.
// If the list expires between two pages, Each starts it again and skips the items that it has already visited.
func Each[Item any, List runtime.Object](ctx context.Context, list func(context.Context, metav1.ListOptions) (List, error), options metav1.ListOptions, visit func(*Item)) error {
	visited := map[types.NamespacedName]bool{}
	return restartingList(ctx, list, options, func() {}, func(item *Item) {
		meta := any(item).(metav1.Object)
		if name := (types.NamespacedName{Namespace: meta.GetNamespace(), Name: meta.GetName()}); !visited[name] {
			visited[name] = true
			visit(item)
		}
	})
}

// All appends the items of a list to a slice. If the list expires between two pages, All drops what it has
// appended and starts again, so the items all come from one version of the list.
func All[Item any, List runtime.Object](ctx context.Context, list func(context.Context, metav1.ListOptions) (List, error), options metav1.ListOptions, to *[]*Item) error {
	before := len(*to)
	return restartingList(ctx, list, options, func() { *to = (*to)[:before] }, func(item *Item) { *to = append(*to, item) })
}

// restartingList calls restart and lists from the beginning when the API server answers 410 Gone.
// That happens once etcd has compacted the version of the first page, as it may during an outage.
func restartingList[Item any, List runtime.Object](ctx context.Context, list func(context.Context, metav1.ListOptions) (List, error), options metav1.ListOptions, restart func(), visit func(*Item)) error {
	pages := pager.New(func(ctx context.Context, options metav1.ListOptions) (runtime.Object, error) {
		return list(ctx, options)
	})
	pages.PageBufferSize = 1
	for attempt := 1; ; attempt++ {
		if attempt > pagedAttempts {
			pages.PageSize, options.Limit = 0, 0
		}
		err := pages.EachListItemWithAlloc(ctx, options, func(object runtime.Object) error {
			if meta, ok := object.(metav1.Object); ok {
				meta.SetManagedFields(nil)
			}
			visit(any(object).(*Item))
			return nil
		})
		if expired := apierrors.IsResourceExpired(err) || apierrors.IsGone(err); !expired || attempt > pagedAttempts {
			return err
		}
		restart()
	}
}

// HelmRecords lists the metadata of Helm's release Secrets in a namespace, or in all namespaces if the name is empty.
func (c *Client) HelmRecords(ctx context.Context, namespace string) (records []*metav1.PartialObjectMetadata, err error) {
	headers, err := metadata.NewForConfig(c.ConfigFor(ctx))
	if err != nil {
		return nil, err
	}
	secrets := headers.Resource(corev1.SchemeGroupVersion.WithResource("secrets")).Namespace(namespace)
	err = All(ctx, secrets.List, metav1.ListOptions{LabelSelector: "owner=helm"}, &records)
	return records, err
}
