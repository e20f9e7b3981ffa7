package realcluster

import (
	"context"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	utilrand "k8s.io/apimachinery/pkg/util/rand"
	"k8s.io/apimachinery/pkg/util/wait"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube"
)

const (
	// testLabel is on all that a test makes outside its namespaces, and on those namespaces. Its value is the fixture's name.
	testLabel = "headroom-test"
	// patience bounds each wait. It is long enough to pull a hub's images on a busy machine.
	patience = 6 * time.Minute
)

// A fixture is one test's part of the cluster.
type fixture struct {
	*testing.T
	ctx context.Context
	// name is unique. It names the users' priority class, and the namespace that has the lock and the provider's own pods.
	name string
	// hubNamespace has the users, and the hub if there is one.
	hubNamespace string
	// cutoff is random, so that the shared priority classes, whose names have their value, are the test's own too.
	cutoff int32
	// main is the node that runs the test's pods.
	main          node
	fillsMainNode bool
	// dir holds the configuration and the state.
	dir string
}

// start gives the test its namespaces, or skips it if no cluster was asked for.
func start(t *testing.T) *fixture {
	t.Helper()
	if cluster == nil {
		t.Skip("needs a cluster whose nodes run containers; run make test-cluster")
	}
	t.Parallel()
	name := "headroom-test-" + utilrand.String(6)
	f := &fixture{
		T: t, ctx: cluster.interrupted, name: name, hubNamespace: name + "-hub", main: cluster.nodes[0], dir: t.TempDir(),
		cutoff: lowestPriority + priorityRange*rand.Int32N((highestPriority-lowestPriority)/priorityRange),
	}
	t.Cleanup(f.cleanUp)
	for namespace, level := range map[string]string{f.name: "restricted", f.hubNamespace: "baseline"} {
		meta := metav1.ObjectMeta{Name: namespace, Labels: map[string]string{testLabel: name, "pod-security.kubernetes.io/enforce": level}}
		_, err := cluster.CoreV1().Namespaces().Create(f.ctx, &corev1.Namespace{ObjectMeta: meta}, metav1.CreateOptions{})
		f.must(err)
	}
	return f
}

// cleanUp also removes what Terraform does not know of, such as users and the objects of a create that failed.
func (f *fixture) cleanUp() {
	if f.fillsMainNode {
		defer mainNodeMemory.Unlock()
	}
	f.ctx = context.WithoutCancel(f.ctx)
	if f.Failed() {
		f.describe()
	}
	own, now := metav1.ListOptions{LabelSelector: testLabel + "=" + f.name}, metav1.DeleteOptions{}
	namespaces := cluster.CoreV1().Namespaces()
	for _, err := range []error{
		namespaces.Delete(f.ctx, f.name, now),
		namespaces.Delete(f.ctx, f.hubNamespace, now),
		cluster.RbacV1().ClusterRoleBindings().DeleteCollection(f.ctx, now, own),
		cluster.RbacV1().ClusterRoles().DeleteCollection(f.ctx, now, own),
		cluster.SchedulingV1().PriorityClasses().DeleteCollection(f.ctx, now, own),
	} {
		if err != nil {
			f.Error("cleaning up:", err)
		}
	}
	f.eventually("the test's namespaces are gone", func() bool {
		left, err := namespaces.List(f.ctx, own)
		return err == nil && len(left.Items) == 0
	})
}

// describe logs the test's pods and warnings, which are about to be deleted.
func (f *fixture) describe() {
	var text strings.Builder
	for _, namespace := range []string{f.name, f.hubNamespace} {
		// What cannot be read is left out, so that the cleanup goes on.
		_ = kube.Each(f.ctx, cluster.CoreV1().Pods(namespace).List, metav1.ListOptions{}, func(pod *corev1.Pod) {
			fmt.Fprintf(&text, "\npod %s is %s on node %q", pod.Name, pod.Status.Phase, pod.Spec.NodeName)
		})
		_ = kube.Each(f.ctx, cluster.CoreV1().Events(namespace).List, metav1.ListOptions{FieldSelector: "type=Warning"}, func(event *corev1.Event) {
			fmt.Fprintf(&text, "\n%s: %s: %s", event.InvolvedObject.Name, event.Reason, event.Message)
		})
	}
	f.Log(text.String())
}

func (f *fixture) must(err error) {
	f.Helper()
	if err != nil {
		f.Fatal(err)
	}
}

func (f *fixture) eventually(what string, holds func() bool) {
	f.Helper()
	err := wait.PollUntilContextTimeout(f.ctx, time.Second, patience, true, func(context.Context) (bool, error) { return holds(), nil })
	if err != nil {
		f.Fatalf("waiting until %s: %v", what, err)
	}
}

// says fails the test unless the text has all the phrases.
func (f *fixture) says(text string, phrases ...string) {
	f.Helper()
	if missing := firstMissing(text, phrases); missing != "" {
		f.Fatalf("%q is not in:\n%s", missing, text)
	}
}

// firstMissing returns the first phrase that the text lacks, or "". Terraform wraps its messages and the plugin aligns
// its columns, so any run of white space counts as one space.
func firstMissing(text string, phrases []string) string {
	text = strings.Join(strings.Fields(text), " ")
	for _, phrase := range phrases {
		if !strings.Contains(text, phrase) {
			return phrase
		}
	}
	return ""
}
