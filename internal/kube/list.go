package kube

import (
	"context"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/metadata"
	"k8s.io/client-go/tools/pager"
)

// Each visits the items of a list page by page. An item that visit keeps does not hold its page in memory.
func Each[Item any, List runtime.Object](ctx context.Context, list func(context.Context, metav1.ListOptions) (List, error), options metav1.ListOptions, visit func(*Item)) error {
	pages := pager.New(func(ctx context.Context, options metav1.ListOptions) (runtime.Object, error) {
		return list(ctx, options)
	})
	pages.PageBufferSize = 1
	return pages.EachListItemWithAlloc(ctx, options, func(object runtime.Object) error {
		if meta, ok := object.(metav1.Object); ok {
			meta.SetManagedFields(nil)
		}
		visit(any(object).(*Item))
		return nil
	})
}

// All adds the items of a list to a slice.
func All[Item any, List runtime.Object](ctx context.Context, list func(context.Context, metav1.ListOptions) (List, error), options metav1.ListOptions, to *[]*Item) error {
	return Each(ctx, list, options, func(item *Item) { *to = append(*to, item) })
}

// HelmRecords lists the headers of Helm's records in a namespace, or in all if it is empty.
func (c *Client) HelmRecords(ctx context.Context, namespace string) (records []*metav1.PartialObjectMetadata, err error) {
	headers, err := metadata.NewForConfig(c.ConfigFor(ctx))
	if err != nil {
		return nil, err
	}
	secrets := headers.Resource(corev1.SchemeGroupVersion.WithResource("secrets")).Namespace(namespace)
	err = All(ctx, secrets.List, metav1.ListOptions{LabelSelector: "owner=helm"}, &records)
	return records, err
}
