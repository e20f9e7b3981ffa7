package helm

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"
	"helm.sh/helm/v3/pkg/chartutil"
	"helm.sh/helm/v3/pkg/engine"
	helmrelease "helm.sh/helm/v3/pkg/release"
	"helm.sh/helm/v3/pkg/releaseutil"
	"helm.sh/helm/v3/pkg/storage/driver"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/api/meta/testrestmapper"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/kubernetes/scheme"
	"k8s.io/client-go/rest"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/charts"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube/transport"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/values"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// resolved returns a chart made of the files, with the values.
func resolved(t *testing.T, files map[string]string, given values.Values) Chart {
	t.Helper()
	folder := t.TempDir()
	for name, text := range files {
		must(t, os.MkdirAll(filepath.Dir(filepath.Join(folder, name)), 0o755))
		must(t, os.WriteFile(filepath.Join(folder, name), []byte(text), 0o644))
	}
	source, err := new(charts.Store).Get(t.Context(), charts.Source{Path: folder})
	must(t, err)
	chart, err := Resolve(source, given)
	must(t, err)
	return chart
}

// rendered returns the chart's first revision.
func rendered(t *testing.T, chart Chart) *Draft {
	t.Helper()
	draft, err := chart.render(engine.Engine{}, chartutil.ReleaseOptions{Name: "site", Namespace: "default", Revision: 1, IsInstall: true}, chartutil.DefaultCapabilities)
	must(t, err)
	return draft
}

func chartWithHooks(t *testing.T, setting string) Chart {
	hook := "{apiVersion: v1, kind: ConfigMap, metadata: {name: %[1]s, annotations: " +
		"{helm.sh/hook: '%[1]s-install,%[1]s-upgrade,%[1]s-rollback,%[1]s-delete', helm.sh/hook-delete-policy: hook-succeeded}}}"
	return resolved(t, map[string]string{
		"Chart.yaml":            "{apiVersion: v2, name: site, version: 1.0.0}",
		"templates/object.yaml": "{apiVersion: v1, kind: ConfigMap, metadata: {name: object}, data: {setting: {{ .Values.setting }} }}",
		"templates/shared.yaml": "{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: shared}}",
		"templates/pre.yaml":    fmt.Sprintf(hook, "pre"),
		"templates/post.yaml":   fmt.Sprintf(hook, "post"),
	}, values.Values{"setting": setting})
}

// A spy stands in for the phases, Helm's storage and the API server, and records in one list what Helm does to each.
type spy struct {
	*driver.Memory
	config *rest.Config
	// failIn names a phase that returns errRefused.
	failIn string

	mu      sync.Mutex
	calls   []string
	objects map[string][]byte
}

var errRefused = errors.New("refused because of hunter22")

func newSpy(t *testing.T) *spy {
	s := &spy{Memory: driver.NewMemory(), objects: map[string][]byte{}}
	server := httptest.NewServer(s)
	t.Cleanup(server.Close)
	s.config = &rest.Config{Host: server.URL, QPS: -1, Transport: server.Client().Transport}
	return s
}

func (s *spy) note(call string) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.calls = append(s.calls, call)
	if call == s.failIn {
		return errRefused
	}
	return nil
}

func (s *spy) AfterPreHooks() error                    { return s.note("AfterPreHooks") }
func (s *spy) BeforeRecord(*helmrelease.Release) error { return s.note("BeforeRecord") }
func (s *spy) BeforeApply(*helmrelease.Release) error  { return s.note("BeforeApply") }
func (s *spy) Prune() error                            { return s.note("Prune") }
func (s *spy) AwaitDeletion(ref kube.Ref) error        { return s.note("AwaitDeletion " + ref.Name) }

func (s *spy) AfterApply(written map[kube.Ref]*unstructured.Unstructured) error {
	if written[kube.Ref{GroupKind: schema.GroupKind{Kind: "ConfigMap"}, Namespace: "default", Name: "object"}] == nil {
		return errors.New("AfterApply did not get the written object")
	}
	return s.note("AfterApply")
}

func (s *spy) PatchBase(ref kube.Ref) (*unstructured.Unstructured, error) {
	return nil, s.note("PatchBase " + ref.Name)
}

func (*spy) BeforePatch(_, _, _ *unstructured.Unstructured) bool { return true }

func (s *spy) AwaitHook(ref kube.Ref, _ *unstructured.Unstructured) error {
	return s.note("AwaitHook " + ref.Name)
}

func (s *spy) Create(key string, revision *helmrelease.Release) error {
	return errors.Join(s.note(fmt.Sprint("record ", revision.Version, " ", revision.Info.Status)), s.Memory.Create(key, CopyOf(revision)))
}

func (s *spy) Update(key string, revision *helmrelease.Release) error {
	return errors.Join(s.note(fmt.Sprint("record ", revision.Version, " ", revision.Info.Status)), s.Memory.Update(key, CopyOf(revision)))
}

func (*spy) Mapping(_ context.Context, kind schema.GroupVersionKind) (*meta.RESTMapping, error) {
	return testrestmapper.TestOnlyStaticRESTMapper(scheme.Scheme).RESTMapping(kind.GroupKind(), kind.Version)
}

// ServeHTTP stores what is created, and notes every write. It does not apply patches.
func (s *spy) ServeHTTP(w http.ResponseWriter, request *http.Request) {
	name := path.Base(request.URL.Path)
	body, _ := io.ReadAll(request.Body)
	if created := (&unstructured.Unstructured{}); request.Method == http.MethodPost && created.UnmarshalJSON(body) == nil {
		name = created.GetName()
	}
	if request.Method != http.MethodGet {
		_ = s.note(request.Method + " " + name)
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if request.Method == http.MethodPost {
		s.objects[name] = body
	}
	w.Header().Set("Content-Type", "application/json")
	if s.objects[name] == nil {
		w.WriteHeader(http.StatusNotFound)
	}
	_, _ = w.Write(s.objects[name])
}

// run returns the calls that the action made.
func (s *spy) run(t *testing.T, action Action) (string, error) {
	history, _ := s.Query(map[string]string{"name": "site"}) // It fails only if there are no records.
	releaseutil.SortByRevision(history)
	s.calls = nil
	err := (&session{
		Client:  Client{Namespace: "default", Name: "site"},
		Options: Options{Phases: s, History: history, Secrets: values.SecretsIn(values.Values{"password": "hunter22"})},
		action:  action, ctx: t.Context(), mapper: s, reads: transport.NewReadCache(s.config),
	}).run(s)
	return strings.Join(s.calls, ", "), err
}

// The ClusterRole of the chart is in none of the lists, because Helm must never write it.
func TestHelmCallsThePhasesInOrder(t *testing.T) {
	const pre, post = "POST pre, AwaitHook pre, DELETE pre", "POST post, AwaitHook post, DELETE post"
	s := newSpy(t)
	for _, step := range []struct {
		name   string
		action Action
		want   []string
	}{
		{"install", Install(rendered(t, chartWithHooks(t, "first"))), []string{
			"BeforeRecord, record 1 pending-install, BeforeApply", pre, "POST object, Prune, AfterApply", post, "record 1 deployed",
		}},
		{"upgrade", Upgrade(rendered(t, chartWithHooks(t, "second"))), []string{
			"BeforeRecord, record 2 pending-upgrade, BeforeApply", pre, "AfterPreHooks, PatchBase object, PATCH object, Prune, AfterApply", post,
			"record 1 superseded, record 2 deployed",
		}},
		{"rollback", Rollback(2), []string{
			"BeforeRecord, record 3 pending-rollback, BeforeApply", pre, "AfterPreHooks, PatchBase object, PATCH object, Prune, AfterApply", post,
			"record 2 superseded, record 3 deployed",
		}},
		{"uninstall", Uninstall("Removed"), []string{
			"record 3 uninstalling", pre, "record 3 uninstalling, Prune, record 3 uninstalling", post, "record 3 uninstalled",
		}},
	} {
		got, err := s.run(t, step.action)
		must(t, err)
		if difference := cmp.Diff(strings.Split(strings.Join(step.want, ", "), ", "), strings.Split(got, ", ")); difference != "" {
			t.Errorf("%s (-want +got):\n%s", step.name, difference)
		}
	}
}

func TestErrorOfAPhaseEndsTheActionWithoutItsSecrets(t *testing.T) {
	for phase, wantLast := range map[string]string{
		"BeforeRecord": "BeforeRecord", "BeforeApply": "BeforeApply",
		"AwaitHook pre": "record 1 failed", "Prune": "record 1 failed", "AfterApply": "record 1 failed",
	} {
		s := newSpy(t)
		s.failIn = phase
		calls, err := s.run(t, Install(rendered(t, chartWithHooks(t, "first"))))
		if err == nil || !strings.HasPrefix(err.Error(), "refused because of") || strings.Contains(err.Error(), "hunter22") {
			t.Errorf("a failure in %s gives the error: %v", phase, err)
		}
		if !strings.HasSuffix(calls, wantLast) || strings.Contains(calls, "POST post") {
			t.Errorf("a failure in %s gives the calls: %s", phase, calls)
		}
		if record, err := s.Get("sh.helm.release.v1.site.v1"); err == nil && strings.Contains(record.Info.Description, "hunter22") {
			t.Errorf("a failure in %s is recorded as: %s", phase, record.Info.Description)
		}
	}
}

func TestKindThatTheClusterDoesNotServeIsRefusedBeforeAnyWrite(t *testing.T) {
	calls, err := newSpy(t).run(t, Install(rendered(t, resolved(t, map[string]string{
		"Chart.yaml":            "{apiVersion: v2, name: site, version: 1.0.0}",
		"templates/course.yaml": "{apiVersion: example.org/v1, kind: Course, metadata: {name: physics}}",
	}, nil))))
	if err == nil || !strings.Contains(err.Error(), "site/templates/course.yaml renders a Course") || calls != "" {
		t.Errorf("got the calls %q and the error: %v", calls, err)
	}
}
