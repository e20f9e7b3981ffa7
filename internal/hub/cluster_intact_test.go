package hub_test

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/sandbox/faultproxy"
	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/sandbox/tools"
	"github.com/headroom-tf/terraform-provider-headroom/internal/hub"
	"github.com/headroom-tf/terraform-provider-headroom/internal/hub/release"
)

// manyOfEachKind has enough ConfigMaps and Deployments for a refresh to list both kinds. It lists before it comes to those named x.
const manyOfEachKind = `{{- range (concat (until 10) (list "x-edited" "x-labelled" "x-deleted" "x-remade" "x-same")) }}
---
{apiVersion: v1, kind: ConfigMap, metadata: {name: "extra-{{ . }}", labels: {tier: a}}, data: {key: "{{ $.Values.setting }}"}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: "extra-{{ . }}", labels: {tier: a}}
spec:
  selector: {matchLabels: {app: "extra-{{ . }}"}}
  template: {metadata: {labels: {app: "extra-{{ . }}"}}, spec: {containers: [{name: main, image: "{{ $.Values.setting }}"}]}}
{{- end }}
---
{apiVersion: v1, kind: Secret, metadata: {name: extra-x-edited}, stringData: {key: "{{ .Values.setting }}"}}
---
{apiVersion: v1, kind: Secret, metadata: {name: extra-x-same}, stringData: {key: "{{ .Values.setting }}"}}`

// A listedHub is a hub whose refreshes go through a proxy. They leave its state as the last apply saved it, as those of a plan do.
type listedHub struct {
	*managed
	proxy *faultproxy.Proxy
}

func newListedHub(s *site) listedHub {
	proxy, err := faultproxy.Start(s.Config, s.Token)
	must(s.t, err)
	s.t.Cleanup(func() { must(s.t, proxy.Close()) })
	m := s.hub(smallInWrapper, "setting: first").from(s.wrapper(manyOfEachKind))
	m.apply()
	return listedHub{m, proxy}
}

// read refreshes as that version of the provider. It also counts the reads of the three objects that nobody edits.
func (h listedHub) read(providerVersion string) (drift []string, readsOfSame int) {
	scope, earlier := h.site.Connect(h.proxy.Kubeconfig), len(h.proxy.Requests())
	scope.Client.UserAgent += providerVersion
	live, err := hub.Hubs{Scope: scope}.Read(h.site.t.Context(), h.Namespace, h.Name, h.private)
	must(h.site.t, err)
	return live.Drift, strings.Count(fmt.Sprint(h.proxy.Requests()[earlier:]), "extra-x-same")
}

func (h listedHub) checkRefresh(when string, wantReads int, wantDrift ...string) {
	h.site.t.Helper()
	drift, reads := h.read("")
	equal(h.site.t, "the drift "+when, strings.Join(slices.Sorted(slices.Values(drift)), "\n"), h.site.expand(strings.Join(wantDrift, "\n")))
	equal(h.site.t, "the reads of unchanged objects "+when, reads, wantReads)
}

// meddle makes each kind of change to a ConfigMap and a Deployment, edits a Secret, and returns the drift that this causes.
func (h listedHub) meddle() []string {
	s := h.site
	s.kubectl(`patch configmap/extra-x-edited --patch {"data":{"key":"other"}}`)
	s.kubectl(`patch secret/extra-x-edited --patch {"stringData":{"key":"other"}}`)
	s.kubectl("set image deployment/extra-x-edited main=other")
	s.kubectl("label --overwrite configmap/extra-x-labelled deployment/extra-x-labelled tier=b")
	s.kubectl("delete configmap/extra-x-deleted deployment/extra-x-deleted")
	// The new objects have the generation and the metadata of the old ones.
	for _, kind := range []string{"configmap", "deployment"} {
		remade := strings.ReplaceAll(s.succeed(tools.Kubectl, "get --output json "+kind+"/extra-x-remade", nil), `"first"`, `"other"`)
		s.succeed(tools.Kubectl, "replace --force --filename -", []string{remade})
	}
	return []string{
		"ConfigMap NAME/extra-x-deleted is missing",
		"ConfigMap NAME/extra-x-edited differs in data.key",
		"ConfigMap NAME/extra-x-labelled differs in metadata.labels.tier",
		"ConfigMap NAME/extra-x-remade differs in data.key",
		"Deployment NAME/extra-x-deleted is missing",
		"Deployment NAME/extra-x-edited differs in spec.template.spec.containers[0].image",
		"Deployment NAME/extra-x-labelled differs in metadata.labels.tier",
		"Deployment NAME/extra-x-remade differs in spec.template.spec.containers[0].image",
		"Secret NAME/extra-x-edited differs in data.key",
	}
}

func TestRefreshReadsOnlyWhatChangedSinceTheApply(t *testing.T) {
	h := newListedHub(newSite(t))
	h.checkRefresh("after the install", 0)
	if stored := strings.Join(h.private.Intact, ""); stored == "" || strings.Trim(stored, "0123456789abcdef") != "" {
		t.Errorf("the state has %q, want only digests", h.private.Intact)
	}
	h.site.kubectl(`patch deployment/extra-x-same --subresource status --type merge --patch {"status":{"unavailableReplicas":1}}`)
	h.checkRefresh("after a change of status", 0)

	drift := h.meddle()
	h.checkRefresh("after the edits", 0, drift...)
	h.refresh(h.connect())
	h.checkRefresh("after a refresh that was saved", 0, drift...)

	h.with(smallInWrapper, "setting: second").apply()
	h.checkRefresh("after an upgrade", 0)

	h.private.Intact = nil
	h.checkRefresh("with the state of a release that recorded no versions", 3)
	h.refresh(h.connect())
	h.checkRefresh("once that state has been refreshed", 0)
}

func TestRefreshReadsEachObjectIfItMayNotList(t *testing.T) {
	h := newListedHub(newSite(t))
	inAllNamespaces := func(request faultproxy.Request) bool {
		return request.Path == "/api/v1/configmaps" || request.Path == "/apis/apps/v1/deployments"
	}
	refusals := h.proxy.While(inAllNamespaces, faultproxy.Status(http.StatusForbidden, 0))
	h.checkRefresh("without permission", 2, h.meddle()...)
	equal(t, "the lists that were tried", refusals.Hits(), 2)
}

func TestVersionsCountOnlyForTheProviderAndTheRevisionThatComparedThem(t *testing.T) {
	h := newListedHub(newSite(t))
	_, reads := h.read("-next")
	equal(t, "another provider's reads of unchanged objects", reads, 3)

	h.editManifest(func(text string) string { return strings.ReplaceAll(text, `"first"`, `"other"`) })
	drift, _ := h.read("")
	equal(t, "the objects that differ from the new manifest", len(drift), 32)

	const secondCopy = "\n---\n{apiVersion: v1, kind: Secret, metadata: {name: extra-x-same}, stringData: {key: other}}"
	h.editManifest(func(text string) string { return strings.ReplaceAll(text, `"other"`, `"first"`) + secondCopy })
	h.refresh(h.connect())
	drift, _ = h.read("")
	equal(t, "the drift of an object that agrees with one of its two copies", drift, []string{h.site.expand("Secret NAME/extra-x-same differs in data.key")})
}

// editManifest makes the last record that of another revision with the same number, as after an uninstall and an install.
func (h listedHub) editManifest(edit func(string) string) {
	t, r := h.site.t, release.Release{Scope: h.site.Scope, Namespace: h.Namespace, Name: h.Name}
	history, err := r.History(t.Context())
	must(t, err)
	history.Last().Manifest = edit(history.Last().Manifest)
	history.Last().Info.LastDeployed = history.Last().Info.LastDeployed.Add(1)
	must(t, r.Helm().UpdateRecord(t.Context(), history.Last().Release))
}
