package provider_test

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/sandbox/workspace"
)

func TestSecretsReachNoPlanLogErrorOrComputedAttribute(t *testing.T) {
	onEachChart(t, func(s *fixture, version string) {
		s.needsTerraform("1.11.0")
		const imported, sensitive, writeOnly = marker, "sensitive-marker", "write-only-marker"
		s.installWithHelm(version)
		f := s.folder(workspace.Options{Env: map[string]string{"TF_LOG": "TRACE", "TF_LOG_PATH": "trace.log"}})
		// The secrets are in files, because Terraform itself quotes the lines of a configuration.
		given := func(inState, notInState string, arguments ...string) *folder {
			writeFiles(s.t, f.Dir, map[string]string{"sensitive.yaml": inState, "write-only.yaml": notInState})
			return f.write(importHub, hubWith(append(arguments, versionIs(version),
				`sensitive_values = [file("sensitive.yaml")]`, `values_wo = [file("write-only.yaml")]`)...),
				`output "computed" { value = [for name in ["url", "user_pod", "user_profiles", "drift"] : headroom_hub.test[name]] }`)
		}
		inState := "custom: {a: " + sensitive + "}\nhub: {baseUrl: /" + sensitive + "}\nsingleuser: {image: {tag: " + sensitive + "}}"
		notInState := "custom: {b: " + writeOnly + "}\nsingleuser: {profileList: [{display_name: " + writeOnly + "}]}"

		given(inState, notInState, valuesOf(openValues)).do("apply", "user_pod leaves out secret values")
		given(inState, notInState, valuesOf(openValues, "custom: {c: 1}")).do("apply")
		s.says(s.helm("get values NAME"), imported, sensitive, writeOnly)
		s.kubectl(`patch secrets --patch {"data":{"values.yaml":"e30="}} ` + s.field("secrets --selector component=hub", ".items[0].metadata.name"))
		f.do("apply", "differs in data.values.yaml")

		for _, bad := range []struct{ values, says string }{
			{"a: [" + sensitive + "\n b: *" + sensitive, "sensitive_values[0] cannot be used"},
			{"singleuser: {memory: {guarantee: " + sensitive + "}}", "singleuser.memory.guarantee is not"},
			{"hub: {nodeSelector: {a: " + sensitive + "!}}", "Invalid value in spec.template.spec.nodeSelector.a"},
		} {
			given(bad.values, notInState, valuesOf(openValues)).fails("apply", bad.says)
		}
		given("hub: {image: {name: unpullable-"+sensitive+"}}", notInState, valuesOf(openValues), `timeouts = { update = "20s" }`).
			fails("apply", "ImagePullBackOff")

		generated := slices.Collect(maps.Values(s.keys("NAME")))
		neverStored := append(generated, imported, writeOnly)
		for _, secret := range neverStored {
			neverStored = append(neverStored, base64.StdEncoding.EncodeToString([]byte(secret)))
		}
		s.hides("the state", f.read("terraform.tfstate"), neverStored...)
		given(inState, notInState).do("output -json")
		f.do("destroy")
		s.hides("the output", f.printed.String(), append(neverStored, sensitive)...)
		for _, line := range []string{"[TRACE] provider.terraform-provider-headroom", "Back-off pulling image"} {
			equal(s.t, "the log has "+line, strings.Contains(f.read("trace.log"), line), true)
		}
		s.hides("the log", f.read("trace.log"), append(neverStored, sensitive)...)
	})
}

func TestFailingDeleteHookShowsNoSecret(t *testing.T) {
	s := withoutPods(t)
	s.needsTerraform("1.11.0")
	const secret = "write-only-marker"
	chart := writeFiles(t, t.TempDir(), map[string]string{
		"Chart.yaml": s.expand(`{apiVersion: v2, name: site, version: 0.1.0, dependencies: [{name: jupyterhub, version: "4.4.0", repository: "REPOSITORY"}]}`),
		// The API server quotes a label that it refuses.
		"templates/farewell.yaml": `{apiVersion: v1, kind: ConfigMap, metadata: {name: farewell, annotations: {helm.sh/hook: pre-delete},
  labels: {said: "{{ .Values.open }}-{{ .Values.hidden }}"}}}`,
	})
	f := s.folder(workspace.Options{Env: map[string]string{"TF_LOG": "TRACE", "TF_LOG_PATH": "trace.log"}})
	writeFiles(t, f.Dir, map[string]string{"write-only.yaml": "hidden: " + secret + "!"})
	f.write(hubWith(chartAt(chart), "dependency_update = true", valuesOf("open: goodbye"), `values_wo = [file("write-only.yaml")]`)).do("apply")
	f.fails("destroy", `ConfigMap "farewell" is invalid`, "Invalid value in metadata.labels.said")
	s.hides("the output", f.printed.String(), secret)
	s.hides("the log", f.read("trace.log"), secret)
}

func TestChangedWriteOnlyValuesAreApplied(t *testing.T) {
	s := withoutPods(t)
	s.needsTerraform("1.11.0")
	f := s.folder(workspace.Options{})
	with := func(attribute, password string) *folder {
		must(t, f.Write("secrets.yaml", "hub: {config: {DummyAuthenticator: {password: "+password+"}}}"))
		return f.write(hubWith(valuesOf(smallHub), attribute+` = [file("secrets.yaml")]`))
	}
	with("sensitive_values", "first-password").do("apply")

	plan := with("values_wo", "second-password").save("")
	equal(t, "the restarts of a move to values_wo", plan.hubs[s.name].restarts(), []string{"hub"})
	s.hides("the apply", f.do("apply saved"), "Warning: values_wo")
	s.says(f.read("terraform.tfstate"), "Secret/hub: data[values.yaml]: changed")
	f.plansNothing()

	// The state after an apply is the same for every password, so it can hold no digest of one. The digests of intact objects
	// follow the revision, and TestIntactDigestsTellNothingAboutTheManifest covers them.
	stateWith := func(password string) string {
		with("values_wo", password).converge("0 added, 1 changed")
		s.says(s.helm("get values NAME"), "password: "+password)
		return regexp.MustCompile(`"(serial|revision)": ?\d+|"intact":\[.*?\]`).ReplaceAllString(f.stateWithPrivate(), "")
	}
	equal(t, "the state with another password", stateWith("third-password"), stateWith("fourth-password"))

	f.write(hubWith(valuesOf(smallHub))).converge("0 added, 1 changed")
	s.hides("the values after values_wo is removed", s.helm("get values NAME"), "password")
	f.do("destroy")
}

// stateWithPrivate returns the state with its private parts decoded.
func (f *folder) stateWithPrivate() string {
	return regexp.MustCompile(`"eyJ[A-Za-z0-9+/=]+"`).ReplaceAllStringFunc(f.read("terraform.tfstate"), func(quoted string) string {
		text, err := base64.StdEncoding.DecodeString(strings.Trim(quoted, `"`))
		must(f.fixture.t, err)
		var keys map[string][]byte
		must(f.fixture.t, json.Unmarshal(text, &keys))
		return fmt.Sprintf("%s", keys)
	})
}
