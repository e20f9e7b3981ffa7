package priority_test

import (
	"context"
	"errors"
	"strings"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	schedulingv1 "k8s.io/api/scheduling/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/wait"

	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/fakeapi"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/clusterscope"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/priority"
)

var (
	first  = kube.Owner{Instance: "first", Creating: true}
	second = kube.Owner{Instance: "second", Creating: true}
	users  = priority.Class{Name: "users", Value: 5, PreemptionPolicy: corev1.PreemptLowerPriority}
)

func start(t *testing.T, objects ...runtime.Object) (*fakeapi.Server, *clusterscope.Scope) {
	server := fakeapi.Start(t, fakeapi.Options{}, objects...)
	return server, &clusterscope.Scope{Client: server.Client, LockNamespace: "default"}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func says(err error, phrase string) bool { return err != nil && strings.Contains(err.Error(), phrase) }

func TestSecondCreateOfAClassWarnsOrIsRefused(t *testing.T) {
	const refused = ""
	for name, c := range map[string]struct {
		edit    func(*priority.Class)
		warning string
	}{
		"the same class":      {func(*priority.Class) {}, "already exists with this configuration"},
		"another value":       {func(c *priority.Class) { c.Value = 6 }, "replaces it with value 6"},
		"another policy":      {func(c *priority.Class) { c.PreemptionPolicy = corev1.PreemptNever }, "and policy Never"},
		"another description": {func(c *priority.Class) { c.Description = "other" }, refused},
		"another label":       {func(c *priority.Class) { c.Labels = map[string]string{"team": "b"} }, refused},
	} {
		t.Run(name, func(t *testing.T) {
			server, scope := start(t)
			_, err := priority.Apply(t.Context(), scope, users, first)
			must(t, err)
			class := users
			c.edit(&class)
			warnings, err := priority.Apply(t.Context(), scope, class, second)
			if c.warning != refused {
				if err != nil || len(warnings) != 1 || !says(warnings[0], c.warning) {
					t.Fatalf("got %v and warnings %v", err, warnings)
				}
				if err := priority.Delete(t.Context(), scope, users.Name, first); !errors.Is(err, kube.ErrSuperseded) {
					t.Errorf("the first instance's delete gives %v", err)
				}
				return
			}
			occupied, ok := errors.AsType[*kube.Occupied](err)
			if !ok || server.Writes() != 1 {
				t.Fatalf("got %v after %d writes", err, server.Writes())
			}
			must(t, priority.Delete(t.Context(), scope, users.Name, first))
			must(t, occupied.AwaitDeletion(t.Context()))
		})
	}
}

func TestUpdateDoesNotUndoTheValueThatAnotherInstanceSet(t *testing.T) {
	live := users
	live.Value, live.Labels = 6, map[string]string{kube.InstanceLabel: "second", kube.ConfigurationLabel: "theirs"}
	if _, err := priority.Claim(nil, users, kube.Digest(users), &live, kube.Owner{Instance: "first"}); !says(err, "has taken over") {
		t.Errorf("got %v", err)
	}
}

func TestClassOfAnotherToolOrSharedByHubsIsRefused(t *testing.T) {
	for want, labels := range map[string]map[string]string{
		"terraform import headroom_priority_class.<name> users": nil,
		"for hubs or pools that share it":                       {clusterscope.SharedLabel: "true"},
	} {
		server, scope := start(t, &schedulingv1.PriorityClass{ObjectMeta: metav1.ObjectMeta{Name: users.Name, Labels: labels}})
		if _, err := priority.Apply(t.Context(), scope, users, first); !says(err, want) || server.Writes() > 0 {
			t.Errorf("got %v after %d writes, want %q", err, server.Writes(), want)
		}
	}
}

func TestImportedClassOfAChartIsMarkedToBeKept(t *testing.T) {
	_, scope := start(t, &schedulingv1.PriorityClass{ObjectMeta: metav1.ObjectMeta{Name: users.Name, Annotations: map[string]string{kube.HelmNameAnnotation: "hub"}}})
	before, err := priority.Read(t.Context(), scope.Client, users.Name)
	must(t, err)
	_, err = priority.Apply(t.Context(), scope, users, kube.Importer(nil))
	must(t, err)
	after, err := priority.Read(t.Context(), scope.Client, users.Name)
	must(t, err)
	if len(before.Drift()) != 1 || len(after.Drift()) != 0 || after.Annotations["helm.sh/resource-policy"] != "keep" {
		t.Errorf("drift went from %q to %q, and the annotations are %v", before.Drift(), after.Drift(), after.Annotations)
	}
}

func TestNewGlobalDefaultWaitsForTheOldOneToBeUnset(t *testing.T) {
	server, scope := start(t)
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	previous, next := users, users
	previous.GlobalDefault, next.GlobalDefault, next.Name = true, true, "next"
	_, err := priority.Apply(ctx, scope, previous, first)
	must(t, err)
	if err := priority.CheckSoleDefault(ctx, scope.Client, next); !says(err, `another resource's priority class "users"`) {
		t.Errorf("the plan's check gives %v", err)
	}

	result := make(chan error, 1)
	go func() {
		_, err := priority.Apply(ctx, scope, next, second)
		result <- err
	}()
	must(t, wait.PollUntilContextCancel(ctx, time.Millisecond, true, func(context.Context) (bool, error) { return server.Count("watching") > 0, nil }))
	_, err = priority.Apply(ctx, scope, users, first)
	must(t, errors.Join(err, <-result))
	if effective, err := priority.Effective(ctx, scope.Client, ""); effective.Name != next.Name {
		t.Errorf("the default is %q, %v", effective.Name, err)
	}
}

func TestGlobalDefaultOfAnotherToolIsRefusedWithoutWaiting(t *testing.T) {
	server, scope := start(t, &schedulingv1.PriorityClass{ObjectMeta: metav1.ObjectMeta{Name: "theirs"}, GlobalDefault: true})
	class := users
	class.GlobalDefault = true
	if _, err := priority.Apply(t.Context(), scope, class, first); !says(err, `the existing priority class "theirs"`) || server.Count("watch") > 0 {
		t.Errorf("got %v after %d watches", err, server.Count("watch"))
	}
}

func TestMissingClassIsAnErrorUnlessClassesMayNotBeRead(t *testing.T) {
	_, scope := start(t)
	_, requireErr := priority.Require(t.Context(), scope.Client, "absent")
	_, effectiveErr := priority.Effective(t.Context(), scope.Client, "absent")
	if !says(requireErr, "does not exist") || !says(effectiveErr, "does not exist") {
		t.Errorf("got %v and %v", requireErr, effectiveErr)
	}
	limited := fakeapi.Start(t, fakeapi.Options{ForbiddenVerbs: []string{"get"}})
	if class, err := priority.Require(t.Context(), limited.Client, "absent"); class != nil || err != nil {
		t.Errorf("without permission: got %v and %v", class, err)
	}
}
