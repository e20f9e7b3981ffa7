package priority

import (
	"context"
	"strconv"
	"strings"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/utils/ptr"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/problem"
)

// Placeholder returns the class for placeholders that have no priority_class. It has the lowest value for which the autoscaler adds a node.
func Placeholder(cutoff int32) Class {
	return Class{
		Name: sharedName("placeholder", cutoff), Value: cutoff, PreemptionPolicy: corev1.PreemptNever,
		Description: "Placeholders: the autoscaler adds nodes for them, and every other pod may evict them.",
	}
}

// Puller returns a class for image pullers that ranks above placeholders at the cutoff and below the users' class.
func Puller(users Class, cutoff int32) (Class, error) {
	// The value is below zero where possible, so that pullers do not evict pods without a class either.
	value := max(min(users.Value-1, -1), cutoff+1)
	if users.Value <= cutoff || value >= users.Value {
		return Class{}, problem.New("Users would not outrank placeholders",
			"Priority class %q has value %d, but placeholders are at %d and image pullers must fit between the two. Raise it to %d or more; 0 is usual.",
			users.Name, users.Value, cutoff, cutoff+2).At("priority_class")
	}
	return PullerAt(value), nil
}

// PullerAt returns the class for image pullers that has the given value.
func PullerAt(value int32) Class {
	return Class{
		Name: sharedName("puller", value), Value: value, PreemptionPolicy: corev1.PreemptLowerPriority,
		Description: "Image pullers: above placeholders and below users.",
	}
}

// sharedName names a class that is created on demand for hubs and pools. The name has the value, so its holders never ask for different values.
func sharedName(purpose string, value int32) string {
	return "headroom-" + purpose + "-" + strings.Replace(strconv.Itoa(int(value)), "-", "minus-", 1)
}

// CheckCutoff returns an error if the autoscaler would ignore placeholders with this class.
func CheckCutoff(class Class, cutoff int32) error {
	if class.Value >= cutoff {
		return nil
	}
	return problem.New("Placeholders would never add a node",
		"Priority class %q has value %d, and the autoscaler ignores pods below %d.\nRaise it to %[3]d, or set priority_cutoff if your autoscaler uses another.",
		class.Name, class.Value, cutoff).At("priority_class")
}

// Require returns the class that a priority_class argument names, and an error if it does not exist.
// It returns nil and no error if the credentials may not read classes.
func Require(ctx context.Context, client *kube.Client, name string) (*Class, error) {
	class, err := Read(ctx, client, name)
	if apierrors.IsForbidden(err) {
		return nil, nil
	}
	if err == nil && class == nil {
		return nil, noSuchClass(name)
	}
	return class, err
}

func noSuchClass(name string) error {
	return problem.New("No such priority class",
		"Priority class %q does not exist, so the cluster would refuse the pods. Create it with headroom_priority_class and refer to that resource's name.",
		name).At("priority_class")
}

// Effective returns the class that a pod gets when its priorityClassName is name. For an empty name, that is the global
// default, or a class with value 0 if there is none.
func Effective(ctx context.Context, client *kube.Client, name string) (Class, error) {
	class, err := findClass(ctx, client, func(class Class) bool { return class.Name == name || name == "" && class.GlobalDefault })
	if err == nil && class == nil && name != "" {
		err = noSuchClass(name)
	}
	return ptr.Deref(class, Class{PreemptionPolicy: corev1.PreemptLowerPriority}), err
}
