package provider_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/sandbox"
	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/sandbox/workspace"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/values"
)

// releasesFolder has a folder for each release, with what that release wrote.
const releasesFolder = "testdata/releases"

// The files of a release's folder.
const (
	fixtureConfiguration = "site.tf"
	fixtureChart         = "jupyterhub-4.4.0.tgz"
	fixtureKubernetes    = "kubernetes-version"
	fixtureState         = "state.json"
	fixtureObjects       = "objects.yaml"
)

// importedSecret is in the release that Helm installed, and in no configuration.
const importedSecret = "client_secret: imported-secret"

func fixtureFile(t *testing.T, release, name string) string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join(releasesFolder, release, name))
	must(t, err)
	return string(text)
}

// fixtureFolder is on a cluster of its own, because a recording has fixed names, and a scheduler follows the cluster's version.
func fixtureFolder(t *testing.T, release, kubernetes string) (*fixture, *folder) {
	buffers := hasScalerAndBuffers(t, release)
	s := alone(t, sandbox.Options{Kubernetes: kubernetes, Autoscaler: buffers, Buffers: buffers})
	if buffers {
		s.runScalers("headroom")
	}
	s.name = "fixture"
	s.addNode("a", "a", sandbox.Node{})
	s.addNode("b", "b", sandbox.Node{})
	return s, s.folder(workspace.Options{}).withProgram().write()
}

func hasScalerAndBuffers(t *testing.T, release string) bool {
	return strings.Contains(fixtureFile(t, release, fixtureConfiguration), "headroom_buffer")
}

// in returns the fixture with another namespace as its own.
func (s *fixture) in(namespace string) *fixture {
	other := *s
	other.name = namespace
	return &other
}

func TestWhatEachReleaseWroteIsUpdatedInPlaceAndDestroyed(t *testing.T) {
	endToEnd(t)
	releases, err := os.ReadDir(releasesFolder)
	must(t, err)
	// One after another they would be the longest test, and parallel subtests would queue behind all other tests.
	var running sync.WaitGroup
	for _, release := range releases {
		running.Go(func() { t.Run(release.Name(), func(t *testing.T) { updateAndDestroy(t, release.Name()) }) })
	}
	running.Wait()
}

func updateAndDestroy(t *testing.T, release string) {
	s, f := fixtureFolder(t, release, strings.TrimSpace(fixtureFile(t, release, fixtureKubernetes)))
	empty := s.clusterScoped()
	f.loadRelease(release)
	s.checkUpgradeOfProvider(f)

	s.updateFixture(f)
	if hasScalerAndBuffers(t, release) {
		s.in("headroom").checkUpdatedScaling()
	}

	claims := s.claimUIDs()
	f.do("destroy")
	equal(t, "cluster-scoped objects after destroy", s.clusterScoped(), empty)
	equal(t, "claims after destroy", s.claimUIDs(), claims)
	eventually(t, "every workload and role goes", func() bool {
		return s.kubectl("get deployments,daemonsets,statefulsets,podtemplates,roles --all-namespaces --field-selector "+
			"metadata.namespace!=kube-system,metadata.namespace!=kube-public --output name") == ""
	})
}

// loadRelease puts a release's configuration and state into the folder, and its objects into the cluster.
func (f *folder) loadRelease(release string) {
	t := f.fixture.t
	file := func(name string) string { return fixtureFile(t, release, name) }
	state, objects := movedToLastWeek(t, file(fixtureState), file(fixtureObjects))
	writeFiles(t, f.Dir, map[string]string{fixtureConfiguration: file(fixtureConfiguration), fixtureChart: file(fixtureChart), "terraform.tfstate": state})
	if release != "0.1.0" { // That release did not record its cluster.
		f.setRecordedCluster(f.fixture.field("namespace/kube-system", ".metadata.uid"))
	}
	f.fixture.load(objects)
}

// checkUpgradeOfProvider applies the first plan after the provider was upgraded, which may only update in place.
func (s *fixture) checkUpgradeOfProvider(f *folder) {
	proxies := func() []string { return s.proxyPods(metav1.NamespaceAll) }
	eventually(s.t, "the recorded hubs' proxies start", func() bool { return len(proxies()) == 4 })
	placeholders := func() string {
		// The upgrade guide lists this one change, which keeps the scheduler from spreading placeholders out.
		spreading := regexp.MustCompile(`,"topologySpreadConstraints":\[[^]]*\]`)
		return spreading.ReplaceAllString(s.in("headroom").field("deployments --selector app.kubernetes.io/component=pool-zone", ".items[*].spec.template"), "")
	}
	before, templates := proxies(), placeholders()
	plan := f.save("")
	if !strings.Contains(plan.printed, "No changes.") {
		s.says(plan.printed, "Plan: 0 to add", ", 0 to destroy")
	}
	for namespace, hub := range plan.hubs {
		equal(s.t, "the plan may restart the proxy in "+namespace, hub.Restarts == nil || slices.Contains(hub.restarts(), "proxy"), false)
	}
	f.do("apply saved")
	f.plansNothing()
	equal(s.t, "the proxies", proxies(), before)
	equal(s.t, "the placeholders' pod templates", placeholders(), templates)
	equal(s.t, "the imported secret is kept", s.in("adopted").field("secret/headroom-keys", `.data.headroom\.imported`) != "", true)
	hasKarpenter := s.kubectl("api-resources --api-group karpenter.sh --output name") != ""
	equal(s.t, "users are protected", strings.Contains(s.in("own").helm("get values jupyterhub"), kube.DoNotDisruptAnnotation), hasKarpenter)
}

func TestHubsOfTheFirstReleaseAreMigrated(t *testing.T) {
	endToEnd(t)
	const release = "0.1.0"
	s, f := fixtureFolder(t, release, strings.TrimSpace(fixtureFile(t, release, fixtureKubernetes)))
	f.loadRelease(release)

	// That release worked out some hubs' user_pod wrongly. None of the recorded hubs is affected, so the test edits the state
	// to simulate that.
	var state map[string]any
	must(t, json.Unmarshal([]byte(f.read("terraform.tfstate")), &state))
	for _, resource := range state["resources"].([]any) {
		if resource := resource.(map[string]any); resource["name"] == "sharing" {
			staying := values.Values(resource["instances"].([]any)[1].(map[string]any))
			staying.Set(values.Dotted("attributes.user_pod.requests.memory"), "120Gi")
		}
	}
	wrong, err := json.Marshal(state)
	must(t, err)
	writeFiles(t, f.Dir, map[string]string{"terraform.tfstate": string(wrong)})
	history := s.in("staying").helm("history jupyterhub")

	// The only copy of the imported secret is still in Helm's record, which a replacement deletes.
	keys := s.keys("adopted")
	f.do("apply -replace=headroom_hub.adopted", `"120Gi" -> "1Gi"`, "1 added", "1 destroyed")
	f.plansNothing()
	equal(t, "the hub's revisions", s.in("staying").helm("history jupyterhub"), history)
	s.says(s.in("adopted").helm("get values adopted"), importedSecret)
	equal(t, "the imported hub's keys", s.keys("adopted"), keys)
}

func (s *fixture) claimUIDs() string {
	return s.field("persistentvolumeclaims --all-namespaces", ".items[*].metadata.uid")
}

func (s *fixture) updateFixture(f *folder) {
	lasting := func() (all []any) {
		for _, namespace := range []string{"staying", "own", "adopted"} {
			all = append(all, s.keys(namespace), s.in(namespace).podUIDs("component=proxy"))
		}
		return append(all, s.claimUIDs(), s.in("retired").field("secret/headroom-keys", ".data"))
	}
	before := lasting()
	f.Setenv("TF_VAR_stage", "updated")
	f.converge("1 added", "1 destroyed")

	equal(s.t, "keys, proxies and claims after the update", lasting(), before)
	s.says(s.in("adopted").helm("get values adopted"), "updated: true", importedSecret)
	equal(s.t, "who shares the chart's scheduler", s.field("clusterrolebinding/jupyterhub-user-scheduler", ".subjects[*].namespace"), "retired staying")
	pools := s.in("headroom")
	const zones = "deployments --selector app.kubernetes.io/component=pool-zone"
	equal(s.t, "the pool's zones", pools.field(zones, `.items[*].spec.template.spec.nodeSelector.topology\.kubernetes\.io/zone`), "a")
	// Server-side apply drops only the fields that the recorded manager owns.
	equal(s.t, "the class's dropped label", s.field("priorityclass/users", ".metadata.labels.dropped"), "")
	equal(s.t, "the pool's dropped label", pools.field(zones, ".items[*].spec.template.metadata.labels.dropped"), "")
	equal(s.t, "the scheduler's dropped selector", pools.deployment("users").Spec.Template.Spec.NodeSelector["hub.jupyter.org/node-purpose"], "")
}

// checkUpdatedScaling checks that today's scaler sizes the recorded pool and buffer, and that the update removed what it should.
func (s *fixture) checkUpdatedScaling() {
	eventually(s.t, "the scaler sets the new sizes", func() bool {
		return s.field("deployment/scaled capacitybuffer/scaled-in-a", ".items[*].spec.replicas") == "2 1"
	})
	equal(s.t, "the buffers", s.field("capacitybuffers", ".items[*].metadata.name"), "fixed scaled scaled-in-a")
	equal(s.t, "the buffer's dropped label", s.field("podtemplate/fixed", ".template.metadata.labels.dropped"), "")
	equal(s.t, "a role in the namespace that is no longer watched", s.in("staying").exists("role/headroom:scaler:headroom:scaler"), false)
}

// TestRecordRelease writes the fixtures of the release that HEADROOM_TEST_RECORD names, from the site.tf in its folder.
func TestRecordRelease(t *testing.T) {
	release := os.Getenv("HEADROOM_TEST_RECORD")
	if release == "" {
		t.Skip("records fixtures; set HEADROOM_TEST_RECORD to the release's version")
	}
	target := filepath.Join(releasesFolder, release)
	if _, err := os.Stat(filepath.Join(target, fixtureState)); err == nil {
		t.Fatalf("%s is recorded already, and a recording never changes", release)
	}
	s, f := fixtureFolder(t, release, "")
	writeFiles(t, f.Dir, map[string]string{fixtureConfiguration: fixtureFile(t, release, fixtureConfiguration)})
	chart, err := sandbox.WriteChart(f.Dir, "4.4.0")
	must(t, err)
	before := s.writtenObjects()

	s.in("adopted").helm("install adopted "+chart+" --create-namespace --wait --values -", "hub: {config: {GitHubOAuthenticator: {"+importedSecret+"}}}")
	f.do("apply -var stage=first")
	f.converge()

	writeFiles(t, target, map[string]string{
		fixtureChart: f.read(fixtureChart), fixtureKubernetes: s.Version + "\n",
		fixtureState: f.read("terraform.tfstate"), fixtureObjects: s.dump(before),
	})
}
