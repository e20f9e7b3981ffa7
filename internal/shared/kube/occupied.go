package kube

import (
	"context"
	"fmt"
	"time"

	"github.com/hashicorp/terraform-plugin-log/tflog"
	"k8s.io/apimachinery/pkg/util/wait"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/problem"
)

// deletionTimeout is how long a create waits for another instance to be deleted. In a rename without a moved block,
// Terraform runs the delete and the create at the same time.
const deletionTimeout = time.Minute

// Occupied is the error of a create that finds a finished object that belongs to another instance and has a different
// configuration. A function that returns it must not have written anything.
type Occupied struct {
	// What names the object in a sentence, as in "Helm release phys101/jupyterhub".
	What string
	// ResourceType and ImportID make up the import command in the message.
	ResourceType, ImportID string
	// Deleted reports whether the other instance has now been deleted. It must take no Lease, so that the delete can run.
	Deleted func(context.Context) (bool, error)
}

func (o *Occupied) Error() string { return o.Unwrap().Error() }

// Unwrap returns the problem that is shown to the user.
func (o *Occupied) Unwrap() error {
	return problem.New("Another Terraform resource manages this",
		"%s was made by another %s, perhaps in another state, and has a different configuration, so it was not changed. "+
			"If this is a copy of a root module, choose another name or namespace. To overwrite the existing one, set take_ownership = true. "+
			"You also need take_ownership if you edit a resource in the same apply that replaces it under create_before_destroy. To manage it as it is, import it:\n\n"+
			"  terraform import %[2]s.<name> %s", o.What, o.ResourceType, o.ImportID).At("name")
}

// AwaitDeletion waits until the other instance is deleted. If that does not happen in time, it returns the Occupied error itself.
func (o *Occupied) AwaitDeletion(ctx context.Context) error {
	tflog.Info(ctx, fmt.Sprintf("Waiting up to %s for another resource to delete %s", deletionTimeout, o.What))
	ctx, cancel := context.WithTimeout(ctx, deletionTimeout)
	defer cancel()
	err := wait.PollUntilContextCancel(ctx, pollInterval, true, o.Deleted)
	if err != nil && ctx.Err() != nil {
		return o
	}
	return err
}

// SameConfigurationWarning returns the warning for a create that finds a finished object that belongs to another instance and has the same configuration.
func SameConfigurationWarning(what string) *problem.Problem {
	return problem.New("Another state may manage "+what,
		"%s already exists with this configuration, and another Terraform resource made it. This resource takes it over, which is expected after a replacement, "+
			"a rename, or a run that was killed before it wrote its state. If another state also manages it, remove it from one of the two states with terraform state rm.", what).At("name")
}

// configurationUnknown returns the warning for a plan that finds a finished object of another instance and cannot compare the configurations yet.
func configurationUnknown(what string) *problem.Problem {
	return problem.New("Another state may manage "+what,
		"%s already exists, and another Terraform resource made it. Part of this configuration is not known yet. "+
			"The apply takes it over if the two configurations turn out to be the same, and otherwise fails unless take_ownership is set.", what).At("name")
}

// TakenOver returns the error for an update of an object that another instance has taken over.
func TakenOver(what string) *problem.Problem {
	return problem.New("Another Terraform resource manages this",
		"Another resource, perhaps in another state, has taken over %s, so it was not changed. "+
			"To stop managing it here, remove this resource with terraform state rm. To take it back, set take_ownership = true and remove it from the other state.", what).At("name")
}
