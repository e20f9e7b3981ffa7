package release

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/types"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube"
)

// List returns the names of the releases in a namespace, or in all namespaces if it is empty, without fetching their records.
func List(ctx context.Context, client *kube.Client, namespace string) (names []types.NamespacedName, err error) {
	records, err := client.HelmRecords(ctx, namespace)
	if err != nil {
		return nil, fmt.Errorf("listing Helm releases: %w", err)
	}
	for _, record := range records {
		names = append(names, types.NamespacedName{Namespace: record.Namespace, Name: record.Labels["name"]})
	}
	slices.SortFunc(names, func(a, b types.NamespacedName) int { return cmp.Compare(a.String(), b.String()) })
	return slices.Compact(names), nil
}
