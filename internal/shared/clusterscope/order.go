package clusterscope

import (
	"cmp"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube"
)

const (
	namespaceKind = "Namespace"
	volumeKind    = "PersistentVolume"
	roleKind      = "ClusterRole"
	bindingKind   = "ClusterRoleBinding"
)

// kindOrder lists kinds before those that refer to them. Other kinds come last.
var kindOrder = []string{namespaceKind, kube.CRDKind.Kind, kube.PriorityClassKind.Kind, "StorageClass", volumeKind, roleKind, bindingKind}

func compareRefs(a, b kube.Ref) int {
	rank := func(ref kube.Ref) int {
		if at := slices.Index(kindOrder, ref.Kind); at >= 0 {
			return at
		}
		return len(kindOrder)
	}
	return cmp.Or(cmp.Compare(rank(a), rank(b)), cmp.Compare(a.String(), b.String()))
}

func inOrder(objects []*unstructured.Unstructured) []*unstructured.Unstructured {
	return slices.SortedStableFunc(slices.Values(objects), func(a, b *unstructured.Unstructured) int {
		return compareRefs(kube.RefOf(a), kube.RefOf(b))
	})
}
