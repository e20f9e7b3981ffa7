package helm

import (
	"encoding/base64"
	"math/rand/v2"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"helm.sh/helm/v3/pkg/action"
	"helm.sh/helm/v3/pkg/chart"
	helmrelease "helm.sh/helm/v3/pkg/release"
	"helm.sh/helm/v3/pkg/storage/driver"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/kubernetes/fake"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/values"
)

func TestRecordOfADraftIsTheOneThatHelmMakes(t *testing.T) {
	resolved := resolved(t, map[string]string{
		"Chart.yaml":                     "{apiVersion: v2, name: site, version: 1.0.0, dependencies: [{name: lab, version: 1.0.0}]}",
		"templates/NOTES.txt":            "Welcome to {{ .Release.Name }}",
		"templates/object.yaml":          "{apiVersion: v1, kind: ConfigMap, metadata: {name: object}, data: {setting: {{ .Values.setting }} }}",
		"templates/hook.yaml":            "{apiVersion: v1, kind: ConfigMap, metadata: {name: hook, annotations: {helm.sh/hook: pre-delete}}}",
		"charts/lab/Chart.yaml":          "{apiVersion: v2, name: lab, version: 1.0.0}",
		"charts/lab/values.yaml":         "name: small",
		"charts/lab/templates/NOTES.txt": "Not shown",
		"charts/lab/templates/a.yaml":    "{apiVersion: v1, kind: Secret, metadata: {name: {{ .Values.name }} }}",
	}, values.Values{"setting": "first"})
	s := newSpy(t)
	_, err := s.run(t, Install(rendered(t, resolved)))
	must(t, err)
	ours, err := s.Get("sh.helm.release.v1.site.v1")
	must(t, err)

	install := action.NewInstall(&action.Configuration{Log: t.Logf})
	install.ReleaseName, install.Namespace, install.ClientOnly, install.DryRun = "site", "default", true, true
	helms, err := install.Run(resolved.Source.Load(), resolved.Values)
	must(t, err)
	if difference := cmp.Diff(helms, ours, cmpopts.IgnoreUnexported(chart.Chart{}), cmpopts.EquateEmpty(),
		cmpopts.IgnoreFields(helmrelease.Info{}, "FirstDeployed", "LastDeployed", "Status", "Description")); difference != "" {
		t.Errorf("the record (-Helm's +ours):\n%s", difference)
	}
}

func TestRecordIsOversizedExactlyWhenHelmsWouldBe(t *testing.T) {
	for size, wantOversized := range map[int]bool{700_000: false, 850_000: true} {
		content := make([]byte, size)
		_, _ = rand.NewChaCha8([32]byte{}).Read(content) // It never fails.
		draft := rendered(t, resolved(t, map[string]string{"Chart.yaml": "{apiVersion: v2, name: site, version: 1.0.0}"},
			values.Values{"file": base64.StdEncoding.EncodeToString(content)}))
		got, err := draft.OversizedRecord()
		must(t, err)

		revision, secrets := &helmrelease.Release{Name: "site", Info: &helmrelease.Info{}}, fake.NewClientset().CoreV1().Secrets("default")
		draft.complete(revision)
		must(t, driver.NewSecrets(secrets).Create("record", revision))
		record, err := secrets.Get(t.Context(), "record", metav1.GetOptions{})
		must(t, err)
		helms := len(record.Data["release"])
		if helms > MaxRecordSize != wantOversized || got > 0 != wantOversized || wantOversized && max(got-helms, helms-got) > 100 {
			t.Errorf("with %d random bytes Helm's record has %d, and we find %d", size, helms, got)
		}
	}
}
