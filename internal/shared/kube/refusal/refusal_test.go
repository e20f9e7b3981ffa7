package refusal_test

import (
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/leaks"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube/refusal"
)

const (
	secretPath     = "/api/v1/namespaces/phys101/secrets/hub"
	deploymentPath = "/apis/apps/v1/namespaces/phys101/deployments/hub"
)

var (
	deploymentKind = schema.GroupKind{Group: "apps", Kind: "Deployment"}
	deployments    = schema.GroupResource{Group: "apps", Resource: "deployments"}
)

func invalid(causes ...*field.Error) *apierrors.StatusError {
	return apierrors.NewInvalid(deploymentKind, "hub", causes)
}

func clean(path, body string, err *apierrors.StatusError) metav1.Status {
	status := err.Status()
	refusal.ParseRequest(path, []byte(body)).CleanStatus(&status)
	return status
}

func asJSON(value any) string {
	text, _ := json.Marshal(value) // The tests pass only strings and maps.
	return string(text)
}

func inContainer(fields string) string {
	return `{"spec":{"template":{"spec":{"containers":[{"name":"hub",` + fields + `}]}}}}`
}

func TestRefusalNamesTheObjectTheFieldAndTheCause(t *testing.T) {
	undecodable := apierrors.NewBadRequest("cannot be handled")
	labels := field.NewPath("metadata", "labels")
	const denied = `User "ci" cannot patch resource "deployments" in API group "apps" in the namespace "phys101"`
	for _, c := range []struct {
		path, body string
		err        *apierrors.StatusError
		want       string
	}{
		{secretPath, `{"data":{"logo":"logo.png","token":"YWJj"}}`, undecodable, `Secret "hub" is invalid: data.logo: must be base64`},
		{deploymentPath, inContainer(`"env":[{"name":"PORT","value":8080}]`), undecodable, "containers[hub].env[PORT].value: must be a string, not a number, so put it in quotes"},
		{deploymentPath, inContainer(`"resources":{"limits":{"cpu":"lots"}}`), undecodable, "limits.cpu: must be a quantity, such as 500m or 2Gi"},
		{deploymentPath, inContainer(`"args":"a","tty":"yes"`), undecodable, "args: must be a list; spec.template.spec.containers[hub].tty: must be true or false, without quotes"},
		{deploymentPath, `{"spec":{"replicas":"2","selector":[]}}`, undecodable, "replicas: must be a number that fits int32, without quotes; spec.selector: must be a map"},
		{deploymentPath, `{"metadata":{"labels":{"team":"a b"}}}`, invalid(field.Invalid(labels, "a b", "a valid label must be short")), "metadata.labels: Invalid value in metadata.labels.team: a valid label must be short"},
		{deploymentPath, `{}`, invalid(field.Invalid(field.NewPath("spec", "resources", "requests"), "2Gi", "must be less than the limit")), `Invalid value: "2Gi": must be less than the limit`},
		{deploymentPath, `{}`, invalid(field.Invalid(field.NewPath("spec", "replicas"), -1, "must be positive")), "spec.replicas: Invalid value: must be positive"},
		{deploymentPath, `{}`, invalid(field.Invalid(field.NewPath("spec", "selector"), map[string]string{"a": "b"}, "field is immutable")), "spec.selector: Invalid value: field is immutable"},
		{deploymentPath, `{}`, invalid(field.Required(field.NewPath("spec", "selector"), "")), `Deployment "hub" is invalid: spec.selector: Required value`},
		{deploymentPath, `{"metadata":{"labels":{"a":"deployments"}}}`, apierrors.NewForbidden(deployments, "hub", errors.New(denied)), denied},
		{deploymentPath, inContainer(`"image":"example.org/hub:1"`), apierrors.NewBadRequest(`admission webhook "images.example.org" denied the request: example.org/hub:1 is not signed`),
			`"images.example.org" denied the request: (the value of spec.template.spec.containers[hub].image) is not signed`},
		{secretPath, `{"metadata":{"name":"jupyterhub-keys","labels":{"app":"jupyterhub"}}}`, apierrors.NewAlreadyExists(deployments, "jupyterhub-keys"), `"jupyterhub-keys" already exists`},
		{secretPath, `{"stringData":{"pin":"123"}}`, apierrors.NewBadRequest(`"123" is too short`), "(the value of stringData.pin) is too short"},
		{secretPath, ``, apierrors.NewBadRequest(strings.Repeat("word ", 1000)), "word (content omitted)"},
	} {
		got := clean(c.path, c.body, c.err)
		if !strings.HasSuffix(got.Message, c.want) || got.Code != c.err.Status().Code || got.Reason != c.err.Status().Reason {
			t.Errorf("%s\n got: %s (%d %s)\nwant: ...%s", c.body, got.Message, got.Code, got.Reason, c.want)
		}
	}
}

// A placement is a request whose object has a secret in one kind of field.
type placement struct {
	path string
	// body has %s in the place of the stored value.
	body  string
	store func(secret string) string
}

func plain(secret string) string   { return secret }
func inFile(secret string) string  { return "hub:\n  password: " + secret + "\n  size: 2\n" }
func encoded(secret string) string { return base64.StdEncoding.EncodeToString([]byte(inFile(secret))) }

var placements = []placement{
	{secretPath, `{"data":{"values.yaml":%s}}`, encoded},
	{secretPath, `{"stringData":{"name":%s}}`, plain},
	{"/api/v1/namespaces/phys101/configmaps", `{"metadata":{"name":"hub"},"data":{"config":%s}}`, inFile},
	{deploymentPath, inContainer(`"env":[{"name":"PASSWORD","value":%s}]`), plain},
	{deploymentPath, inContainer(`"args":["run",%s]`), func(secret string) string { return "--password=" + secret }},
	{"/api/v1/namespaces/phys101/services/hub", `{"metadata":{"labels":{"token":%s}}}`, plain},
	{"/apis/rbac.authorization.k8s.io/v1/clusterroles/hub", `{"metadata":{"annotations":{"token":%s}}}`, plain},
	{"/apis/example.org/v1/namespaces/phys101/databases/hub", `{"spec":{"password":%s}}`, plain},
}

// refusalsOf returns the ways in which the API server and its webhooks quote an object and one of its values.
// live is the stored object with the patch applied, so it also has values that the request does not.
func refusalsOf(live map[string]any, value string) map[string]*apierrors.StatusError {
	at := field.NewPath("spec", "field")
	webhook := func(text string) *apierrors.StatusError {
		return apierrors.NewBadRequest(`admission webhook "check.example.org" denied the request: ` + text)
	}
	return map[string]*apierrors.StatusError{
		"undecodable patch":   invalid(field.Invalid(field.NewPath("patch"), asJSON(live), "illegal base64 data at input byte 4")),
		"patch as a Go value": invalid(field.Invalid(field.NewPath("patch"), fmt.Sprintf("%+v", live), "cannot convert int64 to string")),
		"invalid value":       invalid(field.Invalid(at, value, "must be lower case")),
		"unsupported value":   invalid(field.NotSupported(at, value, []string{"a", "b"})),
		"duplicate value":     invalid(field.Duplicate(at, value)),
		"duplicate object":    invalid(field.Duplicate(at, live)),
		"missing reference":   invalid(field.NotFound(at, value)),
		"immutable field":     invalid(field.Invalid(at, live, "field is immutable")),
		"immutable list":      invalid(field.Invalid(at, []string{value}, "may not change")),
		"difference":          invalid(field.Forbidden(at, "updates may not change other fields\n- "+asJSON(live))),
		"bad request":         apierrors.NewBadRequest(fmt.Sprintf("cannot handle %#v", live)),
		"malformed apply":     apierrors.NewInternalError(fmt.Errorf("failed to create typed patch object: .spec: expected list, got &{%v}", live)),
		"missing merge key":   apierrors.NewInternalError(fmt.Errorf("map: %v does not contain declared merge key: name", live)),
		"policy":              apierrors.NewForbidden(deployments, "hub", fmt.Errorf("ValidatingAdmissionPolicy 'p' with binding 'b' denied request: %s is weak", value)),
		"webhook, quoted":     webhook(fmt.Sprintf("%q is weak", value)),
		"webhook, JSON":       webhook(asJSON(value) + " is weak"),
		"webhook, object":     webhook("rejected " + asJSON(asJSON(live))),
		"webhook, truncated":  webhook("rejected " + strings.TrimRight(asJSON(live), `"}]`)),
		"webhook, base64":     webhook(base64.StdEncoding.EncodeToString([]byte(asJSON(live)))),
	}
}

func TestNoRefusalOfAnyObjectKeepsASecret(t *testing.T) {
	random := rand.New(rand.NewPCG(13, 1))
	for range 25 {
		for _, place := range placements {
			sent, stored := leaks.NewSecret(random), leaks.NewSecret(random)
			value := place.store(sent.Text)
			body := fmt.Sprintf(place.body, asJSON(value))
			live := map[string]any{"status": map[string]any{"earlier": stored.Text}}
			if err := json.Unmarshal([]byte(body), &live); err != nil {
				t.Fatal(err)
			}
			refusals := refusalsOf(live, value)
			for _, name := range slices.Sorted(maps.Keys(refusals)) {
				if leaks.Find(refusals[name].Error(), sent) == "" {
					t.Fatalf("%s does not quote the secret in the first place: %v", name, refusals[name])
				}
				if found := leaks.Find(asJSON(clean(place.path, body, refusals[name])), sent, stored); found != "" {
					t.Fatalf("%s of %s keeps a secret: %s", name, body, found)
				}
			}
		}
	}
}
