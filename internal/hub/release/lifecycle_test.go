package release

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/fakeapi"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/charts"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/clusterscope"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/helm"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/manifest"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/values"
)

// plainPolicy changes no object and waits for none, because no controller runs behind the in-memory API server.
type plainPolicy struct{}

func (plainPolicy) Adjust(manifest.Object) error           { return nil }
func (plainPolicy) Fingerprint() string                    { return "" }
func (plainPolicy) Awaits(manifest.Object) bool            { return false }
func (plainPolicy) WaitAdvice(manifest.Object) string      { return "" }
func (plainPolicy) HookMayFixDryRun(manifest.Object) bool  { return true }
func (plainPolicy) DeletesAfterReady(manifest.Object) bool { return false }

// lifecycleTemplate has a ConfigMap that the values name, a claim, and a cluster-scoped role that all releases share.
const lifecycleTemplate = `
apiVersion: v1
kind: ConfigMap
metadata: {name: {{ .Values.name }}}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: shared}
`

// A course is a release in a namespace of its own.
type course struct {
	Release
	t *testing.T
}

func newCourse(t *testing.T, server *fakeapi.Server, namespace string) course {
	scope := &clusterscope.Scope{Client: server.Client, LockNamespace: "kube-system"}
	return course{t: t, Release: Release{Scope: scope, Namespace: namespace, Name: "lab", Owner: kube.NewOwner()}}
}

func (c course) must(err error) {
	c.t.Helper()
	if err != nil {
		c.t.Fatal(err)
	}
}

// apply installs or upgrades the release with a ConfigMap of that name, and returns the new revision's number.
func (c course) apply(configMap string) int {
	c.t.Helper()
	folder := c.t.TempDir()
	c.must(os.Mkdir(filepath.Join(folder, "templates"), 0o700))
	c.must(os.WriteFile(filepath.Join(folder, "Chart.yaml"), []byte("{apiVersion: v2, name: lab, version: 1.0.0}"), 0o600))
	c.must(os.WriteFile(filepath.Join(folder, "templates", "all.yaml"), []byte(lifecycleTemplate), 0o600))
	source, err := new(charts.Store).Get(c.t.Context(), charts.Source{Path: folder})
	c.must(err)
	chart, err := helm.Resolve(source, values.Values{"name": configMap})
	c.must(err)
	var applied Applied
	c.must(c.Exclusively(c.t.Context(), func(ctx context.Context, history History) (err error) {
		spec := Spec{Chart: chart, Policy: plainPolicy{}}
		preflight, err := c.FinalPreflight(ctx, spec, history, nil, func(*helm.Draft) error { return nil })
		if err == nil {
			applied, err = c.Apply(ctx, spec, history, preflight)
		}
		return err
	}))
	return applied.Revision.Version
}

func (c course) uninstall(deleteData bool) {
	c.t.Helper()
	c.must(c.Exclusively(c.t.Context(), func(ctx context.Context, history History) error { return c.Uninstall(ctx, history, deleteData) }))
}

// objects returns the names of the chart's objects that exist, in alphabetical order.
func (c course) objects() string {
	c.t.Helper()
	var names []string
	ctx, client, all := c.t.Context(), c.Scope.Client, metav1.ListOptions{}
	configMaps, err := client.CoreV1().ConfigMaps(c.Namespace).List(ctx, all)
	c.must(err)
	for _, item := range configMaps.Items {
		names = append(names, item.Name)
	}
	claims, err := client.CoreV1().PersistentVolumeClaims(c.Namespace).List(ctx, all)
	c.must(err)
	for _, item := range claims.Items {
		names = append(names, item.Name)
	}
	roles, err := client.RbacV1().ClusterRoles().List(ctx, all)
	c.must(err)
	for _, item := range roles.Items {
		names = append(names, item.Name)
	}
	slices.Sort(names)
	return strings.Join(names, " ")
}

func TestUpgradeDeletesWhatLeavesTheReleaseAndUninstallKeepsTheData(t *testing.T) {
	c := newCourse(t, fakeapi.Start(t, fakeapi.Options{}), "physics")
	equal(t, "the first revision", c.apply("first"), 1)
	equal(t, "the second revision", c.apply("second"), 2)
	equal(t, "the objects after the upgrade", c.objects(), "data second shared")

	c.uninstall(false)
	equal(t, "the objects after the uninstall", c.objects(), "data")
	equal(t, "the revision of a new install over the claim", c.apply("first"), 1)
	c.uninstall(true)
	equal(t, "the objects after deleting the data", c.objects(), "")
}

func TestSharedObjectStaysUntilItsLastHolderIsUninstalled(t *testing.T) {
	server := fakeapi.Start(t, fakeapi.Options{})
	physics, chemistry := newCourse(t, server, "physics"), newCourse(t, server, "chemistry")
	physics.apply("settings")
	chemistry.apply("settings")
	physics.uninstall(true)
	equal(t, "the other release's objects", chemistry.objects(), "data settings shared")
	chemistry.uninstall(true)
	equal(t, "the objects at the end", chemistry.objects(), "")
}

func TestDeletedObjectIsDrift(t *testing.T) {
	c := newCourse(t, fakeapi.Start(t, fakeapi.Options{}), "physics")
	c.apply("settings")
	drift := func() string {
		history, err := c.History(t.Context())
		c.must(err)
		found, err := c.Drift(t.Context(), history)
		c.must(err)
		return strings.Join(found.Lines(), "\n")
	}
	equal(t, "the drift after an install", drift(), "")
	c.must(c.Scope.Client.CoreV1().ConfigMaps(c.Namespace).Delete(t.Context(), "settings", metav1.DeleteOptions{}))
	equal(t, "the drift", drift(), "ConfigMap physics/settings is missing")
}
