package scaler

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/addon"
	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/scaler/contract"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/clusterscope"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube"
)

// A watchedRecord is the note on a scaler's ClusterRole. It lists the namespaces in which the scaler has a Role. The
// ClusterRole is written before those Roles and deleted after them, so the next run finds them all wherever a run was interrupted.
type watchedRecord struct {
	Format     int      `json:"format"`
	Namespaces []string `json:"watched_namespaces,omitempty"`
}

// roleName returns the name of the roles and bindings outside the scaler's namespace. Neither part can contain a colon,
// so two scalers never have the same one.
func (s Spec) roleName() string { return "headroom:scaler:" + s.Namespace + ":" + s.Name }

// objects returns everything that the scaler consists of. The permission to scale a pool comes from that pool.
func (s Spec) objects(owner kube.Owner) addon.Objects {
	a := s.addon(owner)
	return addon.Objects{
		Addon: a, Main: s.deployment(owner),
		ClusterScoped: []*unstructured.Unstructured{s.clusterRole(), a.ClusterBinding(s.roleName(), s.roleName())},
		Support: slices.Concat(
			[]*unstructured.Unstructured{kube.Manifest(&corev1.ServiceAccount{ObjectMeta: a.Meta()}), a.DisruptionBudget()},
			a.Grant(a.Meta(), contract.OwnNamespaceRules(s.Name)),
			s.userRoles(owner, s.Namespaces),
		),
		Earlier: func(ctx context.Context, client *kube.Client) ([]*unstructured.Unstructured, error) {
			watched, err := s.readWatched(ctx, client)
			return s.userRoles(owner, watched), err
		},
	}
}

func (s Spec) clusterRole() *unstructured.Unstructured {
	record, _ := json.Marshal(watchedRecord{Format: 1, Namespaces: s.Namespaces}) // None of its types can fail to marshal.
	role := &rbacv1.ClusterRole{
		ObjectMeta: metav1.ObjectMeta{Name: s.roleName(), Annotations: map[string]string{clusterscope.NoteAnnotation: string(record)}},
		Rules:      contract.ClusterRules(),
	}
	if len(s.Namespaces) == 0 {
		role.Rules = append(role.Rules, contract.UserRules()...)
	}
	s.AddTo(role)
	return kube.Manifest(role)
}

// userRoles returns the Roles and RoleBindings that let the scaler watch the users in these namespaces.
func (s Spec) userRoles(owner kube.Owner, namespaces []string) (objects []*unstructured.Unstructured) {
	a := s.addon(owner)
	for _, namespace := range namespaces {
		meta := a.Meta()
		meta.Namespace, meta.Name = namespace, s.roleName()
		objects = append(objects, a.Grant(meta, contract.UserRules())...)
	}
	return objects
}

// readWatched returns the namespaces in the watchedRecord. It returns none if the record is missing or unreadable,
// because an error would block the apply that repairs it.
func (s Spec) readWatched(ctx context.Context, client *kube.Client) ([]string, error) {
	role, err := kube.NilIfNotFound(client.RbacV1().ClusterRoles().Get(ctx, s.roleName(), metav1.GetOptions{}))
	if err != nil {
		return nil, fmt.Errorf("reading ClusterRole %s: %w", s.roleName(), err)
	}
	var record watchedRecord
	if role == nil || json.Unmarshal([]byte(role.Annotations[clusterscope.NoteAnnotation]), &record) != nil {
		return nil, nil
	}
	return record.Namespaces, nil
}
