package helm

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"helm.sh/helm/v3/pkg/chartutil"
	"helm.sh/helm/v3/pkg/engine"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/values"
)

var wrapperFiles = map[string]string{
	"Chart.yaml":                       "{apiVersion: v2, name: site, version: 1.0.0, dependencies: [{name: lab, version: 1.0.0, condition: lab.enabled}]}",
	"values.yaml":                      "lab: {enabled: true}",
	"templates/NOTES.txt":              "These are not objects.",
	"templates/hook.yaml":              "{apiVersion: v1, kind: ConfigMap, metadata: {name: hook, annotations: {helm.sh/hook: pre-install}}}",
	"templates/own.yaml":               "{apiVersion: v1, kind: Service, metadata: {name: 'revision-{{ .Release.Revision }}'}}",
	"charts/lab/Chart.yaml":            "{apiVersion: v2, name: lab, version: 1.0.0}",
	"charts/lab/values.yaml":           "size: small",
	"charts/lab/values.schema.json":    `{"required": ["token"], "properties": {"size": {"enum": ["small", "large"]}}}`,
	"charts/lab/templates/config.yaml": "{apiVersion: v1, kind: ConfigMap, metadata: {name: '{{ .Values.size }}'}}",
}

func TestValuesAddedAfterResolvingAreRecordedAndValidated(t *testing.T) {
	chart := resolved(t, wrapperFiles, values.Values{})
	if err := chart.Validate(); err == nil || !strings.Contains(err.Error(), "token") {
		t.Errorf("the subchart's schema was not enforced: %v", err)
	}
	token := values.Values{"lab": map[string]any{"token": "abc"}}
	with := chart.With(token)
	must(t, with.Validate())
	if !values.Equal(with.Values, token) || with.Effective.StringAt("lab", "size") != "small" || len(chart.Values) > 0 {
		t.Errorf("got %v and %v, and the original now has %v", with.Values, with.Effective, chart.Values)
	}
}

func TestRenderGivesTheObjectsOfEnabledChartsInInstallOrder(t *testing.T) {
	for enabled, want := range map[bool][]string{
		true:  {"site/charts/lab/templates/config.yaml small", "site/templates/own.yaml revision-7"},
		false: {"site/templates/own.yaml revision-7"},
	} {
		chart := resolved(t, wrapperFiles, values.Values{"lab": map[string]any{"enabled": enabled}})
		draft, err := chart.render(engine.Engine{}, chartutil.ReleaseOptions{Revision: 7}, chartutil.DefaultCapabilities)
		must(t, err)
		var got []string
		for _, object := range draft.Objects {
			got = append(got, object.Source+" "+object.GetName())
		}
		if difference := cmp.Diff(want, got); difference != "" {
			t.Errorf("with enabled = %t (-want +got):\n%s", enabled, difference)
		}
	}
}
