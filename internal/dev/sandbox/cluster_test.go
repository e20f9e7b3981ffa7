package sandbox

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// TestCluster shares one cluster among its steps, because starting one is the slow part.
func TestCluster(t *testing.T) {
	if testing.Short() {
		t.Skip("needs a cluster, which -short leaves out")
	}
	c, err := Start(t.Context(), Options{})
	must(t, err)
	t.Cleanup(c.Stop)
	must(t, c.AddNode(t.Context(), Node{Name: "one"}))

	t.Run("a hub installs and gets its volume and address", func(t *testing.T) { testHubInstalls(t, c) })
	t.Run("the hub's scheduler places a pod", func(t *testing.T) { testSchedulerPlacesPod(t, c) })
	t.Run("an unpullable image keeps its pod pending", func(t *testing.T) { testUnpullableImage(t, c) })
	t.Run("a failing image fails its job", func(t *testing.T) { testFailingJob(t, c) })
	t.Run("a node is ready from the end of its boot", func(t *testing.T) { testReadyTime(t, c) })
	t.Run("an outage loses no data", func(t *testing.T) { testOutage(t, c) })
	t.Run("stopping leaves nothing", func(t *testing.T) { testStop(t, c) })
}

func testHubInstalls(t *testing.T, c *Cluster) {
	_, err := runHelm(t, "install", "course", standInChart(t, "1.2.0"), "--kubeconfig", c.Kubeconfig, "--wait",
		"--set", "scheduling.podPriority.enabled=true,proxy.service.loadBalancerIP=192.0.2.7")
	must(t, err)
	service, err := c.Client.CoreV1().Services("default").Get(t.Context(), "proxy-public", metav1.GetOptions{})
	must(t, err)
	if ingress := service.Status.LoadBalancer.Ingress; len(ingress) != 1 || ingress[0].IP != "192.0.2.7" {
		t.Errorf("the proxy's ingress is %v, want 192.0.2.7", ingress)
	}
	claim, err := c.Client.CoreV1().PersistentVolumeClaims("default").Get(t.Context(), "hub-db-dir", metav1.GetOptions{})
	must(t, err)
	if claim.Status.Phase != corev1.ClaimBound {
		t.Errorf("the hub's claim is %s, want it bound", claim.Status.Phase)
	}
}

func testSchedulerPlacesPod(t *testing.T, c *Cluster) {
	scheduler, err := c.RunScheduler(t.Context(), "default", "user-scheduler")
	must(t, err)
	defer scheduler.Stop()
	spec := podSpec("notebook")
	spec.SchedulerName = "course-user-scheduler"
	createPod(t, c, "user", spec)
	awaitPod(t, c, "name=user", func(status corev1.PodStatus) bool { return status.Phase == corev1.PodRunning }, scheduler)

	code, err := scheduler.Probe(t.Context(), "/healthz")
	must(t, err)
	if code != http.StatusOK {
		t.Errorf("/healthz answers %d:\n%s", code, scheduler.Log())
	}
}

func testUnpullableImage(t *testing.T, c *Cluster) {
	createPod(t, c, "stuck", podSpec("unpullable"))
	status := awaitPod(t, c, "name=stuck", func(status corev1.PodStatus) bool { return len(status.ContainerStatuses) > 0 })
	waiting := status.ContainerStatuses[0].State.Waiting
	if status.Phase != corev1.PodPending || waiting == nil || waiting.Reason != "ImagePullBackOff" || !strings.Contains(waiting.Message, "unpullable") {
		t.Errorf("the pod's status is %v", &status)
	}
}

func testFailingJob(t *testing.T, c *Cluster) {
	job := &batchv1.Job{
		ObjectMeta: metav1.ObjectMeta{Name: "doomed"},
		Spec:       batchv1.JobSpec{BackoffLimit: new(int32(0)), Template: corev1.PodTemplateSpec{Spec: podSpec("failing")}},
	}
	_, err := c.Client.BatchV1().Jobs("default").Create(t.Context(), job, metav1.CreateOptions{})
	must(t, err)
	status := awaitPod(t, c, "job-name=doomed", func(status corev1.PodStatus) bool { return status.Phase == corev1.PodFailed })
	if state := status.ContainerStatuses[0].State; state.Running != nil || state.Terminated == nil || state.Terminated.ExitCode != 1 {
		t.Errorf("the container's state is %v, want exit code 1", &state)
	}
}

// Marking the node as booting again repeats its stage, as kwok does by itself when it falls behind.
func testReadyTime(t *testing.T, c *Cluster) {
	nodes := c.Client.CoreV1().Nodes()
	for _, boot := range []time.Duration{0, time.Second} {
		node := &corev1.Node{ObjectMeta: metav1.ObjectMeta{Name: "boots-in-" + boot.String()}}
		if boot > 0 {
			node.Annotations = map[string]string{bootAnnotation: boot.String()}
		}
		_, err := nodes.Create(t.Context(), node, metav1.CreateOptions{})
		must(t, err)
		for range 2 {
			time.Sleep(time.Second)
			_, err = nodes.PatchStatus(t.Context(), node.Name, []byte(`{"status":{"conditions":[{"type":"Ready","status":"False","reason":"Booting"}]}}`))
			must(t, err)
			must(t, waitFor(t.Context(), node.Name, func(ctx context.Context) error {
				if node, err = nodes.Get(ctx, node.Name, metav1.GetOptions{}); err == nil && !slices.ContainsFunc(node.Status.Conditions, isReady) {
					return errors.New("it is not ready")
				}
				return err
			}))
			if took := node.Status.Conditions[0].LastTransitionTime.Sub(node.CreationTimestamp.Time); took != boot {
				t.Errorf("node %s is ready from %s after its creation", node.Name, took)
			}
		}
	}
}

func testOutage(t *testing.T, c *Cluster) {
	c.KillAPIServer()
	if _, err := c.Client.Discovery().ServerVersion(); err == nil {
		t.Error("the API server still answers")
	}
	must(t, c.StartAPIServer(t.Context()))
	_, err := c.Client.CoreV1().Nodes().Get(t.Context(), "one", metav1.GetOptions{})
	must(t, err)
}

func testStop(t *testing.T, c *Cluster) {
	c.Stop()
	for _, process := range c.processes {
		if !process.Exited() {
			t.Errorf("%s still runs", process.name)
		}
	}
	if _, err := os.Stat(c.dir); !os.IsNotExist(err) {
		t.Errorf("%s remains: %v", c.dir, err)
	}
}

func podSpec(image string) corev1.PodSpec {
	return corev1.PodSpec{RestartPolicy: corev1.RestartPolicyNever, Containers: []corev1.Container{{Name: "main", Image: image}}}
}

func createPod(t *testing.T, c *Cluster, name string, spec corev1.PodSpec) {
	t.Helper()
	pod := &corev1.Pod{ObjectMeta: metav1.ObjectMeta{Name: name, Labels: map[string]string{"name": name}}, Spec: spec}
	_, err := c.Client.CoreV1().Pods("default").Create(t.Context(), pod, metav1.CreateOptions{})
	must(t, err)
}

func awaitPod(t *testing.T, c *Cluster, selector string, wanted func(corev1.PodStatus) bool, dependsOn ...*Process) corev1.PodStatus {
	t.Helper()
	var status corev1.PodStatus
	must(t, waitFor(t.Context(), "pod "+selector, func(ctx context.Context) error {
		pods, err := c.Client.CoreV1().Pods("default").List(ctx, metav1.ListOptions{LabelSelector: selector})
		if err != nil {
			return err
		}
		for _, pod := range pods.Items {
			if status = pod.Status; wanted(status) {
				return nil
			}
		}
		return fmt.Errorf("its status is %v", &status)
	}, dependsOn...))
	return status
}
