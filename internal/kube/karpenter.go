package kube

import (
	"slices"

	"k8s.io/client-go/restmapper"
)

// DoNotDisruptAnnotation keeps Karpenter from evicting a pod in order to consolidate or replace its node.
const DoNotDisruptAnnotation = "karpenter.sh/do-not-disrupt"

// HasKarpenter reports whether the cluster serves Karpenter's API. EKS Auto Mode and AKS node auto-provisioning run no
// Karpenter pod in the cluster, but they serve that API too, and any credentials may discover it.
func (a *API) HasKarpenter() bool {
	return slices.ContainsFunc(a.Groups, func(served *restmapper.APIGroupResources) bool { return served.Group.Name == "karpenter.sh" })
}
