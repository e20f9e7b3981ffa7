package kube

import (
	"context"
	"fmt"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/restmapper"
)

const (
	// DoNotDisruptAnnotation keeps Karpenter from evicting a pod in order to consolidate or replace its node.
	DoNotDisruptAnnotation = "karpenter.sh/do-not-disrupt"

	karpenterGroup = "karpenter.sh"
)

// HasKarpenter reports whether the cluster serves Karpenter's API. EKS Auto Mode and AKS node auto-provisioning run no
// Karpenter pod in the cluster, but they serve that API too, and any credentials may discover it.
func (a *API) HasKarpenter() bool {
	return slices.ContainsFunc(a.Groups, func(served *restmapper.APIGroupResources) bool { return served.Group.Name == karpenterGroup })
}

// HasKarpenter asks the server and not a snapshot, because the same apply may have just installed Karpenter.
func (c *Client) HasKarpenter(ctx context.Context) (bool, error) {
	var served metav1.APIGroupList
	if err := c.Discovery().RESTClient().Get().AbsPath("/apis").Do(ctx).Into(&served); err != nil {
		return false, fmt.Errorf("listing the cluster's APIs: %w", err)
	}
	return slices.ContainsFunc(served.Groups, func(group metav1.APIGroup) bool { return group.Name == karpenterGroup }), nil
}
