package helm

import (
	"math/rand/v2"
	"strings"
	"testing"

	"helm.sh/helm/v3/pkg/chart"
	"helm.sh/helm/v3/pkg/chartutil"
	"helm.sh/helm/v3/pkg/engine"
	"helm.sh/helm/v3/pkg/releaseutil"

	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/leaks"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/values"
)

// helmError returns the error with which Helm refuses the values, for a chart with one template and a schema.
func helmError(template, schema string, given values.Values) error {
	source := &chart.Chart{Metadata: &chart.Metadata{Name: "site"}, Templates: []*chart.File{{Name: "templates/a.yaml", Data: []byte(template)}}}
	if schema != "" {
		return chartutil.ValidateAgainstSingleSchema(chartutil.Values(given), []byte(`{"$schema": "http://json-schema.org/draft-07/schema#", "properties": {"password": `+schema+`}}`))
	}
	files, err := engine.Render(source, chartutil.Values{"Values": map[string]any(given)})
	if err == nil {
		_, _, err = releaseutil.SortManifests(files, nil, releaseutil.InstallOrder)
	}
	return err
}

func TestErrorsOfTemplatesAndSchemasKeepTheirCauseAndNoSecret(t *testing.T) {
	random := rand.New(rand.NewPCG(13, 2))
	for _, c := range []struct{ template, schema, keeps string }{
		{template: `{{ fail (toJson .Values) }}`, keeps: "templates/a.yaml"},
		{template: `{{ fail (printf "%v is wrong" .Values) }}`, keeps: "templates/a.yaml"},
		{template: `{{ fail (printf "%q is weak" .Values.password) }}`, keeps: "is weak"},
		{template: `{{ fail (printf "%s is weak" (b64enc (print "user:" .Values.password))) }}`, keeps: "is weak"},
		{template: `{{ range .Values.password }}{{ end }}`, keeps: "range can't iterate over"},
		{template: `{{ tpl (print .Values.password "{{ end }}") . }}`, keeps: "cannot parse template"},
		{template: `{{ tpl (print .Values.password " {{ .a.b.c }}") . }}`, keeps: "tpl function execution"},
		{template: `{{ mustToDate "2006" .Values.password }}`, keeps: "parsing time"},
		{template: `{{ mustRegexMatch (print .Values.password "(") "" }}`, keeps: "error parsing regexp"},
		{template: `a: *{{ regexFind "[a-z]+" .Values.password }}`, keeps: "unknown anchor"},
		{template: `a: !!int {{ toJson .Values.password }}`, keeps: "cannot decode"},
		{schema: `{"pattern": "^x$"}`, keeps: "does not match pattern"},
		{schema: `{"format": "ipv4"}`, keeps: "is not valid ipv4"},
	} {
		for range 20 {
			secret := leaks.NewSecret(random)
			given := values.Values{"password": secret.Text}
			err := helmError(c.template, c.schema, given)
			if err == nil {
				t.Fatalf("%+v accepts %q", c, secret.Text)
			}
			shown := values.SecretsIn(given).Redact(withoutValues(err.Error()))
			if leaks.Find(shown, secret) != "" || !strings.Contains(shown, c.keeps) {
				t.Errorf("%+v with %q gives:\n%s", c, secret.Text, shown)
				break
			}
		}
	}
}
