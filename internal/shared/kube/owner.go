package kube

import (
	"cmp"
	"crypto/rand"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/problem"
)

// An Owner is one instance of a Terraform resource. It is stored in the private state, so its JSON names never change.
type Owner struct {
	// Instance is a random ID that each create generates and writes to InstanceLabel.
	Instance string `json:"instance"`
	// Imported allows the owner to write and delete objects that have no instance label.
	Imported bool `json:"imported,omitempty"`
	// ImportedFrom is the instance that had the object when it was imported. It counts as the owner's until the first update.
	ImportedFrom string `json:"imported_from,omitempty"`
	// Creating is set while the resource is planned or applied with no prior state. TakeOwnership is the resource's take_ownership argument.
	Creating      bool `json:"-"`
	TakeOwnership bool `json:"-"`
}

// NewOwner returns an owner with a new instance ID.
func NewOwner() Owner { return Owner{Instance: strings.ToLower(rand.Text())} }

// Importer returns the owner that adopts an object with these labels, without writing to it.
func Importer(labels map[string]string) Owner {
	return Owner{Instance: cmp.Or(labels[InstanceLabel], NewOwner().Instance), Imported: true}
}

// MayWrite reports whether an object with these labels was made by this provider or imported by the owner.
// It does not compare instances; Claim does that.
func (o Owner) MayWrite(labels map[string]string) bool {
	return labels[InstanceLabel] != "" || o.Imported
}

// MayDelete reports whether an object with these labels belongs to the owner's own instance.
// This check keeps a replaced resource from deleting its replacement.
func (o Owner) MayDelete(labels map[string]string) bool {
	instance := labels[InstanceLabel]
	return instance == o.Instance || o.Imported && (instance == "" || instance == o.ImportedFrom)
}

// Stamp adds the labels that mark an object as belonging to the owner.
func (o Owner) Stamp(object metav1.Object) {
	object.SetLabels(Merged(object.GetLabels(), map[string]string{ManagedByLabel: Manager, InstanceLabel: o.Instance}))
}

// NotManagedError returns the error for an existing object that this provider did not make.
func NotManagedError(what, resourceType, importID string) error {
	return problem.New("Already exists",
		"%s exists and was not made by this provider, so it was not changed. Choose another name, or import it:\n\n"+
			"  terraform import %s.<name> %s", what, resourceType, importID).At("name")
}

// ErrSuperseded is returned by a delete that finds that another resource has taken the object over.
var ErrSuperseded = problem.New("Left in place",
	"Another Terraform resource has taken over this object, so the object stays in the cluster and is only removed from this state. "+
		"This is expected after a create_before_destroy replacement or a rename.")
