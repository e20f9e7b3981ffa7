package pool

import (
	"context"
	"crypto/rand"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/tools/cache"

	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/sandbox"
	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/sandbox/apitest"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/clusterscope"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube"
)

const (
	placeholderPods = "app.kubernetes.io/component in (pool,pool-zone)"
	pullerPods      = "app.kubernetes.io/component=pool-puller"
	clockPods       = "app.kubernetes.io/component=pool-clock"
)

func TestMain(m *testing.M) { apitest.Main(m) }

// A site is one test's use of a real control plane. Its name is that of its namespace, and also marks its nodes.
type site struct {
	*sandbox.Cluster
	t     *testing.T
	name  string
	pools Pools
	owner kube.Owner
}

// newSite runs the test in parallel on the package's cluster, which adds tolerations for GPUs as the clouds' clusters do.
func newSite(t *testing.T) *site {
	return siteIn(t, apitest.UseWith(t, apitest.Options{Workloads: apitest.WithPods, AdmissionPlugin: "ExtendedResourceToleration"}).Cluster)
}

// newPrivateSite is for a test that disturbs its cluster.
func newPrivateSite(t *testing.T, options sandbox.Options) *site {
	if testing.Short() {
		t.Skip("needs a cluster, which the short tests do without")
	}
	t.Parallel()
	cluster, err := sandbox.Start(t.Context(), options)
	must(t, err)
	t.Cleanup(cluster.Stop)
	return siteIn(t, cluster)
}

// siteIn makes a namespace that refuses pods which do not meet the restricted profile.
func siteIn(t *testing.T, cluster *sandbox.Cluster) *site {
	client, err := kube.Connect(kube.Settings{ConfigPaths: []string{cluster.Kubeconfig}}, time.Minute, "test")
	must(t, err)
	s := &site{
		Cluster: cluster, t: t, name: "t" + strings.ToLower(rand.Text()[:7]), owner: kube.NewOwner(),
		pools: Pools{Scope: &clusterscope.Scope{Client: client, LockNamespace: metav1.NamespaceSystem}, Cutoff: -10},
	}
	namespace := &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: s.name, Labels: map[string]string{"pod-security.kubernetes.io/enforce": "restricted"}}}
	_, err = s.Client.CoreV1().Namespaces().Create(t.Context(), namespace, metav1.CreateOptions{})
	must(t, err)
	s.eventually("pods are admitted", func() bool {
		_, err := s.Client.CoreV1().ServiceAccounts(s.name).Get(t.Context(), "default", metav1.GetOptions{})
		return err == nil
	})
	return s
}

func (s *site) eventually(what string, happened func() bool) {
	s.t.Helper()
	apitest.Eventually(s.t, what, happened)
}

// addNode adds a node that only the site's own pods select.
func (s *site) addNode(name, zone string, node sandbox.Node) {
	s.t.Helper()
	node.Name, node.Labels = s.name+"-"+name, map[string]string{"site": s.name, corev1.LabelTopologyZone: zone}
	node.Taints = append(node.Taints, corev1.Taint{Key: "site", Value: s.name, Effect: corev1.TaintEffectNoSchedule})
	must(s.t, s.AddNode(s.t.Context(), node))
}

// podOf returns a pod for the site's nodes.
func (s *site) podOf(resources corev1.ResourceRequirements) corev1.PodSpec {
	pod := corev1.PodSpec{
		NodeSelector: map[string]string{"site": s.name}, Tolerations: []corev1.Toleration{{Key: "site", Operator: corev1.TolerationOpEqual, Value: s.name}},
		Containers: []corev1.Container{{Name: "main", Image: "main", Resources: resources}},
	}
	kube.Restrict(&pod, false)
	return pod
}

// spec returns a pool of two small placeholders on the site's nodes, with the changes made to it.
func (s *site) spec(changes ...func(*Spec)) Spec {
	pod := s.podOf(corev1.ResourceRequirements{})
	onSite := func(spec *Spec) {
		spec.Namespace, spec.Requests, spec.NodeSelector, spec.Tolerations = s.name, amounts("cpu=100m"), pod.NodeSelector, pod.Tolerations
	}
	return specWith(append([]func(*Spec){onSite}, changes...)...)
}

func withReplicas(replicas int32) func(*Spec) { return func(s *Spec) { s.Replicas = replicas } }

// apply returns the text of the warnings.
func (s *site) apply(spec Spec, wait bool) (warnings string) {
	s.t.Helper()
	ctx, cancel := context.WithTimeout(s.t.Context(), 3*time.Minute)
	defer cancel()
	result, err := s.pools.Apply(ctx, spec, s.owner, ApplyOptions{Wait: wait})
	must(s.t, err)
	s.owner.Creating = false
	for _, warning := range result.Warnings {
		warnings += warning.Summary + ": " + warning.Error() + "\n"
	}
	return warnings
}

// converge applies, and checks that a refresh then finds nothing to change.
func (s *site) converge(spec Spec, wait bool) (warnings string) {
	s.t.Helper()
	warnings = s.apply(spec, wait)
	s.isUnchanged(spec)
	return warnings
}

func (s *site) isUnchanged(spec Spec) {
	s.t.Helper()
	live := s.read(&spec)
	equal(s.t, "drift", live.Drift, nil)
	equal(s.t, "the refresh's warnings", len(live.Warnings), 0)
	equal(s.t, "the limits", live.Spec.Limits, spec.Limits)
	if spec.WholeNode == nil {
		equal(s.t, "the shape", live.Spec.Shape, spec.Shape)
	}
	if !spec.ScalesItself() {
		equal(s.t, "the size", live.Status.Replicas, spec.Replicas)
	}
}

func (s *site) read(applied *Spec) *Live {
	s.t.Helper()
	live, err := s.pools.Read(s.t.Context(), s.spec().Workload(), applied)
	must(s.t, err)
	return live
}

func (s *site) drift(applied Spec) string { return strings.Join(s.read(&applied).Drift, "\n") }

// destroy deletes the pool, and checks that it holds no shared class any more and that its Deployments go.
func (s *site) destroy() {
	s.t.Helper()
	must(s.t, s.pools.Delete(s.t.Context(), s.spec().Workload(), s.owner))
	equal(s.t, "something remains", s.read(nil) != nil, false)
	s.eventually("the Deployments go", func() bool { return len(s.deployments()) == 0 })
}

func (s *site) deployments() (names []string) {
	s.t.Helper()
	list, err := s.Client.AppsV1().Deployments(s.name).List(s.t.Context(), metav1.ListOptions{})
	must(s.t, err)
	for _, deployment := range list.Items {
		names = append(names, deployment.Name)
	}
	return names
}

// placeholderRequests returns what the main Deployment's template requests.
func (s *site) placeholderRequests() corev1.ResourceList {
	s.t.Helper()
	live, err := s.Client.AppsV1().Deployments(s.name).Get(s.t.Context(), "users", metav1.GetOptions{})
	must(s.t, err)
	return live.Spec.Template.Spec.Containers[0].Resources.Requests
}

func (s *site) patchDeployment(name, jsonPatch string) {
	s.t.Helper()
	_, err := s.Client.AppsV1().Deployments(s.name).Patch(s.t.Context(), name, types.JSONPatchType, []byte(jsonPatch), metav1.PatchOptions{})
	must(s.t, err)
}

// daemonSet returns nil if there is none of that name.
func (s *site) daemonSet(name string) *appsv1.DaemonSet {
	s.t.Helper()
	live, err := s.Client.AppsV1().DaemonSets(s.name).Get(s.t.Context(), name, metav1.GetOptions{})
	if apierrors.IsNotFound(err) {
		return nil
	}
	must(s.t, err)
	return live
}

// pods lists the matching pods, except those that are being deleted.
func (s *site) pods(selector string) []corev1.Pod {
	s.t.Helper()
	list, err := s.Client.CoreV1().Pods(s.name).List(s.t.Context(), metav1.ListOptions{LabelSelector: selector})
	must(s.t, err)
	return slices.DeleteFunc(list.Items, func(pod corev1.Pod) bool { return pod.DeletionTimestamp != nil })
}

// spreadBecomes waits until each node has that many of the pods. Pods that have no node are counted under "".
func (s *site) spreadBecomes(selector string, want map[string]int) {
	s.t.Helper()
	s.eventually(fmt.Sprint(selector, " is spread as ", want), func() bool {
		spread := map[string]int{}
		for _, pod := range s.pods(selector) {
			spread[strings.TrimPrefix(pod.Spec.NodeName, s.name+"-")]++
		}
		return maps.Equal(spread, want)
	})
}

// peak follows the placeholders, and returns a function that gives the most that were counted at once.
func (s *site) peak(counted func(*corev1.Pod) bool) func() int {
	var most atomic.Int64
	store := cache.NewUndeltaStore(func(objects []any) {
		var count int64
		for _, object := range objects {
			if pod := object.(*corev1.Pod); pod.DeletionTimestamp == nil && counted(pod) {
				count++
			}
		}
		most.Store(max(most.Load(), count))
	}, cache.MetaNamespaceKeyFunc)
	source := cache.NewFilteredListWatchFromClient(s.Client.CoreV1().RESTClient(), "pods", s.name,
		func(options *metav1.ListOptions) { options.LabelSelector = placeholderPods })
	reflector := cache.NewReflector(source, &corev1.Pod{}, store, 0)
	go reflector.RunWithContext(s.t.Context())
	s.eventually("the placeholders are watched", func() bool { return reflector.LastSyncResourceVersion() != "" })
	return func() int { return int(most.Load()) }
}
