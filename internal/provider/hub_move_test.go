package provider_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/sandbox/workspace"
)

func (s *fixture) withPeers(options workspace.Options) *folder {
	options.Peers, options.Env = true, map[string]string{"KUBE_CONFIG_PATH": s.Kubeconfig}
	return s.folder(options)
}

func movedFrom(from, to string) string {
	return fmt.Sprintf("moved {\nfrom = %s\nto = %s\n}\n", from, to)
}

// moveFromHelmRelease installs a helm_release, whose state must have the given schema version, and moves it to a
// headroom_hub.
func (s *fixture) moveFromHelmRelease(options workspace.Options, schema int, version string) {
	set := `set = [{ name = "singleuser.defaultUrl", value = "/lab" }]
		set_sensitive = [{ name = "singleuser.nodeSelector.team", value = "` + marker + `" }]`
	if schema < 2 {
		set = strings.NewReplacer(" = [{", " {\n", " }]", "\n}", ", ", "\n").Replace(set)
	}
	f := s.withPeers(options).write(block("helm_release", []string{`name = "NAME"`, set, versionIs(version), valuesOf(openValues, secretsFor(version))},
		`namespace = "NAME"`, "create_namespace = true", `repository = "REPOSITORY"`, `chart = "jupyterhub"`))
	f.do("apply")
	s.says(strings.ReplaceAll(f.read("terraform.tfstate"), " ", ""), fmt.Sprintf(`"schema_version":%d`, schema))
	check := s.untouched()

	f.printed.Reset()
	config := func(more ...string) string {
		return hubWith(versionIs(version), valuesOf(append(more, ownClasses, respelled, "singleuser: {defaultUrl: /lab}")...))
	}
	f.write(movedFrom("helm_release.test", testHub), config()).converge("moved from helm_release.test", keepsSecrets, "0 added, 1 changed, 0 destroyed")
	check()
	f.write(config("custom: {a: 1}")).converge()
	s.says(s.helm("get values NAME"), "client_secret: "+marker, "team: "+marker)
	s.hides("the output and the state", f.printed.String()+f.read("terraform.tfstate"), marker)
	f.do("destroy")
	s.holdsNothing()
}

func TestHelmReleaseMovesToAHubUntouched(t *testing.T) {
	onEachChart(t, func(s *fixture, version string) { s.moveFromHelmRelease(workspace.Options{}, 2, version) })
}

func TestHelmReleaseMovesFromOlderPeersAndUnderOpenTofu(t *testing.T) {
	endToEnd(t)
	t.Run("2.3.0", func(t *testing.T) {
		shared(t).moveFromHelmRelease(workspace.Options{HelmProvider: "2.3.0"}, 0, "4.4.0")
	})
	t.Run("2.17.0", func(t *testing.T) {
		shared(t).moveFromHelmRelease(workspace.Options{HelmProvider: "2.17.0"}, 1, "4.4.0")
	})
	t.Run("OpenTofu", func(t *testing.T) { shared(t).moveFromHelmRelease(workspace.Options{OpenTofu: true}, 2, "4.4.0") })
}

func TestKubernetesPriorityClassMovesUntouched(t *testing.T) {
	s := shared(t)
	var theirs, ours string
	for label, kind := range map[string]string{"plain": "kubernetes_priority_class", "v1": "kubernetes_priority_class_v1"} {
		const fields = "value = -10\ndescription = \"spare\"\npreemption_policy = \"Never\"\n"
		theirs += fmt.Sprintf("resource %q %q {\nmetadata {\nname = \"NAME-%[2]s\"\nlabels = { team = \"a\" }\n}\n%s}\n", kind, label, fields)
		ours += fmt.Sprintf("resource \"headroom_priority_class\" %q {\nname = \"NAME-%[1]s\"\nlabels = { team = \"a\" }\n%s}\n", label, fields) +
			movedFrom(kind+"."+label, "headroom_priority_class."+label)
	}
	f := s.withPeers(workspace.Options{}).write(theirs)
	f.do("apply")
	versions := func() string {
		return s.field("priorityclass NAME-plain NAME-v1", ".items[*].metadata.resourceVersion")
	}
	before := versions()
	f.write(ours).converge("0 added, 0 changed, 0 destroyed")
	equal(t, "the classes' versions", versions(), before)
	f.do("destroy")
	equal(t, "the classes remain", s.exists("priorityclass NAME-plain NAME-v1"), false)
}
