package hub

import (
	"errors"
	"strings"
	"testing"

	helmrelease "helm.sh/helm/v3/pkg/release"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/fakeapi"
	"github.com/headroom-tf/terraform-provider-headroom/internal/hub/release"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/clusterscope"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/helm"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/values"
)

// applier returns the apply of the upgrade's plan, whose refresh found the edits.
func (u upgrade) applier(refreshed ...Edit) *applier {
	return &applier{
		operation: operation{
			r: testRelease, spec: u.spec, private: PrivateState{Refreshed: Refreshed{Edits: refreshed}},
			planned: &plannedRevision{prepared: u.prepared}, observed: observedState{history: release.History{u.current.revision}},
		},
		approved: Approved{Prior: u.prior, Outcome: new(u.result(refreshed...))},
	}
}

func checkRefusal(t *testing.T, what string, err error, want string) {
	t.Helper()
	if want == "" && err != nil || want != "" && (err == nil || !strings.Contains(err.Error(), want)) {
		t.Errorf("%s: got %v, want %q", what, err, want)
	}
}

func TestEditSinceThePlanMakesItStaleUnlessThePlanCoversIt(t *testing.T) {
	image := []Edit{{"Deployment/proxy", []string{"spec.template.spec.containers[0].image"}}}
	replicas, missing := []Edit{{"Deployment/hub", []string{"spec.replicas"}}}, []Edit{{Object: "Service/hub"}}
	for description, c := range map[string]struct {
		to               string
		refreshed, edits []Edit
		want             string
	}{
		"no edit":                           {to: "custom: {a: 1}"},
		"the proxy's image":                 {to: "custom: {a: 1}", edits: image, want: "would now restart the proxy"},
		"an edit that the refresh found":    {refreshed: image, edits: image},
		"an edit that has been undone":      {refreshed: image},
		"a field that changes in any case":  {to: "proxy: {chp: {image: {tag: other}}}", edits: image},
		"a workload that restarts anyway":   {to: "custom: {a: 1}", edits: replicas, want: "restore spec.replicas in Deployment/hub"},
		"a deleted object":                  {edits: missing, want: "restore Service/hub"},
		"one that the refresh found":        {refreshed: missing, edits: missing},
		"an object that leaves the release": {to: "scheduling: {userScheduler: {enabled: false}}", edits: []Edit{{Object: "Deployment/user-scheduler"}}},
	} {
		u := upgradeOf(t, "", c.to)
		checkRefusal(t, description, u.applier(c.refreshed...).approve(t.Context(), &helm.Draft{Objects: u.next}, c.edits), c.want)
	}

	u := upgradeOf(t, "", "")
	a := u.applier()
	a.private.NotRefreshed, a.approved.Outcome = true, nil
	noError(t, a.approve(t.Context(), &helm.Draft{Objects: u.next}, image))
	equal(t, "the restarts after a plan that had no cluster", a.Outcome.Restarts, []string{"proxy"})
}

func TestRevisionSinceThePlanMakesItStaleIfTheUpgradeUndoesIt(t *testing.T) {
	for byHelm, want := range map[string]string{
		"custom: {a: 1}": "",
		"custom: {a: 2}": "",
		"custom: {a: 3}": "undo what revision 2 did to the values custom.a",
		"{custom: {a: 1}, hub: {config: {Authenticator: {allowed_users: [a]}}}}": "hub.config.Authenticator.allowed_users",
		"{custom: {a: 1}, ingress: {enabled: true, hosts: [a.example]}}":         "remove Ingress/",
	} {
		u := upgradeOf(t, "custom: {a: 1}", "custom: {a: 2}")
		a, newer := u.applier(), installedByHelm(t, values.Merge(parsed(t, byHelm), parsed(t, givenKeys))).revision
		newer.Version, u.current.revision.Info.Status = 2, helmrelease.StatusSuperseded
		a.observed.history = append(a.observed.history, newer)
		checkRefusal(t, byHelm, a.approve(t.Context(), &helm.Draft{Objects: u.next}, nil), want)
	}
}

func TestProxyRestartsOnlyWithinTheLimitOfUsers(t *testing.T) {
	server := func(name, release string) *corev1.Pod {
		return &corev1.Pod{ObjectMeta: metav1.ObjectMeta{Namespace: "course", Name: name, Labels: map[string]string{"component": "singleuser-server", "release": release}}}
	}
	ending := server("ending", "lab")
	ending.DeletionTimestamp = new(metav1.Now())
	api := fakeapi.Start(t, fakeapi.Options{}, server("ada", "lab"), server("bob", "lab"), server("other", "other-hub"), ending)
	const restartsProxy = "proxy: {chp: {image: {tag: other}}}"
	for _, c := range []struct {
		to    string
		limit *int32
		want  string
	}{{restartsProxy, nil, ""}, {restartsProxy, new(int32(2)), ""}, {restartsProxy, new(int32(1)), "2 users are running"}, {"custom: {a: 1}", new(int32(0)), ""}} {
		u := upgradeOf(t, "", c.to)
		a := u.applier()
		a.r.Scope, a.spec.MaxInterruptedUsers = &clusterscope.Scope{Client: api.Client}, c.limit
		checkRefusal(t, c.to, a.approve(t.Context(), &helm.Draft{Objects: u.next}, nil), c.want)
	}
	uncounted := servers{release: testRelease, err: errors.New("forbidden")}
	checkRefusal(t, "without permission to count", uncounted.checkLimit(new(int32(100))), "could not be counted")
}
