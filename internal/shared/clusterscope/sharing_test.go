package clusterscope_test

import (
	"context"
	"fmt"
	"strings"
	"testing"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/clusterscope"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube"
)

func holder(name string) clusterscope.Holder { return clusterscope.Holder{Name: name} }

func join(t *testing.T, scope *clusterscope.Scope, name string, texts ...string) {
	t.Helper()
	_, err := scope.Acquire(t.Context(), holder(name), objects(t, texts...))
	must(t, err)
}

func live(t *testing.T, scope *clusterscope.Scope, text string) *unstructured.Unstructured {
	object, err := scope.Client.Get(t.Context(), kube.RefOf(objects(t, text)[0]))
	must(t, err)
	return object
}

func drift(t *testing.T, scope *clusterscope.Scope, name, text string) string {
	lines, err := scope.SharedDrift(t.Context(), holder(name), objects(t, text))
	must(t, err)
	return strings.Join(lines, "; ")
}

// A step is one holder acquiring the object with the fields, or releasing it if there are none. says is part of its error
// or warning.
type step struct{ holder, fields, says string }

func TestWhatHoldersWantIsMerged(t *testing.T) {
	large := func(letter string) string { return "spec: " + strings.Repeat(letter, 300_000) }
	for _, c := range []struct {
		name, kind string
		steps      []step
		// want is the object at the end, or empty if there is none.
		want string
	}{
		{"rules are a union", "ClusterRole", []step{{"a", "rules: [p, q]", ""}, {"b", "rules: [q, r]", ""}}, "rules: [p, q, r]"},
		{"a holder takes its rules along", "ClusterRole", []step{{"a", "rules: [p, q]", ""}, {"b", "rules: [q, r]", ""}, {"a", "", ""}}, "rules: [q, r]"},
		{"the last holder deletes", "ClusterRole", []step{{"a", "rules: [p]", ""}, {"b", "", ""}, {"a", "", ""}}, ""},
		{"labels merge, whoever writes last", "ClusterRole", []step{{"b", "metadata: {labels: {team: b}}", ""}, {"a", "metadata: {labels: {team: a, only: a}}", ""}}, "metadata: {labels: {team: b, only: a}}"},
		{"a new holder must agree", "StorageClass", []step{{"a", "value: 1", ""}, {"b", "value: 2", "b wants value to be 2, and a wants 1"}}, "value: 1"},
		{"a conflict quotes no text", "StorageClass", []step{{"a", "value: secret", ""}, {"b", "value: other", "b and a differ in its value"}}, "value: secret"},
		{"a zero value is an omitted one", "StorageClass", []step{{"a", "value: 1, default: false", ""}, {"b", "value: 1", ""}}, "value: 1"},
		{"a change waits", "StorageClass", []step{{"a", "value: 1", ""}, {"b", "value: 1", ""}, {"a", "value: 2", "It stays 1"}}, "value: 1"},
		{"and follows once all agree", "StorageClass", []step{{"a", "value: 1", ""}, {"b", "value: 1", ""}, {"a", "value: 2", "It stays 1"}, {"b", "", ""}}, "value: 2"},
		{"volumes are not shared, and stay", "PersistentVolume", []step{{"a", "size: 1", ""}, {"b", "size: 1", "never shared"}, {"a", "", ""}}, "size: 1"},
		{"a large value outlasts a holder", "Definition", []step{{"a", large("p"), ""}, {"b", large("p"), ""}, {"c", large("q"), "differ in its spec"}, {"a", "", ""}}, large("p")},
		{"and changes once all agree", "Definition", []step{{"a", large("p"), ""}, {"b", large("p"), ""}, {"a", large("q"), "It stays as it is"}, {"b", large("q"), ""}}, large("q")},
		{"merged fields must fit", "ClusterRole", []step{{"a", "rules: [" + strings.Repeat("p", 300_000) + "]", "exceed the 256 KiB"}}, ""},
	} {
		t.Run(c.name, func(t *testing.T) {
			scope, _ := newScope(t)
			kind := "kind: " + c.kind
			for _, step := range c.steps {
				if step.fields == "" {
					must(t, scope.Release(t.Context(), holder(step.holder), []kube.Ref{kube.RefOf(objects(t, kind)[0])}))
					continue
				}
				warnings, err := scope.Acquire(t.Context(), holder(step.holder), objects(t, kind+", "+step.fields))
				if said := fmt.Sprint(warnings, err); !strings.Contains(said, step.says) || step.says == "" && said != "[] <nil>" {
					t.Fatalf("%s is told %.300q, want %q", step.holder, said, step.says)
				}
			}
			got := live(t, scope, kind)
			if got == nil || c.want == "" {
				if got != nil || c.want != "" {
					t.Fatalf("the object is %.300v, want %.300q", got, c.want)
				}
				return
			}
			want := objects(t, kind+", "+c.want)[0]
			if len(kube.Differences(want, got)) > 0 || fmt.Sprint(got.Object["rules"]) != fmt.Sprint(want.Object["rules"]) {
				t.Errorf("the object is %.300v, want %.300q", got, c.want)
			}
		})
	}
}

func TestChangeIsDriftOnlyForTheHoldersThatItAffects(t *testing.T) {
	const (
		first  = "kind: StorageClass, value: 1, metadata: {labels: {team: a, only: a}}"
		second = "kind: StorageClass, value: 1, metadata: {labels: {team: b}}"
	)
	label := func(key, value string) func(*unstructured.Unstructured) {
		return func(object *unstructured.Unstructured) {
			object.SetLabels(kube.Merged(object.GetLabels(), map[string]string{key: value}))
		}
	}
	for _, c := range []struct {
		name          string
		edit          func(*unstructured.Unstructured)
		first, second bool
	}{
		{"only their default labels differ", func(*unstructured.Unstructured) {}, false, false},
		{"the Helm CLI rolled one back", label(kube.ManagedByLabel, "Helm"), false, false},
		{"a label of one changed", label("only", "edited"), true, false},
		{"a label of both changed", label("team", "edited"), true, true},
		{"the value changed", func(object *unstructured.Unstructured) { object.Object["value"] = int64(2) }, true, true},
		{"the record was removed", func(object *unstructured.Unstructured) { object.SetAnnotations(nil) }, true, true},
	} {
		scope, _ := newScope(t)
		join(t, scope, "b", second)
		join(t, scope, "a", first)
		object := live(t, scope, first)
		c.edit(object)
		object.SetManagedFields(nil)
		_, err := scope.Client.Apply(t.Context(), object)
		must(t, err)
		if a, b := drift(t, scope, "a", first), drift(t, scope, "b", second); (a != "") != c.first || (b != "") != c.second {
			t.Errorf("%s: the drift is %q and %q", c.name, a, b)
		}
	}
}

func TestWritesAreLockedOrderedAndNotRepeated(t *testing.T) {
	scope, server := newScope(t)
	check := func(what, want string) {
		t.Helper()
		if got := server.takeWrites(); got != want {
			t.Errorf("%s wrote %q, want %q", what, got, want)
		}
	}
	const role, labelled, binding = "kind: ClusterRole", "kind: ClusterRole, metadata: {labels: {team: a}}", "kind: ClusterRoleBinding"
	if got := drift(t, scope, "a", role); got != "ClusterRole x is missing" {
		t.Errorf("the drift is %q", got)
	}
	join(t, scope, "a", binding, labelled, "kind: Namespace")
	check("joining", "patch namespaces, patch clusterroles, patch clusterrolebindings")
	join(t, scope, "a", binding, labelled, "kind: Namespace")
	check("joining again", "")
	join(t, scope, "a", role)
	check("dropping a label", "patch clusterroles, patch clusterroles")

	parsed := objects(t, role, binding)
	held, err := scope.Held(t.Context(), holder("a"), kube.RefOf(parsed[0]).GroupKind, kube.RefOf(parsed[1]).GroupKind)
	must(t, err)
	must(t, scope.Release(t.Context(), holder("a"), held))
	check("leaving", "delete clusterrolebindings, delete clusterroles")

	for range 2 {
		must(t, scope.EnsureNamespace(t.Context(), "new", true))
		_, err = scope.CreateMissing(t.Context(), objects(t, "kind: Definition"))
		must(t, err)
	}
	check("creating what is missing", "create namespaces, patch definitions")

	_, err = scope.Apply(t.Context(), parsed[0])
	if err == nil || scope.Delete(t.Context(), parsed[0]) == nil || scope.EnsureNamespace(t.Context(), "other", false) == nil {
		t.Error("a write without the lock, or without create_namespace, was accepted")
	}
	check("those", "")
}

func TestAnObjectOfAnotherOwnerIsLeftAlone(t *testing.T) {
	const helmOwned = "metadata: {annotations: {meta.helm.sh/release-name: old, meta.helm.sh/release-namespace: ns}}"
	adopting := clusterscope.Holder{Name: "a", Adopts: func(*unstructured.Unstructured) bool { return true }}
	for _, c := range []struct {
		existing string
		holder   clusterscope.Holder
		says     string
	}{
		{"rules: [p]", holder("a"), "exists with another owner"},
		{helmOwned, holder("a"), "terraform import headroom_hub.<name> ns/old"},
		{helmOwned, adopting, ""},
		{`metadata: {annotations: {headroom.tf/holders: '{"format": 9}'}}`, adopting, "written by a newer provider"},
		{`metadata: {annotations: {headroom.tf/holders: '{"format": 1, "holders": {"b": {}}}'}}`, clusterscope.Holder{Name: "a", Alone: true}, "belongs to b"},
	} {
		scope, server := newScope(t)
		_, err := scope.Client.Apply(t.Context(), objects(t, "kind: ClusterRole, "+c.existing)[0])
		must(t, err)
		server.takeWrites()
		_, err = scope.Acquire(t.Context(), c.holder, objects(t, "kind: StorageClass", "kind: ClusterRole"))
		if wrote := server.takeWrites() != ""; wrote != (c.says == "") || !strings.Contains(fmt.Sprint(err), c.says) {
			t.Errorf("%s: got %v, want %q. Something was written: %t", c.existing, err, c.says, wrote)
		}
	}
}

func TestAwaitSharedEndsWhenTheObjectHasHolders(t *testing.T) {
	scope, _ := newScope(t)
	role := objects(t, "kind: ClusterRole")[0]
	_, err := scope.Client.Apply(t.Context(), role)
	must(t, err)
	if scope.AwaitShared(t.Context(), kube.RefOf(role), 50*time.Millisecond) {
		t.Error("an object without holders counts as shared")
	}
	must(t, scope.Edit(t.Context(), kube.RefOf(role), func(context.Context, *unstructured.Unstructured) (*unstructured.Unstructured, error) { return nil, nil }))
	join(t, scope, "a", "kind: ClusterRole")
	if !scope.AwaitShared(t.Context(), kube.RefOf(role), time.Minute) {
		t.Error("an object with a holder does not count as shared")
	}
}
