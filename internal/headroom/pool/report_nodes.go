package pool

import (
	"cmp"
	"context"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/scaler/contract"
	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/sizing"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/problem"
)

// stuckAfter is longer than a node takes to start. The alert HeadroomIsStuck waits as long.
const stuckAfter = 15 * time.Minute

// addStuckRoom reports placeholders that have been pending for too long, which would otherwise look as if they were on their way.
func (r *reporter) addStuckRoom(ctx context.Context) error {
	var stuck int
	options := metav1.ListOptions{LabelSelector: r.spec.placeholderSelector().String()}
	err := kube.Each(ctx, r.pools.Scope.Client.Bulk.Pods(r.Namespace).List, options, func(pod *corev1.Pod) {
		if pod.Status.Phase == corev1.PodPending && pod.DeletionTimestamp == nil && r.now.Sub(pod.CreationTimestamp.Time) >= stuckAfter {
			stuck++
		}
	})
	if stuck > 0 {
		r.addProblem(reasonRoomStuck, "For over %.0f minutes, %d of its placeholders could not start. A diagnosis gives the reason.", stuckAfter.Minutes(), stuck)
	}
	return err
}

// addSurvey counts the nodes and the warm room as an apply does, for a pool whose scaler does not.
func (r *reporter) addSurvey(ctx context.Context, live livePool) error {
	// A survey makes do without these two lists, and its counts would then be wrong.
	client, one := r.pools.Scope.Client, metav1.ListOptions{Limit: 1}
	if _, err := client.Bulk.Nodes().List(ctx, one); err != nil {
		return err
	}
	if _, err := client.Bulk.Pods(metav1.NamespaceAll).List(ctx, one); err != nil {
		return err
	}
	spec, err := r.pools.observe(ctx, r.spec.kind(), r.main, nil)
	if err != nil {
		return err
	}
	nodes, err := r.pools.surveyNodes(ctx, r.pools.lastApplied(spec, r.main), spec.placeholderSelector(), time.Time{})
	if err != nil {
		return err
	}
	nodes = slices.DeleteFunc(nodes, func(node *surveyedNode) bool { return !node.usable && node.Placeholders == 0 })
	r.countNodes(nodes, live)
	cold := coldRoomOn(nodes, nil)
	if len(cold.unusable) > 0 {
		r.addProblem(reasonRoomUnusable, "Placeholders are on nodes that take no users: %s. Drain or repair those nodes.", problem.List(cold.unusable, ", "))
	}
	if len(cold.stuck) > 0 {
		r.addProblem(contract.NodeStaysCold, "The users' image has not reached these nodes: %s. A diagnosis gives the reason.", problem.List(cold.stuck, ", "))
	}
	return nil
}

// countNodes counts each shard by itself, because room in one zone does not make up for a lack in another.
func (r *reporter) countNodes(nodes []*surveyedNode, live livePool) {
	shards := live.zones
	if len(r.spec.Zones) == 0 {
		shards = []*liveShard{live.main}
	}
	var warm int32
	var held contract.Nodes
	for i, shard := range shards {
		zone := r.spec.runningShards()[i].zone
		var uses []sizing.NodeUse
		var placeholders, free int
		for _, node := range nodes {
			if node.Shard != zone {
				continue
			}
			uses = append(uses, node.NodeUse)
			if node.usable && !node.Cold && !node.stuck {
				placeholders, free = placeholders+node.Placeholders, free+node.Free
			}
		}
		var buffered int
		if r.spec.Buffer {
			buffered = int(countsOf(shard).requested)
		}
		warm += min(int32(placeholders), countsOf(shard).running) + int32(min(free, buffered))
		counts := sizing.CountNodes(uses, buffered)
		held.WithUsers, held.ForHeadroom = held.WithUsers+counts.WithUsers, held.ForHeadroom+counts.ForHeadroom
	}
	r.Room.Warm, r.Nodes = &warm, cmp.Or(r.Nodes, &held)
}
