package provider_test

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/sandbox/workspace"
)

func TestPlanSaysWhatWillRestartAndIsRight(t *testing.T) {
	onEachChart(t, func(s *fixture, version string) {
		f := s.folder(workspace.Options{}).write(hubWith(versionIs(version)))
		f.do("apply")
		var layers []string
		for _, change := range []string{
			"scheduling: {userScheduler: {replicas: 1}}",
			"singleuser: {memory: {guarantee: 3G}}",
			"proxy: {chp: {resources: {requests: {cpu: 300m}}}}",
			"proxy: {secretToken: " + givenToken + "}",
		} {
			hub, proxy := s.podUIDs("component=hub")[0], s.podUIDs("component=proxy")[0]
			layers = append(layers, change)
			plan := f.write(hubWith(versionIs(version), valuesOf(layers...))).save("")
			f.do("apply saved")
			restarts := plan.hubs[s.name].restarts()
			equal(s.t, change+": the hub restarted", s.podUIDs("component=hub")[0] != hub, slices.Contains(restarts, "hub"))
			equal(s.t, change+": the proxy restarted", s.podUIDs("component=proxy")[0] != proxy, slices.Contains(restarts, "proxy"))
			equal(s.t, change+": the plan warns", strings.Contains(plan.printed, "Warning"), strings.HasPrefix(change, "proxy"))
		}
		if version != "0.11.1" {
			f.write(hubWith(versionIs(version), valuesOf("fullnameOverride: renamed"))).
				do("plan", "A volume claim is removed from hub NAME/NAME", "no longer has claim hub-db-dir", "PersistentVolumeClaim/renamed-hub-db-dir: added", "restarts the proxy")
		}
		f.do("destroy")
	})
}

func TestChangeThatMeansNothingPlansNothing(t *testing.T) {
	s := shared(t)
	f := s.folder(workspace.Options{}).write(hubWith(valuesOf(openValues), textsFor("sensitive_values", secretValues)))
	f.do("apply")
	check := s.untouched()
	f.write(hubWith(valuesOf(respelled, "", ownClasses), textsFor("sensitive_values", "# kept apart\n"+secretValues), `version = "v4.4.0"`)).plansNothing()
	f.write(hubWith(valuesOf(openValues, secretValues), "wait = false")).converge("1 changed")
	check()
	f.do("destroy")
}

func TestSavedPlanAppliesIfItUndoesNothingOfALaterRevision(t *testing.T) {
	s := shared(t)
	f := s.folder(workspace.Options{}).write(hubWith(valuesOf(smallHub, "custom: {a: 1}")))
	f.do("apply")
	// Helm upgrades the release between each plan and its apply. The first plan upgrades the hub in the same way, and the second
	// writes only the state.
	for _, c := range []struct{ config, byHelm string }{
		{hubWith(valuesOf(smallHub, "custom: {a: 2}")), "custom.a=2"},
		{hubWith(valuesOf(smallHub), textsFor("sensitive_values", "custom: {a: 2}")), "custom.b=1"},
	} {
		f.write(c.config).do("plan -out=saved")
		s.helm("upgrade NAME --reuse-values --set " + c.byHelm + " " + archives["4.4.0"])
		f.do("apply saved")
		f.converge()
		s.says(s.helm("get values NAME --output json"), `"custom":{"a":2}`)
	}
	f.do("destroy")
}

func TestValuesFilesGiveWhatHelmGives(t *testing.T) {
	s := shared(t)
	files := []string{
		"\ufeffcustom: {mark: 1}\n",
		"custom:\r\n  lines: |\r\n    one\r\n    two\r\n",
		"custom:\n  base: &base {a: 1, b: 2}\n  merged:\n    <<: *base\n    b: 3 # a comment\n",
		"---\ncustom: {first: 1}\n---\ncustom: {second: 2}\n",
		"# only a comment\n", "", "---\n",
		"custom: {yes: no, octal: 010, big: 12345678901234567890, date: 2027-01-18, tag: 1.10, none: ~, text: '{{ .Release.Name }}', 7: é}\n",
		"custom: {twice: 1, twice: 2, mark: null, base: {a: [1, {b: 2}]}}\n",
	}
	f := s.folder(workspace.Options{})
	var flags, reads string
	for i, text := range files {
		name := fmt.Sprint(i, ".yaml")
		flags += " --values " + filepath.Join(writeFiles(t, f.Dir, map[string]string{name: text}), name)
		reads += fmt.Sprintf("file(%q),", name)
	}
	s.helm("install theirs --create-namespace --namespace NAME-helm --set scheduling.userScheduler.enabled=false " + archives["4.4.0"] + flags)
	f.write(hubWith("values = ["+reads+"]")).do("apply", "Only the first YAML document counts", "values[3]")
	custom := func(release string) string {
		text, _, _ := strings.Cut(s.helm("get values --output json "+release), `,"hub"`)
		text, _, _ = strings.Cut(text, `,"scheduling"`)
		return text
	}
	s.says(custom("NAME"), `"merged":{"a":1,"b":3}`)
	equal(t, "the values", custom("NAME"), custom("theirs --namespace NAME-helm"))
	f.do("destroy")
}
