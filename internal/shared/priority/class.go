// Package priority manages priority classes, and the order among placeholders, pullers and users.
package priority

import (
	"context"
	"fmt"
	"maps"
	"strings"
	"sync"
	"time"

	helmrelease "helm.sh/helm/v3/pkg/release"
	corev1 "k8s.io/api/core/v1"
	schedulingv1 "k8s.io/api/scheduling/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/utils/ptr"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/clusterscope"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/problem"
)

// DefaultCutoff is the lowest priority for which the Cluster Autoscaler adds a node, unless it is told otherwise.
const DefaultCutoff = -10

// A Class holds the fields of a PriorityClass that the provider manages.
type Class struct {
	Name                string
	Value               int32
	Description         string
	PreemptionPolicy    corev1.PreemptionPolicy
	GlobalDefault       bool
	Labels, Annotations map[string]string
}

// Manifest returns the PriorityClass object.
func (c Class) Manifest() *unstructured.Unstructured {
	return kube.Manifest(&schedulingv1.PriorityClass{
		ObjectMeta:       metav1.ObjectMeta{Name: c.Name, Labels: c.Labels, Annotations: c.Annotations},
		Value:            c.Value,
		Description:      c.Description,
		PreemptionPolicy: &c.PreemptionPolicy,
		GlobalDefault:    c.GlobalDefault,
	})
}

func refTo(name string) kube.Ref { return kube.Ref{GroupKind: kube.PriorityClassKind, Name: name} }

// Read returns the class, or nil if there is none.
func Read(ctx context.Context, client *kube.Client, name string) (*Class, error) {
	live, err := kube.NilIfNotFound(client.SchedulingV1().PriorityClasses().Get(ctx, name, metav1.GetOptions{}))
	if err != nil {
		return nil, fmt.Errorf("reading %s: %w", refTo(name), err)
	}
	if live == nil {
		return nil, nil
	}
	return new(classOf(live)), nil
}

// findClass returns the first of the cluster's classes that matches, or nil.
func findClass(ctx context.Context, client *kube.Client, matches func(Class) bool) (*Class, error) {
	classes, err := client.SchedulingV1().PriorityClasses().List(ctx, metav1.ListOptions{})
	if err != nil {
		return nil, fmt.Errorf("listing priority classes: %w", err)
	}
	for _, live := range classes.Items {
		if class := classOf(&live); matches(class) {
			return &class, nil
		}
	}
	return nil, nil
}

func classOf(live *schedulingv1.PriorityClass) Class {
	return Class{
		Name: live.Name, Value: live.Value, Description: live.Description, GlobalDefault: live.GlobalDefault,
		PreemptionPolicy: ptr.Deref(live.PreemptionPolicy, corev1.PreemptLowerPriority),
		Labels:           live.Labels, Annotations: live.Annotations,
	}
}

// CheckWritable returns an error if a class with these labels is shared by hubs or pools, or was not made by this provider.
func CheckWritable(name string, labels map[string]string, owner kube.Owner) error {
	if labels[clusterscope.SharedLabel] != "" {
		return problem.New("The name is taken",
			"%s was created for hubs or pools that share it, and is deleted with the last of them. Choose another name.", refTo(name)).At("name")
	}
	if !owner.MayWrite(labels) {
		return kube.NotManagedError(refTo(name).String(), "headroom_priority_class", name)
	}
	return nil
}

// madeByChart reports whether a class with these annotations is part of a Helm release or one of its hooks.
func madeByChart(annotations map[string]string) bool {
	return annotations[kube.HelmNameAnnotation] != "" || annotations[helmrelease.HookAnnotation] != ""
}

// Drift lists what an apply would repair, apart from the class's own fields.
func (c Class) Drift() []string {
	if madeByChart(c.Annotations) && c.Labels[kube.InstanceLabel] == "" {
		return []string{"the class has no keep annotation from this resource yet, so Helm may delete it with the release that created it"}
	}
	return nil
}

// Apply creates or updates the class.
func Apply(ctx context.Context, scope *clusterscope.Scope, class Class, owner kube.Owner) (warnings []*problem.Problem, err error) {
	want := class.Manifest()
	// These two are written even when they are empty. Otherwise an imported class would keep what its previous manager set.
	want.Object["globalDefault"], want.Object["description"] = class.GlobalDefault, class.Description
	owner.Stamp(want)
	if err := awaitDefaultHandover(ctx, scope.Client, class); err != nil {
		return nil, err
	}
	err = scope.Edit(ctx, refTo(class.Name), func(ctx context.Context, live *unstructured.Unstructured) (*unstructured.Unstructured, error) {
		var found *Class
		if live != nil {
			typed, err := kube.As[schedulingv1.PriorityClass](live)
			if err != nil {
				return nil, err
			}
			if found = new(classOf(typed)); madeByChart(found.Annotations) {
				want.SetAnnotations(kube.Merged(want.GetAnnotations(), map[string]string{kube.HelmPolicyAnnotation: kube.HelmKeepPolicy}))
			}
		}
		claim, err := Claim(scope.Client, class, kube.Digest(class), found, owner)
		if err != nil {
			return nil, err
		}
		claim.Stamp(want)
		warnings = claim.Warnings
		return want, CheckSoleDefault(ctx, scope.Client, class)
	})
	return warnings, err
}

// Delete removes the owner's class. Running pods keep their priority, but no new pod can name the class afterwards. So an
// owner that did not make the class keeps it while it is in use.
func Delete(ctx context.Context, scope *clusterscope.Scope, name string, owner kube.Owner) error {
	find := sync.OnceValues(func() (string, error) {
		return scope.Client.FindPods(ctx, func(pod *corev1.PodSpec) bool { return pod.PriorityClassName == name })
	})
	before, err := Read(ctx, scope.Client, name)
	if err != nil {
		return err
	}
	if before != nil && owner.MayDelete(before.Labels) && !owner.Made(before.Labels) {
		_, _ = find() // The search can wait, so it runs before the lock is taken. CheckDelete gets its result and its error.
	}
	return scope.Edit(ctx, refTo(name), func(ctx context.Context, live *unstructured.Unstructured) (*unstructured.Unstructured, error) {
		switch {
		case live == nil:
			return nil, nil
		case live.GetLabels()[clusterscope.SharedLabel] != "":
			return nil, kube.ErrSuperseded
		}
		return nil, owner.CheckDelete(ctx, scope.Client, refTo(name), live.GetLabels(), func(context.Context) (string, error) { return find() })
	})
}

// Metadata returns the class's labels and annotations, without Helm's own annotations.
func (c Class) Metadata() kube.Metadata {
	annotations := maps.Clone(c.Annotations)
	maps.DeleteFunc(annotations, func(key, _ string) bool { return strings.HasPrefix(key, "helm.sh/") })
	return kube.Metadata{Labels: c.Labels, Annotations: annotations}
}

// Claim decides whether the owner may turn the live class into the wanted one. It writes nothing.
// digest is the digest of the wanted class. It is empty during a plan in which part of the class is unknown.
func Claim(client *kube.Client, want Class, digest string, live *Class, owner kube.Owner) (kube.Claim, error) {
	subject := kube.Subject{What: refTo(want.Name).String(), ResourceType: "headroom_priority_class", ImportID: want.Name, Digest: digest, SingleWrite: true}
	if live == nil {
		return owner.Claim(subject)
	}
	if err := CheckWritable(want.Name, live.Labels, owner); err != nil {
		return kube.Claim{}, err
	}
	// A new value or policy forces a replacement, and under create_before_destroy the old class still exists when the
	// create runs. The create cannot tell that class from one that another state manages, so it only warns.
	// If it was a copy, its destroy hands the class back, and the next apply of the other state restores the value.
	samePriority := want.Value == live.Value && want.PreemptionPolicy == live.PreemptionPolicy
	replaces := owner.Creating && digest != "" && !samePriority
	subject.Labels = kube.Merged(live.Labels)
	subject.Matches = func() (bool, error) {
		return replaces || samePriority && want.Description == live.Description && want.GlobalDefault == live.GlobalDefault &&
			kube.SameMetadata(want.Metadata(), live.Metadata()), nil
	}
	subject.Deleted = func(ctx context.Context) (bool, error) {
		now, err := Read(ctx, client, want.Name)
		return err == nil && now == nil, err
	}
	claim, err := owner.Claim(subject)
	if replaces && len(claim.Warnings) > 0 {
		claim.Warnings = []*problem.Problem{problem.New("Another state may manage "+subject.What,
			"%s already exists with value %d and policy %s, and another Terraform resource made it. This resource replaces it with value %d and policy %s, "+
				"which is expected under create_before_destroy. If this is a copy of a root module, destroy this resource, choose another name, and apply the original again.",
			subject.What, live.Value, live.PreemptionPolicy, want.Value, want.PreemptionPolicy).At("name")}
	}
	return claim, err
}

// handoverTimeout is how long a class that is to become the global default waits for the current default to be unset.
const handoverTimeout = 10 * time.Second

// CheckSoleDefault returns an error if the class is to be the global default and the cluster already has another one.
func CheckSoleDefault(ctx context.Context, client *kube.Client, class Class) error {
	other, err := conflictingDefault(ctx, client, class)
	if other == nil {
		return err
	}
	whose := "the existing"
	if other.Labels[kube.InstanceLabel] != "" {
		whose = "another resource's"
	}
	return problem.New("A second global default",
		"A cluster can have only one global default, and that is %s priority class %q. Unset it on that class, or remove global_default from %q.",
		whose, other.Name, class.Name).At("global_default")
}

// awaitDefaultHandover waits until the current global default is unset or deleted, if this provider manages it.
// When one apply moves the default from one class to another, Terraform writes the two classes in no particular order.
// A timeout is not an error here, because CheckSoleDefault then reports the conflict.
func awaitDefaultHandover(ctx context.Context, client *kube.Client, class Class) error {
	other, err := conflictingDefault(ctx, client, class)
	if other == nil || other.Labels[kube.InstanceLabel] == "" {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, handoverTimeout)
	defer cancel()
	err = client.UntilOrPoll(ctx, refTo(other.Name), func(live *unstructured.Unstructured) (bool, error) {
		if live == nil {
			return true, nil
		}
		isDefault, _, err := unstructured.NestedBool(live.Object, "globalDefault")
		return !isDefault, err
	})
	if ctx.Err() != nil {
		return nil
	}
	return err
}

// conflictingDefault returns the other class that is the global default, if the given class is to become it. Otherwise it returns nil.
func conflictingDefault(ctx context.Context, client *kube.Client, class Class) (*Class, error) {
	if !class.GlobalDefault {
		return nil, nil
	}
	return findClass(ctx, client, func(other Class) bool { return other.GlobalDefault && other.Name != class.Name })
}
