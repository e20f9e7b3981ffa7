package realcluster

import (
	"fmt"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube/delay"
)

const (
	// small is the memory, in bytes, of a pod that is not meant to fill a node.
	small = 16 << 20
	// busybox is the users' image. Only the main node ever gets it, so that the second node stays cold.
	busybox = "docker.io/library/busybox:1.37.0-musl"
)

// These select the pods of the test's pool and scaler.
const (
	placeholders = kube.NameLabel + "=pool"
	pullers      = kube.NameLabel + "=pool-prepull"
	clocks       = kube.NameLabel + "=pool-clock"
	guards       = kube.NameLabel + "=pool-cold-guard"
	magnets      = kube.NameLabel + "=pool-magnet"
	scalers      = kube.NameLabel + "=scaler"
)

func (f *fixture) pods(namespace, selector string) []corev1.Pod {
	f.Helper()
	list, err := cluster.CoreV1().Pods(namespace).List(f.ctx, metav1.ListOptions{LabelSelector: selector})
	f.must(err)
	return list.Items
}

// awaitPods waits until the selector matches exactly that many pods that are ready and that many that are not. It returns the ready ones.
func (f *fixture) awaitPods(selector string, ready, unready int) (pods []corev1.Pod) {
	f.Helper()
	f.eventually(fmt.Sprintf("%d pods with %s are ready, and %d are not", ready, selector, unready), func() bool {
		pods = f.pods(f.name, selector)
		total := len(pods)
		pods = slices.DeleteFunc(pods, func(pod corev1.Pod) bool { return !kube.PodReady(&pod) || pod.DeletionTimestamp != nil })
		return len(pods) == ready && total == ready+unready
	})
	if ready > 0 {
		f.letKubeletSettle()
	}
	return pods
}

// letKubeletSettle keeps a pod that has just become ready from being deleted or preempted at once. A kubelet of 1.34 would
// take that for a resize, at which it crashes if it runs without cgroups (kubernetes/kubernetes#137993).
func (f *fixture) letKubeletSettle() {
	f.Helper()
	f.must(delay.Sleep(f.ctx, 4*time.Second))
}

// pod returns a pod for the main node that has the users' priority.
func (f *fixture) pod(image string, command ...string) *corev1.Pod {
	pod := &corev1.Pod{ObjectMeta: metav1.ObjectMeta{GenerateName: "pod-"}, Spec: corev1.PodSpec{
		Containers:        []corev1.Container{{Name: "main", Image: image, Command: command}},
		PriorityClassName: f.name, RestartPolicy: corev1.RestartPolicyNever, TerminationGracePeriodSeconds: new(int64(0)),
		NodeSelector: map[string]string{corev1.LabelHostname: f.main.hostname()}, Tolerations: []corev1.Toleration{userNodes},
	}}
	kube.Restrict(&pod.Spec, false)
	return pod
}

// user returns a pod with the labels that a hub gives a user's server, and with that many bytes of memory.
func (f *fixture) user(memory int64) *corev1.Pod {
	pod := f.pod(busybox, "sleep", "86400")
	pod.GenerateName, pod.Labels = "jupyter-ada-", map[string]string{"component": "singleuser-server", "release": f.name}
	pod.Annotations = map[string]string{kube.DoNotDisruptAnnotation: "true"}
	pod.Spec.Containers[0].Resources.Requests = corev1.ResourceList{corev1.ResourceMemory: *resource.NewQuantity(memory, resource.BinarySI)}
	return pod
}

// create makes the pod in the hub's namespace, and returns it once it is in the state.
func (f *fixture) create(pod *corev1.Pod, state string, isIn func(*corev1.Pod) bool) *corev1.Pod {
	f.Helper()
	// A new namespace refuses pods until it has its service account.
	f.eventually("the namespace takes pods", func() bool {
		_, err := cluster.CoreV1().ServiceAccounts(f.hubNamespace).Get(f.ctx, "default", metav1.GetOptions{})
		return err == nil
	})
	pods := cluster.CoreV1().Pods(f.hubNamespace)
	pod, err := pods.Create(f.ctx, pod, metav1.CreateOptions{})
	f.must(err)
	f.eventually("pod "+pod.Name+" "+state, func() bool {
		pod, err = pods.Get(f.ctx, pod.Name, metav1.GetOptions{})
		f.must(err)
		return isIn(pod)
	})
	return pod
}

func (f *fixture) arrive(user *corev1.Pod) *corev1.Pod {
	f.Helper()
	user = f.create(user, "is ready", kube.PodReady)
	f.letKubeletSettle()
	return user
}

func (f *fixture) removeUsers() {
	f.Helper()
	f.must(cluster.CoreV1().Pods(f.hubNamespace).DeleteCollection(f.ctx, metav1.DeleteOptions{}, metav1.ListOptions{LabelSelector: "!" + testLabel}))
	f.eventually("the users are gone", func() bool { return len(f.pods(f.hubNamespace, "!"+testLabel)) == 0 })
}

func hasEnded(pod *corev1.Pod) bool {
	return pod.Status.Phase == corev1.PodSucceeded || pod.Status.Phase == corev1.PodFailed
}

func cannotPull(pod *corev1.Pod) bool {
	return slices.ContainsFunc(pod.Status.ContainerStatuses, func(status corev1.ContainerStatus) bool {
		return status.State.Waiting != nil && (status.State.Waiting.Reason == "ErrImagePull" || status.State.Waiting.Reason == "ImagePullBackOff")
	})
}

// log returns what the pod's only container has printed, or else why that cannot be read.
func (f *fixture) log(namespace, pod string, previous bool) string {
	text, err := cluster.CoreV1().Pods(namespace).GetLogs(pod, &corev1.PodLogOptions{Previous: previous}).DoRaw(f.ctx)
	if err != nil {
		return err.Error()
	}
	return string(text)
}

// startedWithoutAPull fails the test unless the kubelet says that it already had the pod's image.
func (f *fixture) startedWithoutAPull(pod *corev1.Pod) {
	f.Helper()
	var events *corev1.EventList
	f.eventually("the kubelet has reported the image of "+pod.Name, func() bool {
		var err error
		events, err = cluster.CoreV1().Events(pod.Namespace).List(f.ctx, metav1.ListOptions{FieldSelector: "reason=Pulled,involvedObject.uid=" + string(pod.UID)})
		f.must(err)
		return len(events.Items) > 0
	})
	f.says(events.Items[0].Message, "already present on machine")
}
