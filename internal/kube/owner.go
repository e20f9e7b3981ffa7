package kube

import (
	"cmp"
	"crypto/rand"
	"maps"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/headroom-tf/terraform-provider-headroom/internal/problem"
)

// These names are stored in users' clusters, so they never change.
const (
	// Manager is our field manager, and the value of ManagedByLabel.
	Manager = "terraform-provider-headroom"
	// KeyPrefix starts every label and annotation of our own.
	KeyPrefix = "headroom.tf/"
	// InstanceLabel holds the ID of the Terraform resource that last made or resumed an object.
	InstanceLabel = KeyPrefix + "instance"

	ManagedByLabel = "app.kubernetes.io/managed-by"
	ComponentLabel = "app.kubernetes.io/component"
	NameLabel      = "app.kubernetes.io/name"
)

// An Owner is one instance of a Terraform resource.
type Owner struct {
	Instance string `json:"instance"`
	// Imported lets it take objects that bear no instance.
	Imported bool `json:"imported,omitempty"`
}

// NewOwner returns an instance that no object has yet.
func NewOwner() Owner { return Owner{Instance: strings.ToLower(rand.Text())} }

// Importer returns the owner that adopts an object with these labels, without writing to it.
func Importer(labels map[string]string) Owner {
	return Owner{Instance: cmp.Or(labels[InstanceLabel], NewOwner().Instance), Imported: true}
}

// MayWrite is true of what the owner imported, and of whatever any instance made: a create resumes that.
func (o Owner) MayWrite(labels map[string]string) bool {
	return labels[InstanceLabel] != "" || o.Imported
}

// MayDelete is true only of the owner's own instance, so that a replaced resource cannot remove its successor.
func (o Owner) MayDelete(labels map[string]string) bool {
	return labels[InstanceLabel] == o.Instance || labels[InstanceLabel] == "" && o.Imported
}

// Stamp marks an object as the owner's.
func (o Owner) Stamp(object metav1.Object) {
	object.SetLabels(Merged(object.GetLabels(), map[string]string{ManagedByLabel: Manager, InstanceLabel: o.Instance}))
}

// NotOurs is the error for something that exists and that we did not make.
func NotOurs(what, resourceType, importID string) error {
	return problem.New("Already exists",
		"%s exists and was not made by this provider, so it is left alone. Choose another name, or adopt it:\n\n"+
			"  terraform import %s.<name> %s", what, resourceType, importID).At("name")
}

// ErrSuperseded is the outcome of deleting what another resource has since taken over.
var ErrSuperseded = problem.New("Left in place", "Another resource has taken it over since, so it was only removed from this state.")

// Merged joins maps into a new one, the later winning.
func Merged(all ...map[string]string) map[string]string {
	merged := map[string]string{}
	for _, one := range all {
		maps.Copy(merged, one)
	}
	return merged
}

// IsReservedKey is true of labels and annotations that we set, and users therefore cannot.
func IsReservedKey(key string) bool {
	return key == ManagedByLabel || strings.HasPrefix(key, KeyPrefix)
}

// UsersKeys drops the labels or annotations that we, kubectl or Helm keep for ourselves.
func UsersKeys(all map[string]string) map[string]string {
	kept := maps.Clone(all)
	maps.DeleteFunc(kept, func(key, _ string) bool {
		return IsReservedKey(key) || strings.HasPrefix(key, "kubectl.kubernetes.io/") || strings.HasPrefix(key, "meta.helm.sh/")
	})
	return kept
}

// Helm's marks on the objects of a release.
const (
	HelmNameAnnotation      = "meta.helm.sh/release-name"
	HelmNamespaceAnnotation = "meta.helm.sh/release-namespace"
)

// HelmOwner returns the release that an object belongs to, or empty strings.
func HelmOwner(object metav1.Object) (namespace, name string) {
	return object.GetAnnotations()[HelmNamespaceAnnotation], object.GetAnnotations()[HelmNameAnnotation]
}
