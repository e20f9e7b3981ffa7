package main

import (
	"context"
	"fmt"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/go-logr/logr"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/sandbox"
	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/sandbox/workspace"
	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/scalertest"
	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/scaler/contract"
	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/timetable"
)

// These are in every user's pod and in the calendar's address, and must reach no log, Event or ConfigMap.
const (
	userName    = "private-user-name"
	secretToken = "secret-0123456789abcdef"
)

// Most tests share one cluster, each with namespaces and nodes of its own.
var (
	sharedCluster = sync.OnceValues(func() (cluster *sandbox.Cluster, err error) {
		started, err = sandbox.Start(context.Background(), sandbox.Options{Frugal: true})
		return started, err
	})
	started *sandbox.Cluster
)

func TestMain(m *testing.M) {
	log.SetLogger(logr.Discard())
	code := m.Run()
	if started != nil {
		started.Stop()
	}
	if err := workspace.Cleanup(); err != nil {
		fmt.Fprintln(os.Stderr, err)
		code = 1
	}
	os.Exit(code)
}

// A site is a scaler in a sandbox. Its namespace also names its group of nodes.
type site struct {
	*scalertest.Site
	t *testing.T
}

func needsCluster(t *testing.T) {
	if testing.Short() {
		t.Skip("needs a cluster, which the short tests do without")
	}
	t.Parallel()
}

func newSite(t *testing.T, namespace string, watched ...string) site {
	needsCluster(t)
	cluster, err := sharedCluster()
	if err != nil {
		t.Fatal(err)
	}
	return siteIn(t, cluster, namespace, watched...)
}

func siteIn(t *testing.T, cluster *sandbox.Cluster, namespace string, watched ...string) site {
	installed, err := scalertest.Install(t.Context(), cluster, namespace, watched...)
	s := site{installed, t}
	s.must(err)
	return s
}

func (s site) must(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
}

// run starts a pod of the scaler. At the end of the test it checks that nothing private has been written down.
func (s site) run(arguments ...string) *sandbox.Process {
	s.t.Helper()
	process, err := s.Cluster.RunScaler(s.t.Context(), s.Namespace, scalertest.Name, arguments...)
	s.must(err)
	s.t.Cleanup(func() {
		process.Stop()
		var events corev1.EventList
		var objects corev1.ConfigMapList
		s.must(s.Client.List(context.Background(), &events, client.InNamespace(s.Namespace), client.MatchingFields{"reportingComponent": "headroom.tf/scaler"}))
		s.must(s.Client.List(context.Background(), &objects, client.InNamespace(s.Namespace)))
		if written := process.Log() + events.String() + objects.String(); strings.Contains(written, userName) || strings.Contains(written, secretToken) {
			s.t.Errorf("the scaler wrote a user's name or the calendar's address:\n%s", written)
		}
		if s.t.Failed() {
			s.t.Logf("the scaler printed:\n%s", process.Log())
		}
	})
	return process
}

func (s site) addNode(name, zone string, cpus int) {
	s.t.Helper()
	s.must(s.Cluster.AddNode(s.t.Context(), sandbox.Node{
		Name: s.Namespace + "-" + name, CPU: fmt.Sprint(cpus), Labels: map[string]string{scalertest.GroupLabel: s.Namespace, corev1.LabelTopologyZone: zone},
	}))
}

// pool returns the settings of a pool on the site's nodes, with classes that are open now.
func (s site) pool(name string, zones []string, classes ...timetable.Event) contract.Settings {
	settings := scalertest.Settings(name, s.Namespace, zones...)
	now := time.Now()
	for i := range classes {
		classes[i].Start, classes[i].End = now.Add(-time.Minute).Format(time.RFC3339), now.Add(time.Hour).Format(time.RFC3339)
	}
	settings.Schedule = &timetable.Schedule{TimeZone: "Europe/London", Events: classes, CalendarKey: "users"}
	return settings
}

func (s site) write(settings contract.Settings) {
	s.t.Helper()
	s.must(s.WritePool(s.t.Context(), settings))
}

// arrive creates users' pods for the scheduler to place, in a zone if one is given.
func (s site) arrive(namespace string, count int, zone string) {
	s.t.Helper()
	selector := map[string]string{scalertest.GroupLabel: s.Namespace}
	if zone != "" {
		selector[corev1.LabelTopologyZone] = zone
	}
	for range count {
		s.must(s.Client.Create(s.t.Context(), &corev1.Pod{
			ObjectMeta: metav1.ObjectMeta{Namespace: namespace, GenerateName: userName, Labels: map[string]string{"component": "singleuser-server", "user": userName}},
			Spec:       corev1.PodSpec{NodeSelector: selector, Containers: []corev1.Container{{Name: "notebook", Image: "simulated", Resources: scalertest.CPUs(1)}}},
		}))
	}
}

func (s site) boost(pool, value string) {
	s.t.Helper()
	patch := client.RawPatch("application/merge-patch+json", fmt.Appendf(nil, `{"metadata":{"annotations":{%q:%q}}}`, contract.BoostAnnotation, value))
	s.must(s.Client.Patch(s.t.Context(), &appsv1.Deployment{ObjectMeta: metav1.ObjectMeta{Namespace: s.Namespace, Name: pool}}, patch))
}

// await waits until describe returns the text.
func (s site) await(want string, describe func(context.Context) (string, error)) {
	s.t.Helper()
	for began := time.Now(); ; time.Sleep(sandbox.Pause(began)) {
		got, err := describe(s.t.Context())
		if err == nil && got == want {
			return
		}
		if time.Since(began) > 3*time.Minute {
			s.t.Fatalf("got %q (%v), want %q", got, err, want)
		}
	}
}

// awaitPlaceholders waits until each Deployment has "running/requested" placeholders, and no others.
func (s site) awaitPlaceholders(want string, deployments ...string) {
	s.t.Helper()
	s.await(want, func(ctx context.Context) (string, error) {
		var counts []string
		for _, name := range deployments {
			var live appsv1.Deployment
			if err := s.Client.Get(ctx, client.ObjectKey{Namespace: s.Namespace, Name: name}, &live); err != nil {
				return "", err
			}
			if live.Status.Replicas != *live.Spec.Replicas {
				return "", fmt.Errorf("%s has %d pods and requests %d", name, live.Status.Replicas, *live.Spec.Replicas)
			}
			counts = append(counts, fmt.Sprintf("%d/%d", live.Status.AvailableReplicas, *live.Spec.Replicas))
		}
		return strings.Join(counts, " "), nil
	})
}

// awaitStatus waits for a size, its term, and the reasons of the problems.
func (s site) awaitStatus(pool, want string) {
	s.t.Helper()
	s.await(want, func(ctx context.Context) (string, error) {
		status, err := s.Status(ctx, pool)
		text := fmt.Sprint(status.Size, " ", status.Term)
		for _, problem := range status.Problems {
			text += " " + string(problem.Reason)
		}
		return strings.Join(strings.Fields(text), " "), err
	})
}

// awaitEvents waits until the sorted reasons of the scaler's Events about a pool are these.
func (s site) awaitEvents(pool, want string) {
	s.t.Helper()
	s.await(want, func(ctx context.Context) (string, error) {
		var events corev1.EventList
		err := s.Client.List(ctx, &events, client.InNamespace(s.Namespace), client.MatchingFields{"reportingComponent": "headroom.tf/scaler", "involvedObject.name": pool})
		var reasons []string
		for _, event := range events.Items {
			reasons = append(reasons, event.Reason)
		}
		return strings.Join(slices.Sorted(slices.Values(reasons)), " "), err
	})
}

func (s site) awaitLog(process *sandbox.Process, text string) {
	s.t.Helper()
	s.await(text, func(context.Context) (string, error) {
		if !strings.Contains(process.Log(), text) {
			return "", nil
		}
		return text, nil
	})
}

func (s site) awaitProbe(process *sandbox.Process, path string) {
	s.t.Helper()
	s.await("200", func(ctx context.Context) (string, error) {
		code, err := process.Probe(ctx, path)
		return fmt.Sprint(code), err
	})
}
