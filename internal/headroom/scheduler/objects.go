package scheduler

import (
	coordinationv1 "k8s.io/api/coordination/v1"
	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/addon"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube"
)

// objects returns everything that the scheduler consists of. config is the text of its configuration file.
func (s Spec) objects(image, config string, owner kube.Owner) addon.Objects {
	a := s.addon(owner)
	objects := addon.Objects{Addon: a, Main: s.deployment(image, config, owner), Support: []*unstructured.Unstructured{
		kube.Manifest(&corev1.ServiceAccount{ObjectMeta: a.Meta()}),
		kube.Manifest(&corev1.ConfigMap{ObjectMeta: a.Meta(), Data: map[string]string{configFile: config}}),
	}}
	// The built-in role allows a scheduler to create any Lease, but to renew only the default scheduler's.
	renewLease := a.Grant(a.Meta(), []rbacv1.PolicyRule{{
		APIGroups: []string{coordinationv1.GroupName}, Resources: []string{"leases"},
		ResourceNames: []string{a.ObjectName()}, Verbs: []string{"get", "update"},
	}})
	objects.Support = append(append(objects.Support, renewLease...), a.DisruptionBudget())
	// The API server updates the built-in scheduler roles with each Kubernetes version.
	for _, role := range []string{"kube-scheduler", "volume-scheduler"} {
		// The name leaves out the namespace, so a second scheduler with the same schedulerName is refused.
		objects.ClusterScoped = append(objects.ClusterScoped, a.ClusterBinding("headroom:"+s.Name+":"+role, "system:"+role))
	}
	return objects
}
