package release

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/metadata"
	"k8s.io/client-go/tools/pager"

	"github.com/headroom-tf/terraform-provider-headroom/internal/kube"
)

// List names the releases in a namespace, or in all if it is empty, without fetching their records.
func List(ctx context.Context, client *kube.Client, namespace string) (names []types.NamespacedName, err error) {
	headers, err := metadata.NewForConfig(client.ConfigFor(ctx))
	if err != nil {
		return nil, err
	}
	secrets := headers.Resource(corev1.SchemeGroupVersion.WithResource("secrets")).Namespace(namespace)
	pages := pager.New(func(ctx context.Context, options metav1.ListOptions) (runtime.Object, error) {
		return secrets.List(ctx, options)
	})
	err = pages.EachListItem(ctx, metav1.ListOptions{LabelSelector: "owner=helm"}, func(item runtime.Object) error {
		record := item.(*metav1.PartialObjectMetadata)
		names = append(names, types.NamespacedName{Namespace: record.Namespace, Name: record.Labels["name"]})
		return nil
	})
	if err != nil {
		return nil, fmt.Errorf("listing Helm releases: %w", err)
	}
	slices.SortFunc(names, func(a, b types.NamespacedName) int { return cmp.Compare(a.String(), b.String()) })
	return slices.Compact(names), nil
}
