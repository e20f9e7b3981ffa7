// Package scalertest writes a scaler and its pools into a sandbox without Terraform, from the contract alone. The
// controller's tests and benchmark use it.
package scalertest

import (
	"context"
	"errors"
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	schedulingv1 "k8s.io/api/scheduling/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/sandbox"
	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/scaler/contract"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube"
)

const (
	// Name is the name of every scaler, and of its Deployment and service account.
	Name = "scaler"
	// GroupLabel is on the nodes of a group, and in the selector of the pods that run there.
	GroupLabel = "group"

	placeholderClass = "placeholder"
)

// A Site is a namespace with a scaler, which has only the permissions in the contract.
type Site struct {
	Cluster   *sandbox.Cluster
	Client    client.Client
	Namespace string
}

// Install creates the namespace and the watched ones, and the scaler's objects. It does not run the scaler.
func Install(ctx context.Context, cluster *sandbox.Cluster, namespace string, watched ...string) (*Site, error) {
	admin, err := client.New(cluster.Config, client.Options{})
	if err != nil {
		return nil, err
	}
	s := &Site{Cluster: cluster, Client: admin, Namespace: namespace}
	if err := s.AddNamespaces(ctx, append(slices.Clip(watched), namespace)...); err != nil {
		return nil, err
	}
	objects := []client.Object{
		&schedulingv1.PriorityClass{ObjectMeta: metav1.ObjectMeta{Name: placeholderClass}, Value: -10},
		&corev1.ServiceAccount{ObjectMeta: s.meta(Name)},
		s.deployment(Name, corev1.PodSpec{
			ServiceAccountName: Name,
			Containers:         []corev1.Container{{Name: Name, Image: "simulated", Args: contract.Arguments(namespace, Name, watched)}},
		}),
	}
	objects = append(objects, s.grant(namespace, Name, contract.OwnNamespaceRules(Name))...)
	everywhere := contract.ClusterRules()
	if len(watched) == 0 {
		everywhere = append(everywhere, contract.UserRules()...)
	}
	for _, other := range watched {
		objects = append(objects, s.grant(other, "users", contract.UserRules())...)
	}
	return s, s.create(ctx, append(objects,
		&rbacv1.ClusterRole{ObjectMeta: metav1.ObjectMeta{Name: namespace}, Rules: everywhere},
		&rbacv1.ClusterRoleBinding{ObjectMeta: metav1.ObjectMeta{Name: namespace}, RoleRef: rbacv1.RoleRef{Kind: "ClusterRole", Name: namespace}, Subjects: s.subjects()},
	)...)
}

// AddNamespaces creates namespaces in which pods can be created at once.
func (s *Site) AddNamespaces(ctx context.Context, names ...string) (err error) {
	for _, name := range names {
		err = errors.Join(err, s.create(ctx,
			&corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: name}},
			&corev1.ServiceAccount{ObjectMeta: metav1.ObjectMeta{Namespace: name, Name: "default"}}))
	}
	return err
}

// Settings returns those of an empty pool on a group of nodes.
func Settings(pool, group string, zones ...string) contract.Settings {
	settings := contract.Settings{
		Pool: pool, StatusConfigMap: pool + "-status", MaxPending: 1000, UserSelector: contract.DefaultUserSelector,
		Placement: contract.Placement{NodeSelector: map[string]string{GroupLabel: group}},
	}
	settings.Zones = zones
	for _, zone := range zones {
		settings.Shards = append(settings.Shards, pool+"-in-"+zone)
	}
	if len(zones) == 0 {
		settings.Shards = []string{pool}
	}
	return settings
}

// WritePool creates a pool's objects, or changes its settings. A placeholder requests one CPU for each user that it stands for.
func (s *Site) WritePool(ctx context.Context, settings contract.Settings) error {
	stored, err := settings.ConfigMap()
	if err != nil {
		return err
	}
	stored.ObjectMeta = s.meta(settings.Pool)
	placeholders := func(name string, selector map[string]string) client.Object {
		return s.deployment(name, corev1.PodSpec{
			PriorityClassName: placeholderClass, NodeSelector: selector, TerminationGracePeriodSeconds: new(int64(0)),
			Containers: []corev1.Container{{Name: "placeholder", Image: "simulated", Resources: CPUs(max(1, settings.UsersPerNode))}},
		})
	}
	objects := append(s.grant(s.Namespace, settings.Pool, contract.PoolRules(settings)), placeholders(settings.Pool, settings.Placement.NodeSelector))
	for i, zone := range settings.Zones {
		objects = append(objects, placeholders(settings.Shards[i], kube.Merged(settings.Placement.NodeSelector, map[string]string{corev1.LabelTopologyZone: zone})))
	}
	if err := s.create(ctx, append(objects, &corev1.ConfigMap{ObjectMeta: s.meta(settings.StatusConfigMap)}, stored.DeepCopy())...); err != nil {
		return err
	}
	return s.Client.Update(ctx, stored)
}

// Status returns what the scaler has reported about a pool that was written with Settings.
func (s *Site) Status(ctx context.Context, pool string) (contract.Status, error) {
	var object corev1.ConfigMap
	if err := s.Client.Get(ctx, client.ObjectKey{Namespace: s.Namespace, Name: pool + "-status"}, &object); err != nil {
		return contract.Status{}, err
	}
	return contract.ReadStatus(&object)
}

// CPUs returns the resources of a container that requests that many.
func CPUs(count int32) corev1.ResourceRequirements {
	return corev1.ResourceRequirements{Requests: corev1.ResourceList{corev1.ResourceCPU: *resource.NewQuantity(int64(count), resource.DecimalSI)}}
}

// create leaves the objects that already exist as they are.
func (s *Site) create(ctx context.Context, objects ...client.Object) (err error) {
	for _, object := range objects {
		err = errors.Join(err, client.IgnoreAlreadyExists(s.Client.Create(ctx, object)))
	}
	return err
}

func (s *Site) meta(name string) metav1.ObjectMeta {
	return metav1.ObjectMeta{Namespace: s.Namespace, Name: name, Labels: map[string]string{contract.ScalerLabel: Name}}
}

func (s *Site) deployment(name string, pod corev1.PodSpec) *appsv1.Deployment {
	labels := map[string]string{kube.NameLabel: name}
	return &appsv1.Deployment{ObjectMeta: s.meta(name), Spec: appsv1.DeploymentSpec{
		Replicas: new(int32(0)), Selector: &metav1.LabelSelector{MatchLabels: labels},
		Template: corev1.PodTemplateSpec{ObjectMeta: metav1.ObjectMeta{Labels: labels}, Spec: pod},
	}}
}

func (s *Site) subjects() []rbacv1.Subject {
	return []rbacv1.Subject{{Kind: rbacv1.ServiceAccountKind, Namespace: s.Namespace, Name: Name}}
}

func (s *Site) grant(namespace, name string, rules []rbacv1.PolicyRule) []client.Object {
	meta := metav1.ObjectMeta{Namespace: namespace, Name: "scaler-" + name}
	return []client.Object{
		&rbacv1.Role{ObjectMeta: meta, Rules: rules},
		&rbacv1.RoleBinding{ObjectMeta: meta, RoleRef: rbacv1.RoleRef{Kind: "Role", Name: meta.Name}, Subjects: s.subjects()},
	}
}
