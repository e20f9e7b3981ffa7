package diagnose

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/recordings"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube"
)

func TestDeploymentsThatPauseTogetherShareOneListOfEvents(t *testing.T) {
	var lists atomic.Int32
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.HasSuffix(r.URL.Path, "/events") {
			lists.Add(1)
		}
		w.Header().Set("Content-Type", "application/json")
		_, _ = w.Write([]byte("{}"))
	}))
	defer server.Close()
	client, err := kube.Connect(kube.Settings{Host: server.URL}, time.Minute, "test")
	if err != nil {
		t.Fatal(err)
	}
	checker := &ScaleUpChecker{Client: client, Namespace: "headroom"}
	for pause := int32(1); pause <= 2; pause++ {
		began := time.Now()
		var zones sync.WaitGroup
		for range 3 {
			zones.Go(func() {
				if _, err := checker.Status(t.Context(), &appsv1.Deployment{}, began); err != nil {
					t.Error(err)
				}
			})
		}
		if zones.Wait(); lists.Load() != pause {
			t.Errorf("after %d pauses the events were listed %d times", pause, lists.Load())
		}
	}
}

func TestScaleUpStatusFollowsThePodsAndTheAutoscaler(t *testing.T) {
	pending := pod{name: "a", labels: placeholderLabels}.yaml()
	placed := func(reason string) string {
		return pod{name: "b", labels: placeholderLabels, node: "one", status: "containerStatuses: [{state: {waiting: {reason: " + reason + "}}}]"}.yaml()
	}
	// A checker reads the real clock.
	status := func(scene recordings.Scene, namespace string, age time.Duration) string {
		return asJSON(scene.Status(namespace, time.Now().Add(-age)))
	}
	aMinuteAgo := time.Now().Add(-time.Minute)
	wrote := func(scene recordings.Scene, at time.Time) string {
		return asJSON(scene.Event(metav1.ObjectMeta{Namespace: "hub", Name: "a", UID: "a"}, at))
	}
	refused, requested := wrote(recordings.AtLimit, aMinuteAgo.Add(-time.Minute)), wrote(recordings.Growing, aMinuteAgo)
	for name, test := range map[string]struct {
		objects            []string
		refusal, forbidden string
		want               ScaleUpStatus
	}{
		"no event":                               {objects: list(pending), want: ScaleUpUnknown},
		"a node was requested":                   {objects: list(pending, requested), want: ScaleUpInProgress},
		"a node group is growing":                {objects: list(pending, status(recordings.Growing, "kube-system", 0)), want: ScaleUpInProgress},
		"the autoscaler refused":                 {objects: list(pending, refused), want: ScaleUpBlocked},
		"one is refused, another starts":         {objects: list(pending, refused, placed("ContainerCreating")), want: ScaleUpInProgress},
		"refused, and now being helped":          {objects: list(pending, refused, requested, status(recordings.Growing, "kube-system", 0)), want: ScaleUpInProgress},
		"refused, helped, and left over":         {objects: list(pending, refused, requested, status(recordings.AtLimit, "kube-system", 0)), want: ScaleUpBlocked},
		"refused, and helped in the same second": {objects: list(pending, wrote(recordings.AtLimit, aMinuteAgo), requested), want: ScaleUpInProgress},
		"a slow autoscaler":                      {objects: list(pending, status(recordings.Idle, "kube-system", 0)), want: ScaleUpExpected},
		"a slow autoscaler in another namespace": {objects: list(pending, status(recordings.Idle, "scaling", 0)), want: ScaleUpExpected},
		"an autoscaler that has moved":           {objects: list(pending, status(recordings.Growing, "kube-system", time.Hour), status(recordings.Idle, "scaling", 0)), want: ScaleUpExpected},
		"a status that may not be read":          {objects: list(pending), forbidden: "configmaps", want: ScaleUpExpected},
		"an autoscaler that died while growing":  {objects: list(pending, status(recordings.Growing, "kube-system", time.Hour)), want: ScaleUpUnknown},
		"an autoscaler that has halted":          {objects: list(pending, status(recordings.Halted, "kube-system", 0)), want: ScaleUpBlocked},
		"a pod that no scheduler has seen": {
			objects: list(pod{name: "a", labels: placeholderLabels, status: "phase: Pending"}.yaml(), status(recordings.Idle, "kube-system", 0)), want: ScaleUpUnknown,
		},
		"a bad image": {objects: list(placed("ImagePullBackOff")), want: ScaleUpBlocked},
		"a quota":     {refusal: "exceeded quota", want: ScaleUpBlocked},
	} {
		t.Run(name, func(t *testing.T) {
			_, client := serveCluster(t, test.forbidden, append(test.objects, deployment("pool", placeholderLabels, "", test.refusal))...)
			pool, err := client.AppsV1().Deployments("hub").Get(t.Context(), "pool", metav1.GetOptions{})
			if err != nil {
				t.Fatal(err)
			}
			checker := &ScaleUpChecker{Client: client, Namespace: "hub"}
			if got, err := checker.Status(t.Context(), pool, time.Now()); got != test.want || err != nil {
				t.Errorf("the status is %d with error %v, want %d", got, err, test.want)
			}
		})
	}
}
