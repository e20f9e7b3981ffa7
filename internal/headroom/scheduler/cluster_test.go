package scheduler_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"

	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/fakeapi"
	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/addon"
	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/scheduler"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/clusterscope"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube"
)

var (
	workload = scheduler.Workload("hubs", "packer")
	first    = kube.Owner{Instance: "first", Creating: true}
	second   = kube.Owner{Instance: "second", Creating: true}
)

func fullSpec() scheduler.Spec {
	return scheduler.Spec{ImageRepository: scheduler.DefaultImageRepository, Strategy: scheduler.MostAllocated, Spec: addon.Spec{
		Namespace: workload.Namespace, Name: workload.Name, Replicas: 2,
		Requests:     corev1.ResourceList{corev1.ResourceCPU: resource.MustParse("50m")},
		NodeSelector: map[string]string{"purpose": "core"}, Tolerations: []corev1.Toleration{{Key: "core", Operator: corev1.TolerationOpExists}},
		ImagePullSecrets: []string{"registry"}, OmitUserID: true,
		Metadata: kube.Metadata{Labels: map[string]string{"team": "a"}, Annotations: map[string]string{"contact": "ops"}},
	}}
}

func start(t *testing.T, objects ...runtime.Object) (*fakeapi.Server, *clusterscope.Scope) {
	server := fakeapi.Start(t, fakeapi.Options{OnRead: fakeapi.CompleteRollout}, append(objects, &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: workload.Namespace}})...)
	return server, &clusterscope.Scope{Client: server.Client, LockNamespace: "default"}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestSchedulerIsReadBackAsAppliedAndItsDeleteLeavesNothing(t *testing.T) {
	_, scope := start(t)
	ctx, spec := t.Context(), fullSpec()
	image, _, err := scheduler.Apply(ctx, scope, spec, first, false)
	must(t, err)
	read := func() *scheduler.Live {
		live, err := scheduler.Read(ctx, scope, workload, &spec, image)
		must(t, err)
		return live
	}

	live, want := read(), fullSpec()
	want.Version, live.Spec.Annotations = "v1.34.3", kube.WithoutSystemKeys(live.Spec.Annotations)
	if difference := cmp.Diff(&want, live.Spec, cmpopts.EquateEmpty()); difference != "" || len(live.Drift) > 0 {
		t.Errorf("drift is %q, and the spec (-want +got):\n%s", live.Drift, difference)
	}

	must(t, scope.Client.CoreV1().ConfigMaps("hubs").Delete(ctx, "headroom-scheduler-packer", metav1.DeleteOptions{}))
	if drift := strings.Join(read().Drift, "\n"); !strings.Contains(drift, "ConfigMap hubs/headroom-scheduler-packer is missing") {
		t.Errorf("without its ConfigMap, drift is %q", drift)
	}
	must(t, scope.Client.AppsV1().Deployments("hubs").Delete(ctx, "packer", metav1.DeleteOptions{}))
	if live := read(); live == nil || live.Spec != nil {
		t.Errorf("with only its bindings left, it is read as %+v", live)
	}

	must(t, scheduler.Delete(ctx, scope, workload, first))
	roles, err := scope.Client.RbacV1().Roles("hubs").List(ctx, metav1.ListOptions{})
	must(t, err)
	if live := read(); live != nil || len(roles.Items) > 0 {
		t.Errorf("after its delete, it is read as %+v and has %d roles", live, len(roles.Items))
	}
}

func TestSpecOfEarlierVersionsKeepsItsDigest(t *testing.T) {
	if got, want := kube.Digest(fullSpec()), "3281974ff3d1a84c1ae07e73953e6776"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestSecondCreateTakesOverOnlyTheSameScheduler(t *testing.T) {
	pinned := func(version string) func(*scheduler.Spec) { return func(s *scheduler.Spec) { s.Version = version } }
	for _, c := range []struct {
		name               string
		existing, creating func(*scheduler.Spec)
		// withoutDigest makes the existing scheduler look like one of version 0.1.0.
		withoutDigest, refused bool
	}{
		{name: "the same spec"},
		{name: "the same spec without a digest", withoutDigest: true},
		{name: "the running version, pinned", creating: pinned("v1.34.3")},
		{name: "an older version without a digest", existing: pinned("v1.33.0"), withoutDigest: true, refused: true},
		{name: "an older pinned version", existing: pinned("v1.33.0"), refused: true},
		{name: "other replicas", creating: func(s *scheduler.Spec) { s.Replicas = 1 }, refused: true},
		{name: "no labels", creating: func(s *scheduler.Spec) { s.Labels = nil }, refused: true},
		{name: "another strategy without a digest", creating: func(s *scheduler.Spec) { s.Strategy = scheduler.LeastAllocated }, withoutDigest: true, refused: true},
	} {
		t.Run(c.name, func(t *testing.T) {
			server, scope := start(t)
			edited := func(edit func(*scheduler.Spec)) scheduler.Spec {
				spec := fullSpec()
				if edit != nil {
					edit(&spec)
				}
				return spec
			}
			_, _, err := scheduler.Apply(t.Context(), scope, edited(c.existing), first, false)
			must(t, err)
			if c.withoutDigest {
				patch := []byte(`{"metadata":{"labels":{"` + kube.ConfigurationLabel + `":null}}}`)
				_, err := scope.Client.AppsV1().Deployments("hubs").Patch(t.Context(), "packer", types.MergePatchType, patch, metav1.PatchOptions{})
				must(t, err)
			}

			before := server.Writes()
			_, warnings, err := scheduler.Apply(t.Context(), scope, edited(c.creating), second, false)
			_, occupied := errors.AsType[*kube.Occupied](err)
			if writes := server.Writes() - before; c.refused && (!occupied || writes > 0) || !c.refused && (err != nil || len(warnings) != 1) {
				t.Errorf("got %v and warnings %v after %d writes", err, warnings, writes)
			}
		})
	}
}

func TestSchedulerThatCannotRunIsRefusedBeforeAnyWrite(t *testing.T) {
	foreign := &corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Namespace: "hubs", Name: "headroom-scheduler-packer"}}
	for want, edit := range map[string]func(*scheduler.Spec){
		"may not be newer than the server":       func(s *scheduler.Spec) { s.Version = "v1.35.0" },
		"has no image for it":                    func(s *scheduler.Spec) { s.Version = "v1.33.101" },
		`Priority class "absent" does not exist`: func(s *scheduler.Spec) { s.PriorityClass = "absent" },
		`Namespace "absent" does not exist`:      func(s *scheduler.Spec) { s.Namespace = "absent" },
		"was not made by this provider":          func(*scheduler.Spec) {},
	} {
		server, scope := start(t, foreign)
		spec := fullSpec()
		edit(&spec)
		if _, _, err := scheduler.Apply(t.Context(), scope, spec, first, false); err == nil || !strings.Contains(err.Error(), want) || server.Writes() > 0 {
			t.Errorf("got %v after %d writes, want %q", err, server.Writes(), want)
		}
	}
}
