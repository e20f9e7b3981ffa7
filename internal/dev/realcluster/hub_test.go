package realcluster

import (
	"crypto/rand"
	"fmt"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"

	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/sandbox"
	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/pool"
)

const (
	chartVersion = "4.4.0"
	hubImage     = "quay.io/jupyterhub/k8s-hub:" + chartVersion
	serverImage  = "quay.io/jupyterhub/k8s-singleuser-sample:" + chartVersion
)

// A hub is the real chart, without the parts that need a volume, a load balancer or privileges.
type hub struct {
	*fixture
	chart, token string
	// seat is a user's memory in bytes.
	seat int64
}

// With the chart's hook off, a new image goes to the pool's puller first, and to the hub only when the nodes have it.
func TestAHubSpawnsAServerOntoTheHeadroomWithANewImage(t *testing.T) {
	h := startHub(t)
	h.seat = h.halfOfMainNode()
	rollOut := func(usersImage string, pulledAhead ...string) {
		t.Helper()
		h.apply(schedulerBlock(), scalerBlock(cluster.scalerImage), h.block(usersImage), poolBlock(withScaler, `replicas = 2`, `wait = true`,
			`user_pod = headroom_hub.test.user_pod`, fmt.Sprintf(`prepull_images = concat(headroom_hub.test.user_pod.images, %q)`, pulledAhead)))
	}
	rollOut(busybox)
	proxy := h.pods(h.hubNamespace, "component=proxy")[0]

	rollOut(busybox, serverImage)
	h.eventually("the puller runs the new image", func() bool {
		containers := h.awaitPods(pullers, 1, 0)[0].Spec.Containers
		return containers[len(containers)-1].Image == serverImage
	})
	rollOut(serverImage)
	if now := h.pods(h.hubNamespace, "component=proxy")[0]; now.UID != proxy.UID {
		t.Error("the new image restarted the proxy")
	}
	h.awaitPods(placeholders, 2, 0)

	h.request("POST", "/hub/api/users/ada")
	h.request("POST", "/hub/api/users/ada/server")
	// The hub streams the progress until the server runs or has failed.
	h.says(h.request("GET", "/hub/api/users/ada/server/progress"), `"ready": true`)
	h.says(h.request("GET", "/user/ada/api/status"), `"kernels": 0`)

	server := h.pods(h.hubNamespace, "component=singleuser-server")[0]
	h.startedWithoutAPull(&server)
	h.awaitPods(placeholders, 1, 1)
	h.awaitMetrics(`headroom_user_arrivals_total{kind="pool",pool="pool"} 1`, `headroom_user_image_waits_total{kind="pool",pool="pool"} 0`)
	// The hour's row of waits has one user who started at once, and none who waited or gave up.
	h.awaitStatus("2 seats wanted, 1 warm", "UTC 1 0 0 0")

	h.request("DELETE", "/hub/api/users/ada/server")
	h.awaitPods(placeholders, 2, 0)
	h.finish()
}

func TestAHubThatCrashesOnItsConfigurationEndsTheApplyAndIsMended(t *testing.T) {
	h := startHub(t)
	h.seat = small
	output := h.applyFails(schedulerBlock(), h.block(busybox, `yamlencode({ hub = { extraConfig = { typo = "undefined_name" } } })`))
	h.says(output, "Error: A container keeps crashing", `Container "hub"`, "exited with code 1")
	h.says(h.advisedLog(output), "NameError: name 'undefined_name' is not defined")
	if strings.Contains(output, "NameError") {
		t.Errorf("the error quotes the hub's log, which may hold secrets:\n%s", output)
	}

	h.apply(schedulerBlock(), h.block(busybox))
	h.says(h.request("GET", "/hub/api/user"), `"name": "test"`)
	h.finish()
}

// startHub skips the test unless the chart and its images are at hand.
func startHub(t *testing.T) hub {
	h := hub{fixture: start(t), token: rand.Text()}
	var found bool
	if h.chart, found = sandbox.RealChart(chartVersion); !found {
		t.Skipf("HEADROOM_TEST_CHARTS does not name a folder with jupyterhub-%s.tgz", chartVersion)
	}
	h.apply() // The next pod needs the users' priority class.
	probe := h.create(h.pod(hubImage, "true"), "has ended or cannot pull its image", func(pod *corev1.Pod) bool { return hasEnded(pod) || cannotPull(pod) })
	if cannotPull(probe) {
		t.Skipf("node %s cannot pull %s: %s", h.main.Name, hubImage, probe.Status.ContainerStatuses[0].State.Waiting.Message)
	}
	return h
}

// block returns the hub's resource. moreValues are expressions for further layers of its values.
func (h hub) block(usersImage string, moreValues ...string) string {
	name, tag, _ := strings.Cut(usersImage, ":")
	return fmt.Sprintf(`
resource "headroom_hub" "test" {
  name           = local.name
  namespace      = local.hub_namespace
  chart_path     = %q
  scheduler      = headroom_scheduler.test.name
  priority_class = headroom_priority_class.users.name
  delete_data    = true
  timeouts       = local.timeouts

  values = [yamlencode({
    cull       = { enabled = false }
    prePuller  = { hook = { enabled = false }, continuous = { enabled = false } }
    scheduling = { corePods = { tolerations = local.tolerations }, userPods = { tolerations = local.tolerations }, userPlaceholder = { enabled = false } }
    proxy      = { service = { type = "ClusterIP" }, chp = { nodeSelector = local.main_node } }
    hub = {
      nodeSelector = local.main_node
      db           = { type = "sqlite-memory" }
      # By default the chart lets anybody log in.
      config = { JupyterHub = { authenticator_class = "null" } }
    }
    singleuser = {
      image         = { name = %q, tag = %q }
      memory        = { guarantee = %d }
      nodeSelector  = local.main_node
      storage       = { type = "none" }
      cloudMetadata = { blockWithIptables = false }
    }
  }), %s]
  sensitive_values = [yamlencode({ hub = { services = { test = { admin = true, apiToken = %q } } } })]
}
`, h.chart, name, tag, h.seat, strings.Join(moreValues, ", "), h.token)
}

// request calls the hub through its proxy, and returns the response. It does so from a pod, because the API server's own
// proxy would drop the token. A hub that has just restarted answers 503 at first, which curl tries again.
func (h hub) request(method, path string) string {
	h.Helper()
	pod := h.create(h.pod(pool.DefaultClockImage, "curl", "--silent", "--show-error", "--fail-with-body", "--retry", "10", "--retry-connrefused",
		"--request", method, "--header", "Authorization: token "+h.token, "http://proxy-public"+path), "has ended", hasEnded)
	response := h.log(pod.Namespace, pod.Name, false)
	if pod.Status.Phase != corev1.PodSucceeded {
		h.Fatalf("%s %s: %s", method, path, response)
	}
	return response
}
