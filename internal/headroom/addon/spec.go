// Package addon installs a program that serves the whole cluster, which is a scheduler or a scaler. An add-on is a
// Deployment whose pods elect a leader, together with a service account and its permissions.
package addon

import (
	"maps"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/intstr"
	"k8s.io/utils/ptr"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube/workloads"
)

// Spec holds the settings that every add-on has: its name, and the number and placement of its pods.
type Spec struct {
	Namespace, Name  string
	Replicas         int32
	Requests         corev1.ResourceList
	NodeSelector     map[string]string
	Tolerations      []corev1.Toleration
	PriorityClass    string
	ImagePullSecrets []string
	OmitUserID       bool
	// Metadata holds the labels and annotations for every object and pod, including the provider's defaults.
	kube.Metadata
}

// Named returns a spec that has only the workload's name, which is enough to name an add-on's objects.
func Named(workload workloads.Workload) Spec {
	return Spec{Namespace: workload.Namespace, Name: workload.Name}
}

// An Addon is a Spec of a certain kind, as one instance of a Terraform resource writes it.
type Addon struct {
	Spec
	// Component is the resource type without its "headroom_".
	Component string
	Owner     kube.Owner
}

// Workload identifies the add-on's Deployment.
func (a Addon) Workload() workloads.Workload {
	return workloads.Workload{Component: a.Component, Namespace: a.Namespace, Name: a.Name}
}

// ObjectName returns the name of the objects in the add-on's namespace, other than the Deployment. The leader's Lease has this name too.
func (a Addon) ObjectName() string { return "headroom-" + a.Component + "-" + a.Name }

// Meta returns the metadata of those objects.
func (a Addon) Meta() metav1.ObjectMeta {
	meta := a.Workload().Meta(a.ObjectName(), a.Owner)
	a.AddTo(&meta)
	return meta
}

// Subjects names the add-on's service account, for a binding.
func (a Addon) Subjects() []rbacv1.Subject {
	return []rbacv1.Subject{{Kind: rbacv1.ServiceAccountKind, Namespace: a.Namespace, Name: a.ObjectName()}}
}

// Grant returns a Role with these rules, and the RoleBinding that gives it to the add-on's service account.
func (a Addon) Grant(meta metav1.ObjectMeta, rules []rbacv1.PolicyRule) []*unstructured.Unstructured {
	return []*unstructured.Unstructured{
		kube.Manifest(&rbacv1.Role{ObjectMeta: meta, Rules: rules}),
		kube.Manifest(&rbacv1.RoleBinding{ObjectMeta: meta, Subjects: a.Subjects(), RoleRef: rbacv1.RoleRef{APIGroup: rbacv1.GroupName, Kind: "Role", Name: meta.Name}}),
	}
}

// ClusterBinding returns the ClusterRoleBinding that gives a ClusterRole to the add-on's service account.
func (a Addon) ClusterBinding(name, role string) *unstructured.Unstructured {
	return kube.Manifest(&rbacv1.ClusterRoleBinding{
		ObjectMeta: metav1.ObjectMeta{Name: name, Labels: a.Labels, Annotations: a.Annotations},
		RoleRef:    rbacv1.RoleRef{APIGroup: rbacv1.GroupName, Kind: "ClusterRole", Name: role},
		Subjects:   a.Subjects(),
	})
}

// DisruptionBudget returns a budget that always allows one eviction, so it never blocks a node drain.
func (a Addon) DisruptionBudget() *unstructured.Unstructured {
	return kube.Manifest(&policyv1.PodDisruptionBudget{ObjectMeta: a.Meta(), Spec: policyv1.PodDisruptionBudgetSpec{
		MaxUnavailable: new(intstr.FromInt32(1)),
		Selector:       &metav1.LabelSelector{MatchLabels: a.Workload().Selector()},
	}})
}

// Deployment returns the Deployment that runs the pod, which must have one container. It adds the spec's requests,
// placement and metadata, and prefers to keep the pods on different nodes.
func (a Addon) Deployment(template corev1.PodTemplateSpec) *appsv1.Deployment {
	selector, pod := &metav1.LabelSelector{MatchLabels: a.Workload().Selector()}, &template.Spec
	template.Labels = a.Workload().Selector()
	pod.Containers[0].Resources.Requests = a.Requests
	pod.Affinity = &corev1.Affinity{PodAntiAffinity: &corev1.PodAntiAffinity{
		PreferredDuringSchedulingIgnoredDuringExecution: []corev1.WeightedPodAffinityTerm{{
			Weight: 100, PodAffinityTerm: corev1.PodAffinityTerm{LabelSelector: selector, TopologyKey: corev1.LabelHostname},
		}},
	}}
	pod.ServiceAccountName, pod.PriorityClassName = a.ObjectName(), a.PriorityClass
	pod.NodeSelector, pod.Tolerations, pod.ImagePullSecrets = a.NodeSelector, a.Tolerations, kube.PullSecrets(a.ImagePullSecrets)
	kube.Restrict(pod, a.OmitUserID)
	deployment := &appsv1.Deployment{
		ObjectMeta: a.Workload().Meta(a.Name, a.Owner),
		Spec:       appsv1.DeploymentSpec{Replicas: &a.Replicas, Selector: selector, Template: template},
	}
	a.AddTo(deployment)
	a.AddTo(&deployment.Spec.Template)
	return deployment
}

// withoutSelector returns a copy of the labels without the keys by which an add-on selects its pods.
func withoutSelector(labels map[string]string) map[string]string {
	labels = maps.Clone(labels)
	for key := range (workloads.Workload{}).Selector() {
		delete(labels, key)
	}
	return labels
}

// SpecOf reads a spec from a Deployment. Metadata comes from the pod template.
func SpecOf(live *appsv1.Deployment) Spec {
	pod := live.Spec.Template.Spec
	return Spec{
		Namespace: live.Namespace, Name: live.Name,
		Replicas:         ptr.Deref(live.Spec.Replicas, 1),
		Requests:         pod.Containers[0].Resources.Requests,
		NodeSelector:     pod.NodeSelector,
		Tolerations:      pod.Tolerations,
		PriorityClass:    pod.PriorityClassName,
		ImagePullSecrets: kube.PullSecretNames(pod.ImagePullSecrets),
		OmitUserID:       pod.SecurityContext == nil || pod.SecurityContext.RunAsUser == nil,
		Metadata:         kube.Metadata{Labels: withoutSelector(live.Spec.Template.Labels), Annotations: live.Spec.Template.Annotations},
	}
}

// Matches reports whether the spec equals the one that was read from a Deployment.
func (s Spec) Matches(found Spec) bool {
	s.Labels = withoutSelector(s.Labels)
	sameMetadata := kube.SameMetadata(s.Metadata, found.Metadata)
	found.Metadata = s.Metadata
	return sameMetadata && equality.Semantic.DeepEqual(s, found)
}

// Expected returns the spec that a refresh compares the add-on's objects with. It starts from the observed spec, so that
// an edit which an attribute already shows is not reported twice. Labels, annotations and a user ID that others added to
// the pods do not count as drift, and are not expected on the other objects. applied is nil during an import.
func Expected(observed Spec, applied *Spec) Spec {
	observed.Metadata = kube.Metadata{Labels: kube.WithoutSystemKeys(observed.Labels), Annotations: kube.WithoutSystemKeys(observed.Annotations)}
	if applied != nil {
		observed.Metadata, observed.OmitUserID = applied.Metadata, applied.OmitUserID
	}
	return observed
}
