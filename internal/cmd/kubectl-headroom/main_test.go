package main

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/cli-runtime/pkg/genericclioptions"

	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/fakeapi"
	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/pool"
	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/scaler/contract"
	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/sizing"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/buffer"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/clusterscope"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube/workloads"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// kubeconfigFor returns a file whose context has the server and the namespace "headroom".
func kubeconfigFor(t *testing.T, server string) string {
	path := filepath.Join(t.TempDir(), "kubeconfig")
	text := `{current-context: c, clusters: [{name: c, cluster: {server: "` + server + `"}}], contexts: [{name: c, context: {cluster: c, namespace: headroom}}]}`
	must(t, os.WriteFile(path, []byte(text), 0o600))
	return path
}

// A cluster is an in-memory one with a running scaler and these, of which the first has that scaler:
// pool headroom/users, pool headroom/twin, buffer headroom/twin and pool other/gpu.
type cluster struct {
	*fakeapi.Server
	t *testing.T
	// denied lists what the server refuses, each as a verb and a resource.
	denied []string
}

// authorize puts a control character in each refusal, which must not reach the terminal.
func (c *cluster) authorize(request fakeapi.Request) error {
	if slices.Contains(c.denied, request.Verb+" "+request.Resource) {
		return apierrors.NewForbidden(schema.GroupResource{Resource: request.Resource}, "", errors.New("no \x1b[2Jrole"))
	}
	return nil
}

func newCluster(t *testing.T) *cluster {
	c := &cluster{t: t}
	scaler := &appsv1.Deployment{ObjectMeta: workloads.Scaler("headroom", "main").Meta("main", kube.NewOwner()), Spec: appsv1.DeploymentSpec{Replicas: new(int32(0))}}
	scaler.CreationTimestamp = metav1.NewTime(time.Now().Add(time.Hour)) // It therefore needs no Lease during the test.
	c.Server = fakeapi.Start(t, fakeapi.Options{
		OnRead:      fakeapi.CompleteRollout,
		CustomKinds: []fakeapi.CustomKind{{GroupVersionKind: buffer.Kind.WithVersion("v1beta1"), Namespaced: true}},
		OnRequest:   c.authorize,
	}, scaler)
	pools := pool.Pools{Scope: &clusterscope.Scope{Client: c.Client, LockNamespace: metav1.NamespaceSystem}, Cutoff: -10}
	for _, spec := range []pool.Spec{
		{Namespace: "headroom", Name: "users", Features: pool.Features{Scaling: &pool.Scaling{Scaler: "main"}}},
		{Namespace: "headroom", Name: "twin"}, {Namespace: "headroom", Name: "twin", Buffer: true}, {Namespace: "other", Name: "gpu"},
	} {
		spec.MaxPending, spec.Image = pool.DefaultMaxPending, pool.DefaultImage
		_, err := pools.Apply(t.Context(), spec, kube.Owner{Instance: "test", Creating: true}, pool.ApplyOptions{CreateNamespace: true})
		must(t, err)
	}
	must(t, c.Client.MergePatch(t.Context(), kube.Ref{GroupKind: kube.DeploymentKind, Namespace: "headroom", Name: "main"}, []byte(`{"spec":{"replicas":1}}`)))
	c.report(contract.Status{Term: sizing.TermReplicas})
	return c
}

// report writes a status about the current settings, as the scaler does.
func (c *cluster) report(status contract.Status) {
	configMaps := c.Client.CoreV1().ConfigMaps("headroom")
	settings, err := configMaps.Get(c.t.Context(), "users-scaling", metav1.GetOptions{})
	must(c.t, err)
	status.Settings, status.Nodes = contract.Digest(settings), &contract.Nodes{}
	object := &corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Name: "users-scaling-status"}, Data: map[string]string{contract.StatusKey: status.Encode()}}
	_, err = configMaps.Update(c.t.Context(), object, metav1.UpdateOptions{})
	must(c.t, err)
}

// expect runs the plugin, and checks its exit code and that it prints the phrases: on standard error if it fails, and otherwise on standard output.
func (c *cluster) expect(line string, exitCode int, phrases ...string) string {
	c.t.Helper()
	connect := func(context.Context, *genericclioptions.ConfigFlags) (*kube.Client, error) { return c.Client, nil }
	return expectRun(c.t, connect, line+" --kubeconfig "+kubeconfigFor(c.t, "http://in-memory.invalid"), exitCode, phrases...)
}

func expectRun(t *testing.T, connect func(context.Context, *genericclioptions.ConfigFlags) (*kube.Client, error), line string, exitCode int, phrases ...string) string {
	t.Helper()
	var stdout, stderr strings.Builder
	got := (&plugin{stdout: &stdout, stderr: &stderr, zone: time.UTC, connect: connect}).run(t.Context(), strings.Fields(line))
	printed, other := stdout.String(), stderr.String()
	if exitCode == exitFailed {
		printed, other = other, printed
	}
	lacks := func(phrase string) bool { return !strings.Contains(printed, phrase) }
	if got != exitCode || other != "" || slices.ContainsFunc(phrases, lacks) || strings.Contains(printed, "\x1b") {
		t.Errorf("%s ends with %d, want %d and %q; it printed:\n%s%s", line, got, exitCode, phrases, printed, other)
	}
	return printed
}

func TestBadInputIsRefusedBeforeAnyRequest(t *testing.T) {
	connect := func(context.Context, *genericclioptions.ConfigFlags) (*kube.Client, error) {
		return nil, errors.New("it tried to connect")
	}
	for line, message := range map[string]string{
		"stats":                                "Did you mean this? status",
		"status -o yaml":                       `--output is "yaml"; give text or json`,
		"status a b":                           "accepts at most 1 arg",
		"status headroom/users":                "its namespace with --namespace",
		"status pool/":                         "is not the name of a pool",
		"status a,b":                           "is not the name of a pool",
		"diagnose users":                       "unknown command",
		"diagnose -A -n a":                     "--all-namespaces contradicts",
		"diagnose --namespaces a,,b":           `"" is not the name of a namespace`,
		"boost":                                "boost users 40 --for 2h",
		"boost users 40":                       "boost users 40 --for 2h",
		"boost users --for 2h":                 "boost users 40 --for 2h",
		"boost users 40 --end":                 "boost users --end",
		"boost users --end --for 2h":           "boost users --end",
		"boost users 0 --for 2h":               "end a boost with --end",
		"boost users 1.5 --for 2h":             `COUNT is "1.5"`,
		"boost users 150001 --for 2h":          "from 1 to 150000",
		"boost users 40 --for 2":               "missing unit",
		"boost users 40 --for 2d":              "in hours or minutes",
		"boost users -4 --for 2h":              "boost users 40 --for 2h",
		"boost users 40 --for 59s":             "give from 1m to 168h",
		"boost users 40 --for -2h":             "give from 1m to 168h",
		"boost users 40 --for 169h":            "give from 1m to 168h",
		"boost users 40 --for 2h --timeout 0s": "--timeout is 0s",
		"boost users 40 --for 2h -A":           "unknown shorthand flag",
	} {
		expectRun(t, connect, line, exitFailed, "error: ", message)
	}
}

func TestStatusSelectsPoolsAsKubectlWould(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := newCluster(t)
		for flags, want := range map[string]string{
			"":            "pool headroom/twin, pool headroom/users, buffer headroom/twin",
			"-A":          "pool headroom/twin, pool headroom/users, pool other/gpu, buffer headroom/twin",
			"-n other":    "pool other/gpu",
			"gpu -A":      "pool other/gpu",
			"twin":        "pool headroom/twin, buffer headroom/twin",
			"buffer/twin": "buffer headroom/twin",
		} {
			var result statusResult
			must(t, json.Unmarshal([]byte(c.expect("status -o json "+flags, exitOK)), &result))
			var names []string
			for _, item := range result.Items {
				names = append(names, item.String())
			}
			if got := strings.Join(names, ", "); got != want {
				t.Errorf("status %s shows %s, want %s", flags, got, want)
			}
		}
		c.expect("status gpu", exitFailed, "there is no pool or buffer named gpu in namespace headroom", "--all-namespaces")
	})
}

func TestStatusTellsAProblemFromWhatItCouldNotRead(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := newCluster(t)
		c.denied = []string{"list capacitybuffers", "list nodes"}
		c.expect("status users", exitOK, "Problems:   none seen")
		c.expect("status", exitIncomplete, "pool headroom/users", "Not read:   which room is warm: nodes is forbidden", "Not read: listing buffers")
		c.expect("status absent", exitFailed, "not all could be read", "capacitybuffers is forbidden")
		c.report(contract.Status{Problems: []contract.Problem{{Reason: contract.CalendarFailed, Message: "It is gone."}}})
		c.expect("status", exitProblem, "CalendarFailed: It is gone.")
	})
}

func TestBoostEndsWithWhatTheScalerMadeOfIt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := newCluster(t)
		c.expect("boost twin 5 --for 2h", exitFailed, "give pool/twin or buffer/twin")
		c.expect("boost pool/twin 5 --for 2h", exitFailed, "pool headroom/twin has no scaler")
		c.expect("boost users 5 --for 2h --timeout 3s", exitIncomplete, "NOT confirmed", "has not answered in 3s")
		status := contract.Status{Size: 5, Boost: contract.Boost{Replicas: 5, Until: time.Now().Add(2 * time.Hour).Truncate(time.Second)}}
		c.report(status)
		c.expect("boost users 5 --for 2h", exitOK, "it wants 5 seats in all")
		status.Size, status.Term = 3, sizing.TermMaxReplicas
		c.report(status)
		c.expect("boost users 5 --for 2h -o json", exitProblem, `"capped": true`)
		c.denied = []string{"patch deployments"}
		c.expect("boost users --end", exitFailed, "writing the boost of pool headroom/users: deployments is forbidden")
	})
}

func TestDiagnoseTakesTheArgumentsOfTheDataSource(t *testing.T) {
	placeholder := &corev1.Pod{
		ObjectMeta: metav1.ObjectMeta{Namespace: "other", Name: "low", Labels: map[string]string{"app": "jupyterhub", "component": "user-placeholder"}},
		Spec:       corev1.PodSpec{NodeName: "node", Priority: new(int32(-20))},
	}
	c := &cluster{t: t}
	var kinds []fakeapi.CustomKind
	for group, kind := range map[string]string{"apps": "StatefulSet", "batch": "Job"} {
		kinds = append(kinds, fakeapi.CustomKind{GroupVersionKind: schema.GroupVersionKind{Group: group, Version: "v1", Kind: kind}, Namespaced: true})
	}
	c.Server = fakeapi.Start(t, fakeapi.Options{CustomKinds: kinds, OnRequest: c.authorize}, placeholder, &corev1.Node{ObjectMeta: metav1.ObjectMeta{Name: "node"}},
		&corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: "headroom"}}, &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: "other"}})
	c.expect("diagnose -n hedroom", exitFailed, "there is no namespace hedroom")
	c.expect("diagnose", exitProblem, "error priority-below-cutoff", "priority -20")
	c.expect("diagnose --namespaces other -n headroom -o json", exitProblem, `"id": "priority-below-cutoff"`, `"healthy": false`)
	c.expect("diagnose -n headroom", exitOK, "No findings.")
	c.expect("diagnose -A --priority-cutoff -20 -o json", exitOK, `"findings": []`)
	c.denied = []string{"list secrets", "get namespaces"}
	c.expect("diagnose -n headroom", exitIncomplete, "warning not-checked: hubs")
}

func TestKubectlsFlagsReachTheServerAndARefusalFailsAtOnce(t *testing.T) {
	impersonated := make(chan string, 10)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		impersonated <- r.Header.Get("Impersonate-User")
		w.WriteHeader(http.StatusUnauthorized)
	}))
	defer server.Close()
	line := "status --kubeconfig " + kubeconfigFor(t, server.URL)
	expectRun(t, connect, line+" --context absent", exitFailed, `context "absent" does not exist`)
	expectRun(t, connect, line+" --as on-call", exitFailed, "connecting to the cluster: the server has asked for the client to provide credentials")
	if len(impersonated) != 1 || <-impersonated != "on-call" {
		t.Error("the server has not had exactly one request, as the user on-call")
	}
}

func TestThePluginLinksNeitherTerraformsFrameworkNorHelm(t *testing.T) {
	output, err := exec.CommandContext(t.Context(), "go", "list", "-deps", ".").Output()
	must(t, err)
	// These only declare the types of Helm's records, whose statuses a diagnosis reads.
	allowed := []string{"helm.sh/helm/v3/pkg/release", "helm.sh/helm/v3/pkg/chart", "helm.sh/helm/v3/pkg/time"}
	for path := range strings.FieldsSeq(string(output)) {
		isTerraforms := strings.Contains(path, "terraform-plugin-framework") || strings.Contains(path, "terraform-plugin-go")
		if isTerraforms || strings.HasPrefix(path, "helm.sh/") && !slices.Contains(allowed, path) {
			t.Errorf("it imports %s", path)
		}
	}
}
