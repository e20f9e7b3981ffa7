package provider_test

import (
	"encoding/json"
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/sandbox"
	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/sandbox/child"
	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/sandbox/tools"
	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/sandbox/workspace"
)

const monitoringFolder = examplesFolder + "/monitoring"

// A user takes a whole one of Karpenter's nodes, as the replay assumes.
const streamUserCPU = "3"

func TestDemandFollowsAStreamAsTheReplaySaysAndPrometheusSeesIt(t *testing.T) {
	// The long stream is for an idle machine. On a busy one, a node's start-up varies by more than its length, and the
	// replay has only one value for it. So the short stream checks only that users do not fare much worse than the replay says.
	length, widestGap, strict := 70*time.Second, 0.3, os.Getenv("HEADROOM_TEST_STREAM") != ""
	if strict {
		length, widestGap = 170*time.Second, 0.1
	}
	// Other tests' load would slow the nodes' start-up in the middle of the stream, which the replay cannot know.
	s := alone(t, sandbox.Options{Autoscaler: true, NodeBoot: 6 * time.Second})
	processes := s.runScalers("NAME")
	calendar := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		_, _ = io.WriteString(w, "BEGIN:VCALENDAR\nBEGIN:VEVENT\nDESCRIPTION:pool: 1\nDTSTART;VALUE=DATE:20200106\nEND:VEVENT\nEND:VCALENDAR\n")
	}))
	defer calendar.Close()
	const size = "replicas = 2\nmax_replicas = 40\ndemand = { target = 0.99 }\n"
	configuration := scalerWith("replicas = 1") + poolWith(onScaler, size, "wait = true", `requests = { cpu = "`+streamUserCPU+`", memory = "1Gi" }`,
		`node_selector = { "`+sandbox.PurposeLabel+`" = "user" }`, `tolerations = [{ key = "`+userTaint.Key+`", operator = "Exists" }]`,
		fmt.Sprintf(`schedule = { time_zone = "UTC", calendar_url = %q }`, calendar.URL))
	f := s.folder(workspace.Options{}).write(configuration)
	f.do("apply")
	scaler := processes()[0]
	prometheus, err := s.RunPrometheus(t.Context(), scaler, monitoringFolder+"/alerts.yaml")
	must(t, err)
	value := func(expression string) float64 {
		values, err := prometheus.Query(t.Context(), expression)
		if must(t, err); len(values) != 1 {
			t.Fatalf("%s has the values %v", expression, values)
		}
		return values[0]
	}
	eventually(t, "the first placeholders give a measured start-up", func() bool { return value("headroom_node_startup_seconds") < 300 })

	users := s.sendStream(length)
	eventually(t, "every user is counted as ready", func() bool { return value("headroom_user_ready_seconds_count") >= float64(users) })
	waited := s.usersOnYoungerNodes()
	for metric, want := range map[string]int{
		"headroom_user_arrivals_total": users, "headroom_user_wait_seconds_count": users, "headroom_user_ready_seconds_count": users,
		"headroom_user_node_waits_total": waited, "headroom_user_abandoned_waits_total": 0, `headroom_size_term{term="demand"}`: 1,
	} {
		equal(t, metric, value(metric), float64(want))
	}
	equal(t, "CPUs for each placeholder", math.Round(value("headroom_placeholder_cpu_seconds_total / headroom_placeholder_seconds_total")), 3)
	for _, query := range dashboardQueries(t) {
		if values, err := prometheus.Query(t.Context(), query); err != nil || len(values) == 0 || slices.ContainsFunc(values, math.IsNaN) {
			t.Errorf("the dashboard's query %s gives %v, %v", query, values, err)
		}
	}
	if strings.Contains(scaler.Log(), "jupyter-") {
		t.Error("the scaler's log has a user's name")
	}
	equal(t, "users whose size is in the scaler's log", strings.Count(scaler.Log(), `"requests":{"cpu":"`+streamUserCPU+`"}`), users)
	if !strings.Contains(scaler.Log(), `"allocatable":{"cpu"`) {
		t.Error("the scaler's log has no node's size")
	}

	startup := value("headroom_node_startup_seconds")
	replayed := func(settings string) (hitRate, peak float64) {
		r := on(t, s.Cluster).folder(workspace.Options{})
		must(t, r.Write("scaler.log", scaler.Log()))
		r.write(replayOf(settings, `arrivals = file("scaler.log")`, fmt.Sprintf(`node_startup = "%vs"`, startup)),
			`output "result" { value = "${data.headroom_replay.test.users} ${data.headroom_replay.test.hit_rate} ${data.headroom_replay.test.peak_replicas}" }`).do("apply")
		var logged int
		_, err := fmt.Sscan(r.do("output -raw result"), &logged, &hitRate, &peak)
		must(t, err)
		equal(t, "users in the scaler's log", logged, users)
		return hitRate, peak
	}
	actual := 1 - float64(waited)/float64(users)
	predicted, peak := replayed(size)
	without, _ := replayed("replicas = 2")
	t.Logf("%d users, a measured start-up of %v s: hit rate %.3f and size %v; replayed %.3f and %v; replayed without demand %.3f",
		users, startup, actual, value("max_over_time(headroom_placeholders_wanted[1h])"), predicted, peak, without)
	if actual < predicted-widestGap {
		t.Errorf("the hit rate is more than %v below the replay's", widestGap)
	}
	if strict && actual > predicted+widestGap {
		t.Errorf("the hit rate is more than %v above the replay's", widestGap)
	}
	if actual <= without {
		t.Error("the hit rate is no better than without demand")
	}

	eventually(t, "the estimates are saved", func() bool { return strings.Contains(s.kubectl("get configmaps --output json"), "wave_ready") })
	f.plansNothing()
	s.folder(workspace.Options{}).write(configuration, importOf(testScaler, "NAME/scaler"), importOf(testPool, "NAME/pool")).
		do("plan", "2 to import, 0 to add", "demand = { target = 0.99 }")
}

// sendStream creates users' pods at random, at a rate that rises from one in six seconds to five times that, and falls again.
func (s *fixture) sendStream(length time.Duration) (users int) {
	const lowest, highest = 1.0 / 6, 5.0 / 6
	random, start := rand.New(rand.NewPCG(1, 0)), time.Now()
	for second := 0.0; second < length.Seconds(); second += random.ExpFloat64() / highest {
		if random.Float64()*highest > lowest+(highest-lowest)*math.Pow(math.Sin(math.Pi*second/length.Seconds()), 2) {
			continue
		}
		time.Sleep(time.Until(start.Add(time.Duration(second * float64(time.Second)))))
		users++
		_, err := s.Client.CoreV1().Pods(s.name).Create(s.t.Context(), &corev1.Pod{
			ObjectMeta: userMeta("jupyter-" + strconv.Itoa(users)),
			Spec: corev1.PodSpec{
				NodeSelector: map[string]string{sandbox.PurposeLabel: "user"}, Tolerations: []corev1.Toleration{{Key: userTaint.Key, Operator: corev1.TolerationOpExists}},
				Containers: []corev1.Container{{Name: "notebook", Image: "notebook", Resources: corev1.ResourceRequirements{
					Requests: corev1.ResourceList{corev1.ResourceCPU: resource.MustParse(streamUserCPU)},
				}}},
			},
		}, metav1.CreateOptions{})
		must(s.t, err)
	}
	return users
}

// usersOnYoungerNodes counts, from the cluster alone, the users whose nodes were not ready when they arrived.
func (s *fixture) usersOnYoungerNodes() (count int) {
	for _, pod := range s.pods("component=singleuser-server") {
		node, err := s.Client.CoreV1().Nodes().Get(s.t.Context(), pod.Spec.NodeName, metav1.GetOptions{})
		must(s.t, err)
		if slices.ContainsFunc(node.Status.Conditions, func(condition corev1.NodeCondition) bool {
			return condition.Type == corev1.NodeReady && condition.LastTransitionTime.After(pod.CreationTimestamp.Time)
		}) {
			count++
		}
	}
	return count
}

// dashboardQueries returns the example dashboard's queries, with its variables filled in as Grafana does by default.
func dashboardQueries(t *testing.T) (queries []string) {
	text, err := os.ReadFile(monitoringFolder + "/dashboard.json")
	must(t, err)
	var dashboard struct {
		Panels     []struct{ Targets []struct{ Expr string } }
		Templating struct {
			List []struct{ Name, Type, Query, AllValue string }
		}
	}
	must(t, json.Unmarshal(text, &dashboard))
	variables := []string{"$__range", "1h", "$__rate_interval", "1h"}
	for _, variable := range dashboard.Templating.List {
		if variable.Type == "textbox" {
			variable.AllValue = variable.Query
		}
		variables = append(variables, "$"+variable.Name, variable.AllValue)
	}
	for _, panel := range dashboard.Panels {
		for _, target := range panel.Targets {
			queries = append(queries, strings.NewReplacer(variables...).Replace(target.Expr))
		}
	}
	if len(queries) == 0 {
		t.Fatal("the dashboard has no queries")
	}
	return queries
}

func TestTheAlertRulesPassTheirTests(t *testing.T) {
	endToEnd(t)
	promtool, err := tools.Promtool(t.Context())
	must(t, err)
	_, err = child.Output(child.Command(t.Context(), promtool, "test", "rules", monitoringFolder+"/alerts_test.yaml"))
	must(t, err)
}

func TestDemandNeedsAScalerAndAFraction(t *testing.T) {
	f := offline(t).folder(workspace.Options{})
	f.fixture.name = "offline"
	f.write(poolWith("demand = { target = 99 }")).fails("validate", "demand has the target 99", "0.99 for 99%")
	f.write(poolWith("demand = { target = 0.99 }")).fails("validate", "demand is set, which only a scaler can follow")
}
