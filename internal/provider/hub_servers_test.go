package provider_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/yaml"

	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/sandbox"
	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/sandbox/child"
	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/sandbox/workspace"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube"
)

const userPods = "component=singleuser-server"

// standInUserPod returns a pod with the annotations that the running hub's configuration gives its users.
func (s *fixture) standInUserPod() corev1.Pod {
	secret, err := s.Client.CoreV1().Secrets(s.name).Get(s.t.Context(), "hub", metav1.GetOptions{})
	must(s.t, err)
	var settings struct {
		Singleuser struct{ ExtraAnnotations map[string]string }
	}
	must(s.t, yaml.Unmarshal(secret.Data["values.yaml"], &settings))
	pod := corev1.Pod{Spec: onUserNode()}
	pod.Labels, pod.Annotations = map[string]string{"component": "singleuser-server"}, settings.Singleuser.ExtraAnnotations
	pod.Spec.SchedulerName = s.name
	pod.Spec.Containers = []corev1.Container{{Name: "notebook", Image: "notebook", Resources: corev1.ResourceRequirements{
		Requests: corev1.ResourceList{corev1.ResourceCPU: resource.MustParse("500m")},
	}}}
	return pod
}

// kubeSpawnersPod returns the pod that the real KubeSpawner makes from the running hub's configuration.
func (s *fixture) kubeSpawnersPod(python, namespace, profile string) corev1.Pod {
	input := fmt.Sprintf(`{"config": %s, "secret": %s}`, s.field("configmap/hub --namespace "+namespace, ".data"), s.field("secret/hub --namespace "+namespace, ".data"))
	var output, complaints bytes.Buffer
	command := child.Command(s.t.Context(), python, "-B", "../hub/kubespawner/testdata/pods.py")
	command.Stdin, command.Stdout, command.Stderr = strings.NewReader(input), &output, &complaints
	var made struct {
		Pods map[string]struct{ Pod corev1.Pod }
	}
	if err := child.Run(command); err != nil || json.Unmarshal(output.Bytes(), &made) != nil || len(made.Pods[profile].Pod.Spec.Containers) == 0 {
		s.t.Fatalf("KubeSpawner made no pod: %v\n%s%s", err, &output, &complaints)
	}
	return made.Pods[profile].Pod
}

func TestUsersKeepTheirServersWhenThePoolShrinksUnderKarpenter(t *testing.T) {
	endToEnd(t)
	t.Run("stand-in", func(t *testing.T) {
		s := alone(t, sandbox.Options{Autoscaler: true})
		s.checkUsersOutliveThePool(s.standInUserPod)
	})
	t.Run("real", func(t *testing.T) {
		paths, python := realCharts(t, "4.4.0"), os.Getenv("HEADROOM_TEST_KUBESPAWNER")
		if python == "" {
			t.Skip("HEADROOM_TEST_KUBESPAWNER does not name a Python that has KubeSpawner 7")
		}
		s := private(t, sandbox.Options{Autoscaler: true}).serving(paths...)
		s.checkUsersOutliveThePool(func() corev1.Pod { return s.kubeSpawnersPod(python, s.name, "") })
	})
}

func (s *fixture) checkUsersOutliveThePool(userPod func() corev1.Pod) {
	const users = 20
	s.needsSchedulers()
	s.runScalers("NAME")
	f := s.folder(workspace.Options{})
	site := func(replicas int, arguments ...string) *folder {
		values := valuesOf("singleuser: {cpu: {guarantee: 0.5}, storage: {type: none}}\nscheduling: {userPods: {nodeAffinity: {matchNodePurpose: require}}}")
		return f.write(schedulerWith(), scalerWith(), hubWith(append(arguments, values, "scheduler = headroom_scheduler.test.name")...),
			poolWith(fmt.Sprint("replicas = ", replicas), "requests = null", "user_pod = "+testHub+".user_pod", "scaler = headroom_scaler.test.name",
				"scheduler = headroom_scheduler.test.name"))
	}
	site(users).converge()
	scheduler, err := s.RunScheduler(s.t.Context(), s.name, s.name)
	must(s.t, err)
	defer scheduler.Stop()
	running := func(selector string) int { return inPhase(s.pods(selector), corev1.PodRunning) }
	eventually(s.t, "the pool is ready", func() bool { return running(placeholders) == users })

	pod := userPod()
	for user := range users {
		pod.Name, pod.Namespace = fmt.Sprint("jupyter-", user), s.name
		_, err := s.Client.CoreV1().Pods(s.name).Create(s.t.Context(), &pod, metav1.CreateOptions{})
		must(s.t, err)
	}
	eventually(s.t, "the users run", func() bool { return running(userPods) == users })
	servers := s.podUIDs(userPods)
	site(0).converge()
	eventually(s.t, "the pool is empty", func() bool { return len(s.pods(placeholders)) == 0 })
	// Karpenter gives only one reason for keeping a node in two minutes, and its first is that pods are about to arrive there.
	must(s.t, s.RestartKarpenter())
	eventually(s.t, "Karpenter has decided to keep each user's node", func() bool {
		blocked := s.field("events --namespace default --field-selector reason=DisruptionBlocked", `range .items[*]}{.involvedObject.name} {.message}{"\n"}{end`)
		return !slices.ContainsFunc(s.pods(userPods), func(pod corev1.Pod) bool {
			return !slices.ContainsFunc(strings.Split(blocked, "\n"), func(line string) bool {
				return strings.HasPrefix(line, pod.Spec.NodeName+" ") && strings.Contains(line, kube.DoNotDisruptAnnotation)
			})
		})
	})
	if os.Getenv("HEADROOM_TEST_SLOW") != "" {
		time.Sleep(5 * time.Minute)
	}
	equal(s.t, "the users' pods", s.podUIDs(userPods), servers)
	equal(s.t, "the users who run", running(userPods), users)

	proxy := s.proxyPods(s.name)
	site(0, "protect_users = false").converge()
	equal(s.t, "the annotation without protect_users", userPod().Annotations[kube.DoNotDisruptAnnotation], "")
	equal(s.t, "the proxy", s.proxyPods(s.name), proxy)

	// With one user left on each node and no annotation, Karpenter does evict. So it was the annotation that kept them.
	occupied := map[string]bool{}
	for _, pod := range s.pods(userPods) {
		if occupied[pod.Spec.NodeName] {
			must(s.t, s.Client.CoreV1().Pods(s.name).Delete(s.t.Context(), pod.Name, metav1.DeleteOptions{}))
		}
		occupied[pod.Spec.NodeName] = true
	}
	for _, pod := range s.pods(userPods) {
		s.kubectl("annotate pod " + pod.Name + " " + kube.DoNotDisruptAnnotation + "-")
	}
	eventually(s.t, "Karpenter evicts an unprotected user", func() bool { return len(s.pods(userPods)) < len(occupied) })
}

func TestProxyRestartWaitsForFewerUsersAndDestroyCountsThoseWhoStay(t *testing.T) {
	s := shared(t)
	f := s.folder(workspace.Options{})
	hub := func(values string) *folder {
		return f.write(hubWith(valuesOf(smallHub, values), "max_interrupted_users = 1"))
	}
	hub("").do("apply")
	for _, user := range []string{"jupyter-ada", "jupyter-bob"} {
		s.startUser(user, corev1.PodSpec{})
	}
	s.kubectl("label pods release=NAME --selector " + userPods)
	hub("cull: {timeout: 60}").do("apply")

	checkUntouched := s.untouched()
	f.fails("apply -replace="+testHub, "Too many users would be disconnected", "2 users are running")
	hub("proxy: {chp: {image: {tag: other}}}").save("", "The upgrade restarts the proxy", "2 users are running", "the apply refuses")
	f.fails("apply saved", "Too many users would be disconnected from hub NAME/NAME", "more than max_interrupted_users, which is 1")
	checkUntouched()
	s.kubectl("delete pod jupyter-bob")
	f.converge("1 user is running")

	s.startUser("jupyter-cy", corev1.PodSpec{})
	s.kubectl("label pod jupyter-cy release=NAME")
	const stop = "kubectl delete pods --namespace NAME --selector " + userPods + ",release=NAME"
	f.save("-destroy", "Users' servers outlive hub NAME/NAME", "2 users are running", stop)
	f.do("apply saved", "Users' servers outlive hub NAME/NAME", "2 users are running", stop)
	equal(t, "the servers after the destroy", len(s.pods(userPods)), 2)
	s.hides("the output", f.printed.String(), "jupyter-ada")
	s.kubectl(strings.TrimPrefix(stop, "kubectl "))
	equal(t, "the servers after the command", len(s.pods(userPods)), 0)
}
