package kube_test

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strconv"
	"sync/atomic"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube"
)

func TestVersionChangesWithEverythingButAWorkloadsStatus(t *testing.T) {
	service := schema.GroupKind{Kind: "Service"}
	for name, test := range map[string]struct {
		kind    schema.GroupKind
		change  func(*metav1.ObjectMeta)
		changes bool
	}{
		"status":                   {kube.DeploymentKind, func(*metav1.ObjectMeta) {}, false},
		"spec":                     {kube.DeploymentKind, func(m *metav1.ObjectMeta) { m.Generation++ }, true},
		"label":                    {kube.DeploymentKind, func(m *metav1.ObjectMeta) { m.Labels = map[string]string{"a": "b"} }, true},
		"annotation":               {kube.DeploymentKind, func(m *metav1.ObjectMeta) { m.Annotations = map[string]string{"a": "b"} }, true},
		"finalizer":                {kube.DeploymentKind, func(m *metav1.ObjectMeta) { m.Finalizers = []string{"a"} }, true},
		"owner":                    {kube.DeploymentKind, func(m *metav1.ObjectMeta) { m.OwnerReferences = []metav1.OwnerReference{{Name: "a"}} }, true},
		"created again":            {kube.DeploymentKind, func(m *metav1.ObjectMeta) { m.UID = "new" }, true},
		"anything in another kind": {service, func(*metav1.ObjectMeta) {}, true},
	} {
		before, after := &metav1.ObjectMeta{UID: "old", Generation: 1, ResourceVersion: "1"}, &metav1.ObjectMeta{UID: "old", Generation: 1, ResourceVersion: "2"}
		test.change(after)
		if changes := kube.VersionOf(test.kind, before) != kube.VersionOf(test.kind, after); changes != test.changes {
			t.Errorf("%s: the version changes: %t, want %t", name, changes, test.changes)
		}
	}
}

// endlessCluster returns a client of a server whose ConfigMaps and Secrets, named 0, 1 and so on, never end. It counts the lists
// that it is asked for. It lists Secrets only in their namespace, answers a list of Services with the status code, and refuses every Lease.
func endlessCluster(t *testing.T, servicesCode int) (*kube.Client, *atomic.Int32) {
	var pages atomic.Int32
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", "application/json")
		switch r.URL.Path {
		case "/api/v1/configmaps", "/api/v1/namespaces/hub/secrets":
			pages.Add(1)
			from, _ := strconv.Atoi(r.FormValue("continue")) // Zero for the first page.
			limit, _ := strconv.Atoi(r.FormValue("limit"))
			page := metav1.PartialObjectMetadataList{TypeMeta: metav1.TypeMeta{APIVersion: "meta.k8s.io/v1", Kind: "PartialObjectMetadataList"}}
			page.Continue = fmt.Sprint(from + limit)
			for i := range limit {
				page.Items = append(page.Items, metav1.PartialObjectMetadata{ObjectMeta: metav1.ObjectMeta{Namespace: "hub", Name: fmt.Sprint(from + i)}})
			}
			_ = json.NewEncoder(w).Encode(page)
		case "/api/v1/services":
			pages.Add(1)
			w.WriteHeader(servicesCode)
		case "/apis/coordination.k8s.io/v1/namespaces/hub/leases":
			w.WriteHeader(http.StatusForbidden)
		case "/api/v1":
			_, _ = fmt.Fprint(w, `{"groupVersion": "v1", "resources": [{"name": "configmaps", "kind": "ConfigMap"}, {"name": "secrets", "kind": "Secret"},
				{"name": "services", "kind": "Service"}]}`)
		default:
			_, _ = fmt.Fprint(w, `{"versions": ["v1"]}`)
		}
	}))
	t.Cleanup(server.Close)
	client, err := kube.NewClient(&url.URL{Scheme: "http", Host: server.Listener.Addr().String()}, http.DefaultTransport, time.Minute)
	if err != nil {
		t.Fatal(err)
	}
	return client, &pages
}

// countListed asks for the versions of count objects, from the one named first, and returns how many the client knows.
func countListed(t *testing.T, client *kube.Client, kind string, first, count int) (found int) {
	for i := range count {
		if client.ListedVersion(t.Context(), kube.Ref{GroupKind: schema.GroupKind{Kind: kind}, Namespace: "hub", Name: fmt.Sprint(first + i)}) != "" {
			found++
		}
	}
	return found
}

func TestPagesAreListedInProportionToTheObjectsAskedFor(t *testing.T) {
	for _, test := range []struct {
		kind                       string
		first, asked, pages, found int
	}{
		{kind: "ConfigMap", asked: 9},
		{kind: "ConfigMap", asked: 100, pages: 1, found: 91},
		{kind: "ConfigMap", first: 500, asked: 100, pages: 2, found: 81},
		{kind: "ConfigMap", first: 1e6, asked: 30, pages: 3},
		{kind: "Secret", asked: 100, pages: 1, found: 100},
	} {
		client, pages := endlessCluster(t, http.StatusOK)
		if found := countListed(t, client, test.kind, test.first, test.asked); found != test.found || int(pages.Load()) != test.pages {
			t.Errorf("%+v: found %d in %d pages", test, found, pages.Load())
		}
	}
}

func TestRefusedListEndsListingOfItsKindAndAFailedOneOfAllKinds(t *testing.T) {
	for code, wantConfigMaps := range map[int]int{http.StatusForbidden: 21, http.StatusGone: 0, http.StatusNotImplemented: 0} {
		client, pages := endlessCluster(t, code)
		if found := countListed(t, client, "Service", 0, 30); found != 0 || pages.Load() != 1 {
			t.Errorf("status %d: found %d Services in %d lists, want none in one", code, found, pages.Load())
		}
		if found := countListed(t, client, "ConfigMap", 0, 30); found != wantConfigMaps {
			t.Errorf("status %d: found %d ConfigMaps, want %d", code, found, wantConfigMaps)
		}
	}
}

func TestListCountsOnlyForItsClientAndUntilThatBeginsToWrite(t *testing.T) {
	client, _ := endlessCluster(t, http.StatusOK)
	if countListed(t, client, "ConfigMap", 0, 10) != 1 {
		t.Fatal("the tenth ConfigMap is not listed")
	}
	if other, _ := endlessCluster(t, http.StatusOK); countListed(t, other, "ConfigMap", 0, 1) != 0 {
		t.Error("the client of another cluster uses the list")
	}
	_ = client.WithLease(t.Context(), "hub", "release", func(context.Context) error { return nil }) // The attempt is enough.
	if found := countListed(t, client, "ConfigMap", 0, 30); found != 0 {
		t.Errorf("found %d ConfigMaps in a list from before the Lease", found)
	}
}
