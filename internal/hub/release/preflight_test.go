package release

import (
	"fmt"
	"strings"
	"testing"

	helmrelease "helm.sh/helm/v3/pkg/release"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/clusterscope"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/helm"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/manifest"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/values"
)

func parseAll(t *testing.T, documents ...string) []manifest.Object {
	t.Helper()
	objects, err := manifest.Parse(strings.Join(documents, "\n---\n"))
	equal(t, "the error", err, nil)
	return objects
}

func TestOnlyARefusalThatTheRealWriteWouldGetStopsAnApply(t *testing.T) {
	const denial = `admission webhook "policy.example" denied the request: you cannot create that`
	for _, c := range []struct {
		code             int32
		message          string
		alone, dependent verdict
	}{
		{422, "field is immutable", certain, certain},
		{422, "provided port is already allocated", certain, possible},
		{403, `deployments.apps "hub" is forbidden: User "ci" cannot patch resource "deployments"`, noPermission, noPermission},
		{403, `pods "a" is forbidden: error looking up service account`, certain, irrelevant},
		{403, denial, certain, possible},
		{404, `namespaces "new" not found`, irrelevant, irrelevant},
		{400, `admission webhook "old.example" does not support dry run`, irrelevant, irrelevant},
		{500, `failed calling webhook "down.example"`, possible, possible},
		{500, "failed to create typed patch object: .a: field not declared in schema", certain, certain},
	} {
		status := metav1.Status{Code: c.code, Message: c.message}
		if c.code == 403 {
			status.Reason = metav1.StatusReasonForbidden
		}
		equal(t, c.message, [2]verdict{judge(status, false), judge(status, true)}, [2]verdict{c.alone, c.dependent})
	}
}

func TestObjectDependsOnWhatTheSameRevisionMakesForIt(t *testing.T) {
	const form = "{kind: %s, metadata: {namespace: a, name: %s}, spec: {names: %s}}"
	object := func(kind, name, names string) string { return fmt.Sprintf(form, kind, name, names) }
	previous := previousObjects{namespaced: parseAll(t, object("Secret", "hub", "old"), object("Role", "hub-role", "old"))}
	for description, c := range map[string]struct {
		other, names string
		want         bool
	}{
		"a new account that it names":   {object("ServiceAccount", "hub", "x"), "hub", true},
		"a new account of another name": {object("ServiceAccount", "other", "x"), "hub", false},
		"a Secret that only changes":    {object("Secret", "hub", "new"), "hub", false},
		"a role that changes":           {object("Role", "hub-role", "new"), "hub-role", true},
		"a role that stays":             {object("Role", "hub-role", "old"), "hub-role", false},
		"a new quota":                   {object("ResourceQuota", "all", "x"), "hub", true},
	} {
		next := parseAll(t, c.other, object("Pod", "hub", c.names))
		equal(t, description, prerequisitesAmong(next, previous).neededBy(next[1]), c.want)
	}
}

func TestClaimKeepsItsSizeUnlessAnExpansionIsCorrected(t *testing.T) {
	claim := func(requested, provided string) manifest.Object {
		return parseAll(t, fmt.Sprintf("{kind: PersistentVolumeClaim, spec: {resources: {requests: {storage: %s}}}, status: {capacity: {storage: %s}}}", requested, provided))[0]
	}
	for _, c := range []struct{ base, wanted, live, provided, want string }{
		{"1Gi", "1Gi", "5Gi", "5Gi", "5Gi"},
		{"1Gi", "2Gi", "5Gi", "1Gi", "5Gi"},
		{"5Gi", "1Gi", "5Gi", "5Gi", "5Gi"},
		{"1Gi", "8Gi", "5Gi", "5Gi", "8Gi"},
		{"500Gi", "10Gi", "500Gi", "1Gi", "10Gi"},
	} {
		wanted := claim(c.wanted, "null")
		new(patcher).BeforePatch(claim(c.base, "null").Unstructured, wanted.Unstructured, claim(c.live, c.provided).Unstructured)
		equal(t, fmt.Sprintf("the size for %+v", c), values.Values(wanted.Object).StringAt(requestedStorage...), c.want)
	}
}

func TestWorkloadThatNeitherChangesNorDriftedIsNotPatched(t *testing.T) {
	workload := func(tolerations string) manifest.Object {
		return parseAll(t, "{apiVersion: apps/v1, kind: Deployment, metadata: {namespace: a, name: proxy}, spec: {tolerations: ["+tolerations+"]}}")[0]
	}
	for _, c := range []struct {
		next, live string
		want       bool
	}{{"a", "a, byHand", false}, {"a", "edited", true}, {"b", "a", true}} {
		p := patcher{previous: previousObjects{namespaced: []manifest.Object{workload("a")}}, desired: []manifest.Object{workload(c.next)}}
		equal(t, fmt.Sprintf("%+v is patched", c), p.BeforePatch(workload("a").Unstructured, workload(c.next).Unstructured, workload(c.live).Unstructured), c.want)
	}
}

func TestStrictDecodingNamesTheValueOrElseTheTemplate(t *testing.T) {
	spec := Spec{Chart: helm.Chart{Values: values.Values{"extra": map[string]any{"imutable": true}}}}
	unknown, err := Release{}.decodeStrictly(spec, parseAll(t, "# Source: site/a.yaml\n{apiVersion: v1, kind: ConfigMap, metadata: {name: a}, imutable: true, spec: {}}"))
	equal(t, "the error", err, nil)
	equal(t, "the unknown fields", fmt.Sprint(unknown),
		"[{ConfigMap/a imutable It comes from the value extra.imutable.} {ConfigMap/a spec It comes from the template site/a.yaml.}]")

	_, err = Release{Scope: &clusterscope.Scope{}}.decodeStrictly(spec, parseAll(t, "{apiVersion: v1, kind: Secret, metadata: {name: a}, data: {key: hunter22!}}"))
	if err == nil || !strings.Contains(err.Error(), "data.key: must be base64") || strings.Contains(err.Error(), "hunter22") {
		t.Errorf("got the error: %v", err)
	}
}

func TestDataSizeCountsDecodedBytes(t *testing.T) {
	for text, want := range map[string]string{
		"{kind: Secret, data: {a: eHh4eA==}, stringData: {b: xx}}":      "6 a",
		"{kind: ConfigMap, data: {a: eHh4eA==}, binaryData: {b: eHh4}}": "11 a",
	} {
		size, key := dataSize(parseAll(t, text)[0])
		equal(t, text, fmt.Sprint(size, " ", key), want)
	}
}

func TestPatchKeepsWhatWasAddedToAListThatDoesNotChange(t *testing.T) {
	workload := func(replicas int, tolerations string) manifest.Object {
		return objectFrom(t, "{apiVersion: apps/v1, kind: Deployment, metadata: {namespace: a, name: proxy}, spec: {replicas: %d, tolerations: [%s]}}", replicas, tolerations)
	}
	for _, c := range []struct{ next, live, want string }{{"a", "a, byHand", "a, byHand"}, {"a", "edited", "a"}, {"b", "a, b", "b"}, {"", "a", ""}} {
		p := patcher{previous: previousObjects{namespaced: []manifest.Object{workload(1, "a")}}, desired: []manifest.Object{workload(2, c.next)}}
		wanted := workload(2, c.next).Unstructured
		p.BeforePatch(workload(1, "a").Unstructured, wanted, workload(1, c.live).Unstructured)
		equal(t, fmt.Sprintf("what is written for %+v", c), wanted, workload(2, c.want).Unstructured)
	}
}

func TestAfterAFailedUpgradeOnlyWhatNoRevisionHadIsAnEdit(t *testing.T) {
	edit := func(name string, paths ...string) kube.Edit {
		return kube.Edit{Ref: kube.Ref{Name: name}, Live: &unstructured.Unstructured{}, Paths: paths}
	}
	missing := kube.Edit{Ref: kube.Ref{Name: "missing"}}
	fromDeployed := []kube.Edit{edit("upgraded", "image"), edit("both", "image", "replicas"), missing, {Ref: kube.Ref{Name: "pruned"}}}
	fromFailed := []kube.Edit{edit("not reached", "image"), edit("both", "replicas"), missing}
	equal(t, "the edits", fmt.Sprint(commonEdits(fromDeployed, fromFailed)), fmt.Sprint([]kube.Edit{edit("both", "replicas"), missing}))
}

func TestOnlyTheOwnerUpdatesARelease(t *testing.T) {
	history := History{{&helmrelease.Release{Version: 1, Info: &helmrelease.Info{Status: helmrelease.StatusDeployed}, Labels: map[string]string{kube.InstanceLabel: "b"}}}}
	for owner, want := range map[kube.Owner]bool{
		{Instance: "b"}: true, {Instance: "a"}: false, {Instance: "a", Imported: true}: false, {Instance: "a", TakeOwnership: true}: true,
		{Instance: "a", Imported: true, ImportedFrom: "b"}: true, {Instance: "a", Creating: true}: true,
	} {
		equal(t, fmt.Sprintf("%+v may write", owner), Release{Scope: &clusterscope.Scope{}, Owner: owner}.CheckMayWrite(history) == nil, want)
	}
}

func TestHelmRollbackDoesNotBringAnEarlierOwnerBack(t *testing.T) {
	revision := func(number int, instance, writtenAs string) Revision {
		labels := map[string]string{kube.InstanceLabel: instance, revisionLabel: writtenAs}
		return Revision{&helmrelease.Release{Version: number, Labels: labels, Info: &helmrelease.Info{Status: helmrelease.StatusSuperseded}}}
	}
	history := History{revision(1, "", ""), revision(2, "old", "2"), revision(3, "new", "3"), revision(4, "old", "2"), revision(5, "", "")}
	equal(t, "the owner after a rollback to another's revision", history[:4].OwnerLabels()[kube.InstanceLabel], "new")
	equal(t, "the owner after one to Helm's own", history.OwnerLabels()[kube.InstanceLabel], "new")
	history[3].Info.Status = helmrelease.StatusUninstalled
	equal(t, "the owner of a release that Helm installed again", history.OwnerLabels()[kube.InstanceLabel], "")
}
