package provider_test

import (
	"crypto/rand"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"github.com/hashicorp/terraform-plugin-framework/providerserver"
	"github.com/hashicorp/terraform-plugin-go/tfprotov6"
	"github.com/hashicorp/terraform-plugin-testing/helper/resource"
	"github.com/hashicorp/terraform-plugin-testing/knownvalue"
	"github.com/hashicorp/terraform-plugin-testing/statecheck"
	"github.com/hashicorp/terraform-plugin-testing/terraform"
	"github.com/hashicorp/terraform-plugin-testing/tfjsonpath"
	"k8s.io/apimachinery/pkg/util/version"

	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/sandbox"
	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/sandbox/apitest"
	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/sandbox/tools"
	"github.com/headroom-tf/terraform-provider-headroom/internal/provider"
)

// releasedScalerImage is the default image of a provider that acts as a release. One that is built from source has none.
const releasedScalerImage = "registry.example.org/headroom-scaler:released"

// A fixture is one test's use of a cluster.
type fixture struct {
	*sandbox.Cluster
	t *testing.T
	// name is unique to the test. In configurations and commands, NAME stands for it.
	name string
	// repository serves the chart. In configurations, REPOSITORY stands for it.
	repository string
	// settings are the body of the provider block.
	settings string
	// podless is set on an API server alone, where workloads are ready at once and have no pods.
	podless bool
}

// shared runs the test in parallel on the common cluster.
func shared(t *testing.T) *fixture {
	apitest.SkipUnlessSelected(t)
	endToEnd(t)
	cluster, err := sharedCluster()
	must(t, err)
	return on(t, cluster)
}

// withoutPods runs the test in parallel on an API server alone, which costs far less than a cluster with controllers.
func withoutPods(t *testing.T) *fixture { return withoutPodsOn(t, "") }

func withoutPodsOn(t *testing.T, kubernetes string) *fixture {
	s := on(t, apitest.UseWith(t, apitest.Options{Kubernetes: kubernetes, Workloads: apitest.ReadyAtOnce}).Cluster)
	s.podless = true
	return s
}

// private runs the test in parallel on a cluster of its own.
func private(t *testing.T, options sandbox.Options) *fixture {
	endToEnd(t)
	return alone(t, options)
}

// alone runs the test on a cluster of its own, without pausing it. It is for a long subtest of a parallel test. Go would queue a
// parallel subtest behind all other tests, and the last one would keep the run waiting.
func alone(t *testing.T, options sandbox.Options) *fixture {
	skipIfShort(t)
	apitest.SkipUnlessSelected(t)
	cluster, err := startCluster(options)
	must(t, err)
	t.Cleanup(cluster.Stop)
	return on(t, cluster)
}

func on(t *testing.T, cluster *sandbox.Cluster) *fixture {
	return &fixture{
		Cluster: cluster, t: t, name: "t" + strings.ToLower(rand.Text()[:7]),
		repository: repository.URL, settings: fmt.Sprintf("config_path = %q", cluster.Kubeconfig),
	}
}

// realCharts returns the archives of the real JupyterHub chart, or skips the test.
func realCharts(t *testing.T, versions ...string) []string { return apitest.RealCharts(t, versions...) }

// onEachChart runs a test on the newest stand-in chart, and on the real charts if they are available.
func onEachChart(t *testing.T, test func(s *fixture, version string)) {
	onChartVersions(t, test, func(t *testing.T, kubernetes string) *fixture {
		if kubernetes == "" {
			return shared(t)
		}
		return private(t, sandbox.Options{Kubernetes: kubernetes})
	})
}

func onEachChartWithoutPods(t *testing.T, test func(s *fixture, version string)) {
	onChartVersions(t, test, withoutPodsOn)
}

func onChartVersions(t *testing.T, test func(s *fixture, version string), use func(t *testing.T, kubernetes string) *fixture) {
	endToEnd(t)
	t.Run("stand-in", func(t *testing.T) { test(use(t, ""), "4.4.0") })
	// The disruption budgets of 0.11.1 use an API that Kubernetes 1.25 removed.
	for version, kubernetes := range map[string]string{"0.11.1": "1.24.3", "3.3.8": "", "4.4.0": ""} {
		t.Run("real "+version, func(t *testing.T) {
			paths := realCharts(t, version)
			test(use(t, kubernetes).serving(paths...), version)
		})
	}
}

// onNewestCharts runs a test on version 4.4.0 of the stand-in chart, and of the real chart if it is available.
// use is shared or withoutPods.
func onNewestCharts(t *testing.T, use func(*testing.T) *fixture, test func(s *fixture)) {
	endToEnd(t)
	t.Run("stand-in", func(t *testing.T) { test(use(t)) })
	t.Run("real", func(t *testing.T) {
		paths := realCharts(t, "4.4.0")
		test(use(t).serving(paths...))
	})
}

func (s *fixture) serving(paths ...string) *fixture {
	server, err := sandbox.ServeRepository(sandbox.Charts{Archives: paths})
	must(s.t, err)
	s.t.Cleanup(server.Close)
	s.repository = server.URL
	return s
}

func (s *fixture) expand(text string) string {
	return strings.NewReplacer("NAME", s.name, "REPOSITORY", s.repository).Replace(text)
}

func (s *fixture) config(parts ...string) string {
	return s.expand("provider \"headroom\" {\n" + s.settings + "\n}\n" + strings.Join(parts, "\n"))
}

// run applies the steps with the real terraform, checks after each that the next plan is empty, and destroys.
func (s *fixture) run(steps ...resource.TestStep) { s.t.Helper(); s.runThen(func() {}, steps...) }

func (s *fixture) runThen(afterDestroy func(), steps ...resource.TestStep) {
	s.t.Helper()
	resource.Test(s.t, resource.TestCase{
		ProtoV6ProviderFactories: map[string]func() (tfprotov6.ProviderServer, error){
			"headroom": providerserver.NewProtocol6WithError(provider.New("test", releasedScalerImage)()),
		},
		Steps:        steps,
		CheckDestroy: then(afterDestroy),
	})
}

// block returns a resource of the given type named "test". It has the given arguments, and the defaults that they do not
// replace.
func block(resourceType string, arguments []string, defaults ...string) string {
	body := strings.Join(arguments, "\n")
	for _, initial := range defaults {
		if key, _, _ := strings.Cut(initial, " "); !regexp.MustCompile(`(?m)^\s*` + key + ` +=`).MatchString(body) {
			body = initial + "\n" + body
		}
	}
	return fmt.Sprintf("resource %q \"test\" {\n%s\n}\n", resourceType, body)
}

// hubWith returns the hub NAME/NAME with additional arguments. It uses the newest chart in the repository, unless the
// arguments name another.
func hubWith(arguments ...string) string {
	defaults := []string{`name = "NAME"`, `namespace = "NAME"`}
	if !strings.Contains(strings.Join(arguments, ""), "chart_path") {
		defaults = append(defaults, `repository = "REPOSITORY"`, `version = "4.4.0"`)
	}
	return block("headroom_hub", arguments, defaults...)
}

func olderThan(release, other string) bool {
	return version.MustParse(release).LessThan(version.MustParse(other))
}

func terraformBefore(release string) bool { return olderThan(tools.TerraformVersion(), release) }

func (s *fixture) needsTerraform(oldest string) {
	if terraformBefore(oldest) {
		s.t.Skipf("needs Terraform %s", oldest)
	}
}

func versionIs(version string) string { return `version = "` + version + `"` }

// wrapperWith returns the arguments of a hub whose chart wraps JupyterHub 4.4.0, and has the templates.
func (s *fixture) wrapperWith(templates ...string) string {
	return chartAt(writeFiles(s.t, s.t.TempDir(), map[string]string{
		"Chart.yaml":         s.expand(`{apiVersion: v2, name: site, version: 1.0.0, dependencies: [{name: jupyterhub, version: 4.4.0, repository: "REPOSITORY"}]}`),
		"templates/all.yaml": strings.Join(templates, "\n---\n"),
	})) + "\ndependency_update = true"
}

const testHub = "headroom_hub.test"

func valuesOf(layers ...string) string { return textsFor("values", layers...) }

func textsFor(attribute string, layers ...string) string {
	var quoted []string
	for _, layer := range layers {
		quoted = append(quoted, fmt.Sprintf("%q", layer))
	}
	return attribute + " = [" + strings.Join(quoted, ", ") + "]"
}

const (
	ownClasses = "scheduling: {podPriority: {enabled: true}}"
	impatient  = `timeouts = { create = "12s", update = "12s" }`
)

func then(check func()) resource.TestCheckFunc {
	return func(*terraform.State) error { check(); return nil }
}

// saying matches output that has the phrases in order, however Terraform wrapped its lines.
func saying(phrases ...string) *regexp.Regexp {
	for i, phrase := range phrases {
		phrases[i] = strings.Join(strings.Fields(regexp.QuoteMeta(phrase)), `\s+`)
	}
	return regexp.MustCompile("(?s)" + strings.Join(phrases, ".*"))
}

func has(address, attribute string, want knownvalue.Check) statecheck.StateCheck {
	keys := strings.Split(attribute, ".")
	path := tfjsonpath.New(keys[0])
	for _, key := range keys[1:] {
		path = path.AtMapKey(key)
	}
	return statecheck.ExpectKnownValue(address, path, want)
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func equal[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if difference := cmp.Diff(want, got, cmpopts.EquateEmpty()); difference != "" {
		t.Errorf("%s (-want +got):\n%s", what, difference)
	}
}

var eventually = apitest.Eventually

// writeFiles puts texts in a folder, by their paths in it.
func writeFiles(t *testing.T, folder string, files map[string]string) string {
	t.Helper()
	for name, text := range files {
		path := filepath.Join(folder, name)
		must(t, os.MkdirAll(filepath.Dir(path), 0o755))
		must(t, os.WriteFile(path, []byte(text), 0o644))
	}
	return folder
}
