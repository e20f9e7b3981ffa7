package provider_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/sandbox"
	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/sandbox/workspace"
)

// The buffer is managed with only the published roles, which this test therefore checks too.
func TestClassOfSeventyGetsRoomOnceFromABuffer(t *testing.T) {
	underEachAutoscaler(t, sandbox.Options{Buffers: true, NodeBoot: time.Second, RemoveEmptyAfter: afterTheTest}, func(s *fixture, autoscaler autoscalerName) {
		t := s.t
		scalers := s.runScalers("NAME")
		installer := *s
		s.asAccount().grant(inNamespace, "buffer", "buffer-scaler", "pool-scaler")
		s.grant(clusterWide, "capacity")
		installer.folder(workspace.Options{}).write(scalerWith("replicas = 1")).do("apply")
		sizeBecomes := func(want string) {
			t.Helper()
			eventually(t, "the buffer's size is "+want, func() bool { return s.field("capacitybuffer/spare", ".spec.replicas") == want })
		}

		const users, ofUsers = 70, `requests = { cpu = "500m" }`
		f := s.folder(workspace.Options{})
		f.write(bufferWith(ofUsers)).do("apply")
		f.write(bufferWith(ofUsers, `scaler = "scaler"`, "replicas = 0", "wait = true", underWay("users = 70"))).do("apply")
		filled := map[autoscalerName]int{karpenter: 10, clusterAutoscaler: 9}[autoscaler] // Seven and eight users fit on their nodes.
		before := len(s.userNodes())
		equal(t, "the nodes are there before the class", before >= filled, true)

		prometheus, err := s.RunPrometheus(t.Context(), scalers()[0], monitoringFolder+"/alerts.yaml")
		must(t, err)
		holds := func(expression string) {
			eventually(t, expression, func() bool {
				values, err := prometheus.Query(t.Context(), expression)
				return err == nil && len(values) == 1
			})
		}
		holds(`headroom_placeholders_running{pool="spare", kind="buffer"} == 70`)
		holds(`abs(headroom_placeholder_cpu_seconds_total / headroom_placeholder_seconds_total - 0.5) < 0.001`)

		// The class comes in groups. If it came all at once, the load on this machine would decide how many users were placed
		// before the autoscaler had read the smaller size.
		const group = 7
		for expected := users - group; expected >= 0; expected -= group {
			_, err = s.crowd().Arrive(t.Context(), group)
			must(t, err)
			sizeBecomes(fmt.Sprint(expected))
		}
		holds("headroom_user_wait_seconds_count == 70")
		f.plansNothing()

		// Once the autoscaler has answered a later size, it has also requested any node that the class caused.
		s.kubectl("apply --server-side --validate=false --filename -", fmt.Sprintf(`{apiVersion: %s, kind: CapacityBuffer, metadata: {name: spare, annotations: {headroom.tf/boost: "1 until %s"}}}`,
			s.field("capacitybuffer/spare", ".apiVersion"), time.Now().Add(time.Hour).UTC().Format(time.RFC3339)))
		eventually(t, "the autoscaler has seen the boost", func() bool {
			return s.field("capacitybuffer/spare", `.status.replicas}{.status.conditions[?(@.type=="Provisioning")].status`) == "1True"
		})
		f.plansNothing()
		nodes, err := s.CountAutoscaledNodes(t.Context())
		must(t, err)
		withBoost := map[autoscalerName]int{karpenter: filled + 1, clusterAutoscaler: filled}[autoscaler]
		if t.Logf("%d users fill %d nodes; the cluster had %d, and has %d with room for one more", users, filled, before, nodes); nodes > withBoost+1 {
			t.Errorf("the autoscaler bought %d nodes, and %d are enough", nodes, withBoost)
		}

		f.write(bufferWith(ofUsers, "replicas = 3")).converge()
		sizeBecomes("3")
		equal(t, "what remains for the scaler", s.kubectl("get configmaps,roles,rolebindings --selector headroom.tf/buffer --output name"), "")
		f.do("destroy")
	})
}
