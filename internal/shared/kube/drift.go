package kube

import (
	"context"
	"fmt"
	"maps"
	"reflect"
	"slices"

	"golang.org/x/sync/errgroup"
	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/dynamic"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube/refusal"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/problem"
)

// An Edit is how an object in the cluster differs from the desired one.
type Edit struct {
	Ref Ref
	// Live is nil if the object is missing. Otherwise Paths has the fields that differ.
	Live  *unstructured.Unstructured
	Paths []string
}

func (e Edit) String() string {
	if e.Live == nil {
		return e.Ref.String() + " is missing"
	}
	return fmt.Sprintf("%s differs in %s", e.Ref, problem.List(e.Paths, ", "))
}

// Drift returns a line for each object that is missing from the cluster or differs from the given one.
func (c *Client) Drift(ctx context.Context, objects []*unstructured.Unstructured) (lines []string, err error) {
	edits, _, err := c.Edits(ctx, objects)
	for _, edit := range edits {
		lines = append(lines, edit.String())
	}
	return lines, err
}

// Edits returns an Edit for each object that is missing from the cluster or differs from the given one.
// It also returns the live objects in the order of the given ones, with nil for those that do not exist.
func (c *Client) Edits(ctx context.Context, objects []*unstructured.Unstructured) ([]Edit, []*unstructured.Unstructured, error) {
	edits, found := make([]Edit, len(objects)), make([]*unstructured.Unstructured, len(objects))
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(4)
	for i, want := range objects {
		group.Go(func() error {
			ref := RefOf(want)
			endpoint, err := c.Endpoint(ctx, ref, want.GroupVersionKind().Version)
			if meta.IsNoMatchError(err) {
				return nil // Its API version is gone, so there is nothing to compare with.
			}
			if err != nil {
				return err
			}
			live, err := NilIfNotFound(endpoint.Get(ctx, ref.Name, metav1.GetOptions{}))
			if err != nil {
				return fmt.Errorf("reading %s: %w", ref, err)
			}
			found[i] = live
			if live == nil {
				edits[i] = Edit{Ref: ref}
			} else if paths := editedFields(ctx, endpoint, want, live); len(paths) > 0 {
				edits[i] = Edit{Ref: ref, Live: live, Paths: paths}
			}
			return nil
		})
	}
	if err := group.Wait(); err != nil {
		return nil, nil, err
	}
	return slices.DeleteFunc(edits, func(edit Edit) bool { return edit.Ref == Ref{} }), found, nil
}

// editedFields returns the differences that writing want again would remove.
func editedFields(ctx context.Context, endpoint dynamic.ResourceInterface, want, live *unstructured.Unstructured) []string {
	if len(Differences(want, live)) == 0 {
		return nil
	}
	want = withoutUnknownFields(want)
	if paths := Differences(want, live); len(paths) > 0 && !alreadyAdmitted(ctx, endpoint, want, live) {
		return paths
	}
	return nil
}

// alreadyAdmitted is true if writing want again would change nothing, because admission would undo it.
// It returns false if the dry run fails, as it does without permission to write.
func alreadyAdmitted(ctx context.Context, endpoint dynamic.ResourceInterface, want, live *unstructured.Unstructured) bool {
	const manager = Manager + "-dry-run"
	dryRun := []string{metav1.DryRunAll}
	tried, err := endpoint.Apply(ctx, want.GetName(), want, metav1.ApplyOptions{FieldManager: manager, Force: true, DryRun: dryRun})
	if apierrors.IsInternalError(err) {
		// Server-side apply refuses a field that the server does not know, as in a custom resource, while a merge patch drops it.
		var patch []byte
		if patch, err = want.MarshalJSON(); err == nil {
			tried, err = endpoint.Patch(ctx, want.GetName(), types.MergePatchType, patch, metav1.PatchOptions{FieldManager: manager, DryRun: dryRun})
		}
	}
	return err == nil && equality.Semantic.DeepEqual(withoutServerFields(tried), withoutServerFields(live))
}

// withoutServerFields returns the object without the fields that the server maintains.
func withoutServerFields(object *unstructured.Unstructured) map[string]any {
	object = object.DeepCopy()
	delete(object.Object, "status")
	for _, field := range []string{"managedFields", "resourceVersion", "generation"} {
		unstructured.RemoveNestedField(object.Object, "metadata", field)
	}
	return object.Object
}

// Differences lists the paths at which live lacks what want sets. Fields that only live has are not differences,
// since the server and admission add them. It names no values, which may be secret.
func Differences(want, live *unstructured.Unstructured) (paths []string) {
	for _, field := range slices.Sorted(maps.Keys(want.Object)) {
		if field != "apiVersion" && field != "status" {
			paths = append(paths, differences(field, want.Object[field], live.Object[field])...)
		}
	}
	return paths
}

func differences(path string, want, live any) (paths []string) {
	switch want := want.(type) {
	case nil:
	case map[string]any:
		fields, _ := live.(map[string]any)
		for _, field := range slices.Sorted(maps.Keys(want)) {
			paths = append(paths, differences(path+"."+field, want[field], fields[field])...)
		}
	case []any:
		items, _ := live.([]any)
		for i, item := range want {
			paths = append(paths, itemDifferences(fmt.Sprintf("%s[%d]", path, i), item, items)...)
		}
	default:
		if !sameScalar(want, live) {
			paths = append(paths, path)
		}
	}
	return paths
}

// itemDifferences looks for the item anywhere in the list, because admission inserts items of its own.
func itemDifferences(path string, want any, items []any) []string {
	paths := []string{path}
	for _, item := range items {
		found := differences(path, want, item)
		if len(found) == 0 {
			return nil
		}
		if name := refusal.NameOf(want); name != "" && name == refusal.NameOf(item) {
			paths = found
		}
	}
	return paths
}

func sameScalar(want, live any) bool {
	if want == live {
		return true
	}
	if live == nil {
		return reflect.ValueOf(want).IsZero() // The server omits zero values.
	}
	wantText, liveText := fmt.Sprint(want), fmt.Sprint(live)
	if wantText == liveText {
		return true
	}
	// The server rewrites quantities in their canonical form.
	quantity, err := ParseQuantity(wantText)
	if err != nil {
		return false
	}
	stored, err := ParseQuantity(liveText)
	if err != nil {
		return false
	}
	number, suffix := stored.CanonicalizeBytes(nil) // String does not always return the canonical form.
	return quantity.Cmp(stored) == 0 && string(number)+string(suffix) == liveText
}
