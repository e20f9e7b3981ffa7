package hub_test

import (
	"cmp"
	"context"
	"io"
	"log"
	"os"
	"path/filepath"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/version"

	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/sandbox"
	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/sandbox/apitest"
	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/sandbox/tools"
)

func TestMain(m *testing.M) {
	// As in the provider's program, Helm's warnings are dropped.
	log.SetOutput(io.Discard)
	apitest.Main(m)
}

const (
	newest = "4.4.0"
	// small switches off the parts of the chart that most tests do not need, which makes each apply quicker.
	small          = "scheduling: {userScheduler: {enabled: false}, userPlaceholder: {enabled: false}}\nprePuller: {hook: {enabled: false}, continuous: {enabled: false}}\n"
	smallInWrapper = "jupyterhub: {scheduling: {userScheduler: {enabled: false}, userPlaceholder: {enabled: false}}, prePuller: {hook: {enabled: false}, continuous: {enabled: false}}}"
	ownClasses     = "scheduling: {podPriority: {enabled: true}}"
	secret         = "s3cr3t-marker"
	givenToken     = "5f1c0d9a7e3b4c2d8f6a1b0e9d7c5a3b2f4e6d8c0a1b3c5d7e9f0a2b4c6d8e0f"

	tokenKey   = "hub.config.ConfigurableHTTPProxy.auth_token"
	cookieKey  = "hub.config.JupyterHub.cookie_secret"
	serviceKey = "hub.services.grader.apiToken"
)

// A site is one test's use of an API server and a chart repository. In commands, values and expected phrases, NAME stands
// for the test's own name and REPOSITORY for the repository.
type site struct {
	*apitest.Server
	t          *testing.T
	repository string
	// version is the chart version that hubs have unless the test changes theirs.
	version string
	real    bool
}

// newSite has the stand-in chart, and workloads that are ready at once.
func newSite(t *testing.T) *site { return siteWith(t, apitest.Options{Workloads: apitest.ReadyAtOnce}) }

// siteWithPods is for a test that needs the scheduler's or a kubelet's word on a pod.
func siteWithPods(t *testing.T) *site {
	return siteWith(t, apitest.Options{Workloads: apitest.WithPods})
}

// siteWith serves the given archives, or else the stand-in chart.
func siteWith(t *testing.T, options apitest.Options, archives ...string) *site {
	s := &site{Server: apitest.UseWith(t, options), t: t, version: newest, real: len(archives) > 0}
	if !s.real {
		for _, version := range []string{"1.2.0", "3.3.8", newest} {
			archive, err := sandbox.WriteChart(t.TempDir(), version)
			must(t, err)
			archives = append(archives, archive)
		}
	}
	server, err := sandbox.ServeRepository(sandbox.Charts{Archives: archives})
	must(t, err)
	t.Cleanup(server.Close)
	s.repository = server.URL
	return s
}

// onEachChart runs a test on the newest stand-in chart, and on the oldest, a middle and the newest real chart.
func onEachChart(t *testing.T, test func(s *site)) {
	t.Parallel()
	t.Run("stand-in", func(t *testing.T) { test(newSite(t)) })
	for _, version := range []string{"0.11.1", "3.3.8", newest} {
		t.Run("real "+version, func(t *testing.T) {
			options := apitest.Options{Workloads: apitest.ReadyAtOnce}
			if version == "0.11.1" {
				options.Kubernetes = "1.24.3" // Its disruption budgets use an API that Kubernetes 1.25 removed.
			}
			s := siteWith(t, options, apitest.RealCharts(t, version)...)
			s.version = version
			test(s)
		})
	}
}

// onBothCharts runs a test on the stand-in chart and on the real one, of which it needs the newest and the other versions.
func onBothCharts(t *testing.T, test func(s *site), otherVersions ...string) {
	t.Parallel()
	t.Run("stand-in", func(t *testing.T) { test(newSite(t)) })
	t.Run("real", func(t *testing.T) {
		test(siteWith(t, apitest.Options{Workloads: apitest.ReadyAtOnce}, apitest.RealCharts(t, append(otherVersions, newest)...)...))
	})
}

func (s *site) expand(text string) string {
	return strings.NewReplacer("NAME", s.Name, "REPOSITORY", s.repository).Replace(text)
}

func (s *site) kubernetesBefore(release string) bool {
	return version.MustParse(s.Version).LessThan(version.MustParse(release))
}

func (s *site) needsKubernetes(oldest, reason string) {
	if s.kubernetesBefore(oldest) {
		s.t.Skipf("%s needs Kubernetes %s", reason, oldest)
	}
}

func (s *site) command(tool func(context.Context) (string, error), line string, input ...string) (string, error) {
	return apitest.Command(s.t.Context(), s.Cluster, tool, s.Name, s.expand(line), s.expand(strings.Join(input, "\n")))
}

func (s *site) succeed(tool func(context.Context) (string, error), line string, input []string) string {
	s.t.Helper()
	output, err := s.command(tool, line, input...)
	if err != nil {
		s.t.Fatalf("%s: %v\n%s", line, err, output)
	}
	return output
}

func (s *site) helm(line string, input ...string) string {
	s.t.Helper()
	return s.succeed(tools.Helm, line, input)
}

func (s *site) kubectl(line string) {
	s.t.Helper()
	s.succeed(tools.Kubectl, line, nil)
}

// field reads one field of an object, such as "deployment/hub" and ".metadata.uid".
func (s *site) field(selection, path string) string {
	s.t.Helper()
	text, err := apitest.Field(s.Cluster, s.Name, s.expand(selection), path)
	must(s.t, err)
	return text
}

func (s *site) names(selection string) []string {
	s.t.Helper()
	return strings.Fields(s.field(selection, "range .items[*]}{.kind}/{.metadata.name} {end"))
}

func (s *site) exists(selection string) bool {
	s.t.Helper()
	found, err := apitest.Exists(s.Cluster, s.Name, s.expand(selection))
	must(s.t, err)
	return found
}

// rollout returns a text that changes exactly when the Deployment's pods would be replaced.
func (s *site) rollout(deployment string) string {
	s.t.Helper()
	return s.field("deployment/"+deployment, ".metadata.uid} {.spec.template")
}

func (s *site) pods() []corev1.Pod {
	s.t.Helper()
	list, err := s.Client.CoreV1().Pods(s.Name).List(s.t.Context(), metav1.ListOptions{})
	must(s.t, err)
	return list.Items
}

// keys returns the tokens and keys that the hub in a namespace runs with.
func (s *site) keys(namespace string) map[string]string {
	s.t.Helper()
	list, err := s.Client.CoreV1().Secrets(s.expand(namespace)).List(s.t.Context(), metav1.ListOptions{LabelSelector: "component=hub"})
	must(s.t, err)
	keys := map[string]string{}
	for _, secret := range list.Items {
		for name, value := range secret.Data {
			if name != "values.yaml" {
				keys[strings.Replace(name, "proxy.token", tokenKey, 1)] = string(value)
			}
		}
	}
	if keys[tokenKey] == "" {
		s.t.Fatalf("the hub in %s has no proxy token", namespace)
	}
	return keys
}

// unwritten returns a function that checks that nothing in the namespace was written since, not even a failed revision.
func (s *site) unwritten() func() {
	look := func() string {
		return s.field("secrets,configmaps", ".items[*].metadata.resourceVersion") + " " + s.field("deployments", ".items[*].metadata.generation")
	}
	before := look()
	return func() { s.t.Helper(); equal(s.t, "the versions of the hub's objects", look(), before) }
}

// holdsNothing checks that no role, binding or class is left in this test's name.
func (s *site) holdsNothing() {
	s.t.Helper()
	s.hides("the cluster-scoped objects", s.field("priorityclasses,clusterroles,clusterrolebindings --selector app.kubernetes.io/managed-by", ".items"), s.Name)
}

// says checks that the text has each phrase, whatever its white space.
func (s *site) says(text string, phrases ...string) {
	s.t.Helper()
	for _, phrase := range phrases {
		if !strings.Contains(strings.Join(strings.Fields(text), " "), s.expand(phrase)) {
			s.t.Fatalf("%q is not in:\n%s", s.expand(phrase), text)
		}
	}
}

func (s *site) hides(where, text string, phrases ...string) {
	s.t.Helper()
	for _, phrase := range phrases {
		if at := strings.Index(text, phrase); at >= 0 {
			s.t.Errorf("%q is in %s, after: %s", phrase, where, text[max(0, at-400):at])
		}
	}
}

func (s *site) eventually(what string, happened func() bool) {
	s.t.Helper()
	apitest.Eventually(s.t, what, happened)
}

// write puts texts in a folder, by their paths in it. It makes a new folder if none is given.
func (s *site) write(folder string, files map[string]string) string {
	s.t.Helper()
	folder = cmp.Or(folder, s.t.TempDir())
	for name, text := range files {
		path := filepath.Join(folder, name)
		must(s.t, os.MkdirAll(filepath.Dir(path), 0o755))
		must(s.t, os.WriteFile(path, []byte(s.expand(text)), 0o644))
	}
	return folder
}

const wrapperChart = `{apiVersion: v2, name: site, version: 1.0.0, dependencies: [{name: jupyterhub, version: 4.4.0, repository: "REPOSITORY"}]}`

// wrapper writes a chart that wraps the newest JupyterHub and has the templates, and returns its folder.
func (s *site) wrapper(templates ...string) string {
	return s.write("", map[string]string{"Chart.yaml": wrapperChart, "templates/all.yaml": strings.Join(templates, "\n---\n")})
}
