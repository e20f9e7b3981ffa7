package diagnose

import (
	"context"
	"slices"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/recordings"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube"
)

func TestExplanationReadsAndSaysEachThingOnce(t *testing.T) {
	pool := kube.Ref{GroupKind: kube.DeploymentKind, Namespace: "hub", Name: "pool"}
	service := kube.Ref{GroupKind: schema.GroupKind{Kind: "Service"}, Namespace: "hub", Name: "proxy"}
	withPods := func(template pod, others ...string) []string {
		template.labels, template.owner = placeholderLabels, "Deployment/pool"
		for _, template.name = range list("a", "b") {
			others = append(others, template.yaml())
		}
		return append(others, deployment("pool", placeholderLabels, "", ""))
	}
	for name, test := range map[string]struct {
		ref       kube.Ref
		objects   []string
		forbidden string
		says      []string
	}{
		"a node group at its limit": {
			ref: pool, objects: withPods(pod{}, recordedEvent("b", recordings.AtLimit, 0)),
			says: list("Pod hub/a (and 1 more) cannot be placed", "0/1 nodes are available", "max node group size reached", "scale-up-blocked:"),
		},
		"nodes may not be read": {ref: pool, objects: withPods(pod{}), forbidden: "nodes", says: list("cannot be placed")},
		"no scheduler":          {ref: pool, objects: withPods(pod{status: "phase: Pending", spec: "schedulerName: absent"}), says: list(`has not been handled by scheduler "absent"`)},
		"a bad image": {
			ref: pool, objects: withPods(pod{node: "one", status: "containerStatuses: [{name: main, state: {waiting: {reason: ImagePullBackOff}}}]"}, event("a", "Failed", "no such image")),
			says: list(`Pod hub/a on node one (and 1 more) has container "main" in ImagePullBackOff. Last event: no such image.`),
		},
		"a crash": {
			ref: pool, objects: withPods(pod{node: "one", status: "containerStatuses: [{name: main, state: {terminated: {exitCode: 3, reason: Error}}}]"}),
			says: list("exited with code 3"),
		},
		"refused pods": {
			ref: pool, objects: list(deployment("pool", placeholderLabels, "", "must be less than or equal to memory limit of 512Mi")),
			says: list("limit of 512Mi", "pods-refused:", "the pool's limits argument"),
		},
		"ready pods":       {ref: pool, objects: withPods(pod{node: "one"}), says: list("The cluster gives no reason.")},
		"a missing object": {ref: pool, says: list("does not exist")},
		"a finalizer": {
			ref: pool, objects: list(deployment("pool", placeholderLabels, "deletionTimestamp: "+ago(0)+", finalizers: [example.org/backup]", "")),
			says: list("finalizers: example.org/backup"),
		},
		"a load balancer": {
			ref: service, objects: list("{apiVersion: v1, kind: Service, metadata: {name: proxy, uid: proxy, namespace: hub}}", event("proxy", "SyncFailed", "no addresses left")),
			says: list("no load balancer address yet. no addresses left"),
		},
	} {
		t.Run(name, func(t *testing.T) {
			cluster, client := serveCluster(t, test.forbidden, append(test.objects, node("one", ""))...)
			ended, cancel := context.WithCancel(t.Context())
			cancel()
			saysOnce(t, Explain(ended, client, test.ref, test.ref), test.says...)

			cluster.mutex.Lock()
			defer cluster.mutex.Unlock()
			for i, request := range cluster.requests {
				if slices.Contains(cluster.requests[:i], request) || strings.Contains(request, "/deployments?") {
					t.Errorf("%s reads something a second time, after %q", request, cluster.requests[:i])
				}
			}
		})
	}
}
