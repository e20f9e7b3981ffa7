package release

import (
	"fmt"
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/headroom-tf/terraform-provider-headroom/internal/clusterscope"
	"github.com/headroom-tf/terraform-provider-headroom/internal/helm"
	"github.com/headroom-tf/terraform-provider-headroom/internal/manifest"
	"github.com/headroom-tf/terraform-provider-headroom/internal/values"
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
