package release

import (
	"fmt"
	"testing"

	"helm.sh/helm/v3/pkg/chart"
	helmrelease "helm.sh/helm/v3/pkg/release"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/charts"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/helm"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/manifest"
)

func objectFrom(t *testing.T, format string, arguments ...any) manifest.Object {
	t.Helper()
	objects, err := manifest.Parse(fmt.Sprintf(format, arguments...))
	if err != nil {
		t.Fatal(err)
	}
	return objects[0]
}

func TestObjectThatLeavesTheReleaseIsDeletedOnlyIfNothingKeepsIt(t *testing.T) {
	const ours = "meta.helm.sh/release-name: lab, meta.helm.sh/release-namespace: course"
	for _, c := range []struct {
		kind, rendered, live string
		deleteData           bool
		want                 removal
	}{
		{kind: "Service", live: ours, want: deleteObject},
		{kind: "Service", live: "meta.helm.sh/release-name: other, meta.helm.sh/release-namespace: course", want: leaveAlone},
		{kind: "Service", live: ours + ", helm.sh/resource-policy: ' Keep'", want: leaveAlone},
		{kind: "Service", live: ours, rendered: "helm.sh/resource-policy: keep", want: leaveAlone},
		{kind: "PersistentVolumeClaim", live: ours, want: keepClaim},
		{kind: "PersistentVolumeClaim", live: ours, deleteData: true, want: deleteObject},
		{kind: "PersistentVolumeClaim", live: ours + ", helm.sh/resource-policy: keep", deleteData: true, want: leaveAlone},
	} {
		const text = "{apiVersion: v1, kind: %s, metadata: {name: a, annotations: {%s}}}"
		got := Release{Namespace: "course", Name: "lab"}.removalOf(objectFrom(t, text, c.kind, c.rendered), objectFrom(t, text, c.kind, c.live).Unstructured, c.deleteData)
		equal(t, fmt.Sprintf("%+v", c), got, c.want)
	}
}

func TestKeepPolicyThatWeAddIsNotTheCharts(t *testing.T) {
	for annotations, want := range map[string]bool{"": false, "helm.sh/resource-policy: keep": true} {
		role := objectFrom(t, "{kind: ClusterRole, metadata: {annotations: {%s}}}", annotations).Unstructured
		keepForHolders(role)
		equal(t, "Helm's policy", role.GetAnnotations()[kube.HelmPolicyAnnotation], "keep")
		equal(t, "the chart keeps {"+annotations+"}", chartKeeps(role), want)
	}
}

func TestPatchBaseHasWhatAnyRevisionSet(t *testing.T) {
	const deployment = "{apiVersion: apps/v1, kind: Deployment, metadata: {name: hub}, spec: {template: {spec: {containers: [{name: %s}]}}}}"
	const custom = "{apiVersion: example.org/v1, kind: Course, metadata: {name: hub}, spec: {%s: true}}"
	previous := previousObjects{namespaced: []manifest.Object{
		objectFrom(t, deployment, "deployed"), objectFrom(t, custom, "deployed"), objectFrom(t, deployment, "failed"), objectFrom(t, custom, "failed"),
	}}
	for i, want := range []manifest.Object{objectFrom(t, deployment, "failed}, {name: deployed"), objectFrom(t, custom, "deployed: true, failed")} {
		got, err := previous.merged(previous.namespaced[i].Ref())
		equal(t, "the error", err, nil)
		equal(t, "the base", got, want.Unstructured)
	}
	got, _ := previous.merged(kube.Ref{Name: "new"})
	equal(t, "the base of a new object", got, nil)
}

func TestSecretIsComparedAsTheServerStoresIt(t *testing.T) {
	rendered := objectFrom(t, "{kind: Secret, metadata: {labels: {app.kubernetes.io/managed-by: Tiller}}, stringData: {a: b}, data: {c: ZA==}}")
	equal(t, "the Secret", asStored(rendered.Unstructured), objectFrom(t, "{kind: Secret, metadata: {labels: {}}, data: {a: Yg==, c: ZA==}}").Unstructured)
}

// fixedPolicy changes nothing, and has the text as its fingerprint.
type fixedPolicy struct {
	Policy
	text string
}

func (p fixedPolicy) Fingerprint() string        { return p.text }
func (fixedPolicy) Adjust(manifest.Object) error { return nil }

func TestHooksAreSortedByEventAndGetTheDefaults(t *testing.T) {
	hook := func(name string, event helmrelease.HookEvent, policies ...helmrelease.HookDeletePolicy) *helmrelease.Hook {
		return &helmrelease.Hook{Path: name + ".yaml", Manifest: "{kind: Pod, metadata: {name: " + name + "}}", Events: []helmrelease.HookEvent{event}, DeletePolicies: policies}
	}
	revision := Revision{&helmrelease.Release{Hooks: []*helmrelease.Hook{
		hook("lasting", helmrelease.HookPreInstall), hook("temporary", helmrelease.HookPostInstall, helmrelease.HookSucceeded), hook("other", helmrelease.HookPreDelete),
	}}}
	equal(t, "the error", revision.adjustHooks(Spec{Policy: fixedPolicy{}}), nil)
	equal(t, "a hook that nothing changed", revision.Hooks[0].Manifest, "{kind: Pod, metadata: {name: lasting}}")

	equal(t, "the error", revision.adjustHooks(Spec{Policy: fixedPolicy{}, Defaults: kube.Metadata{Labels: map[string]string{"team": "a"}}}), nil)
	lasting, temporary, err := revision.hooks(installEvents)
	equal(t, "the error", err, nil)
	for name, got := range map[string][]manifest.Object{"lasting": lasting, "temporary": temporary} {
		want := objectFrom(t, "{kind: Pod, metadata: {name: %s, labels: {team: a}}}", name)
		equal(t, name, manifest.Unstructured(got), []*unstructured.Unstructured{want.Unstructured})
	}
}

func TestRevisionIsComparedWithTheChartAsFarAsItsRecordAllows(t *testing.T) {
	loaded := func(version, template string) *chart.Chart {
		return &chart.Chart{Metadata: &chart.Metadata{Name: "site", Version: version}, Templates: []*chart.File{{Name: "a.yaml", Data: []byte(template)}}}
	}
	base := Spec{Policy: fixedPolicy{text: "policy"}, Chart: helm.Chart{Source: &charts.Chart{Digest: "digest"}, Enabled: loaded("1.0.0", "a")}}
	// Records in users' clusters have this fingerprint, so another one would make every hub upgrade.
	equal(t, "the fingerprint", base.fingerprint(), "3d32087b653660564e191c5f11f842d9153622d8")
	ours, helms := historyOf("deployed")[0], historyOf("helm:deployed")[0]
	ours.Labels[fingerprintLabel], helms.Chart = base.fingerprint(), loaded("1.0.0", "a")

	for name, c := range map[string]struct {
		change              func(*Spec)
		wantOurs, wantHelms bool
	}{
		"nothing":        {func(*Spec) {}, true, true},
		"the policy":     {func(s *Spec) { s.Policy = fixedPolicy{text: "other"} }, false, true},
		"default labels": {func(s *Spec) { s.Defaults.Labels = map[string]string{"team": "a"} }, false, false},
		"the version":    {func(s *Spec) { s.Chart = helm.Chart{Source: &charts.Chart{}, Enabled: loaded("2.0.0", "a")} }, false, false},
		"a template":     {func(s *Spec) { s.Chart = helm.Chart{Source: &charts.Chart{}, Enabled: loaded("1.0.0", "b")} }, false, false},
	} {
		spec := base
		c.change(&spec)
		equal(t, "our revision after changing "+name, ours.HasChartOf(spec), c.wantOurs)
		equal(t, "Helm's revision after changing "+name, helms.HasChartOf(spec), c.wantHelms)
	}
}
