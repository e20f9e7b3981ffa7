package controller

import (
	"cmp"
	"context"
	"maps"
	"reflect"
	"time"

	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/headroom-tf/terraform-provider-headroom/internal/capacity"
	"github.com/headroom-tf/terraform-provider-headroom/internal/scaler/contract"
	"github.com/headroom-tf/terraform-provider-headroom/internal/scaler/metrics"
	"github.com/headroom-tf/terraform-provider-headroom/internal/scaler/userpods"
	"github.com/headroom-tf/terraform-provider-headroom/internal/sizing"
	"github.com/headroom-tf/terraform-provider-headroom/internal/stay"
)

// A history is what a leader has seen of a pool during one term. It outlasts changes of the pool's settings.
type history struct {
	term    context.Context
	metrics *metrics.Pool
	visits  visits
	// countsFrom is when visits began. What happened earlier has been counted by the previous leader, or by nobody.
	countsFrom time.Time
	// waiting is the number of users who have not been placed.
	waiting int
	// placedInBuffer holds the autoscaler's latest answer for each CapacityBuffer.
	placedInBuffer map[string]int32
	// demand is nil while the pool has none.
	demand *followedDemand
}

// followUsers counts and logs what has happened to the pool's users, and returns the room that its demand asks for.
// situation must have the users who are placed.
func (r *reconciler) followUsers(ctx, term context.Context, p *pool, seen *observation, situation sizing.Situation) (demand int32) {
	h := &p.history
	if h.term != term {
		*h = history{term: term, metrics: r.metrics.Start(p.settings.Pool, p.buffers != nil), placedInBuffer: map[string]int32{}}
	}
	// Demand that has just been turned on starts again too, to learn from the users who are already there.
	turnedOn := p.settings.Demand != nil && h.demand == nil
	if h.visits.pods != p.users || turnedOn {
		h.visits, h.countsFrom = visits{pods: p.users}, seen.now.Truncate(time.Second)
		h.demand = resumeDemand(h.demand, seen)
	}
	found := h.visits.scan(p.hasNode, r.couldRunIn(ctx, p))
	h.waiting = len(found.waiting)

	for _, one := range since(h.countsFrom, found.arrived, func(pod *userpods.Pod) time.Time { return pod.Created }) {
		h.metrics.Arrived()
		_, _ = r.options.Arrivals.Write(stay.Stay{Start: one.pod.Created.Unix()}.ArrivalLine(p.settings.Pool)) // A log that fails must not stop the scaling.
	}
	var unexpectedWaits []sizing.Wait
	if p.settings.Demand != nil {
		markExpected(found, p, situation)
	}
	for _, one := range since(h.countsFrom, found.placed, func(pod *userpods.Pod) time.Time { return pod.Scheduled }) {
		wait := sizing.Wait{Arrived: one.pod.Created, Placed: one.pod.Scheduled, ForNode: waitedFor(r.node(ctx, one.pod.Node), one.pod)}
		if h.metrics.Placed(wait); !one.expected {
			unexpectedWaits = append(unexpectedWaits, wait)
		}
	}
	for _, one := range since(h.countsFrom, found.ready, func(pod *userpods.Pod) time.Time { return pod.Ready }) {
		h.metrics.Ready(one.pod.Ready.Sub(one.pod.Created))
	}
	for range found.abandoned {
		h.metrics.Abandoned()
	}

	if p.settings.Demand == nil {
		h.demand = nil
		return 0
	}
	r.measureStartups(ctx, p, found.placed)
	return h.demand.update(*p.settings.Demand, found.arrived, unexpectedWaits, seen.now)
}

// node returns a node from the cache. It is empty if the cache does not have it.
func (r *reconciler) node(ctx context.Context, name string) *corev1.Node {
	var node corev1.Node
	if r.client.Get(ctx, client.ObjectKey{Name: name}, &node) != nil {
		return &corev1.Node{}
	}
	return &node
}

// waitedFor reports whether the node on which a user was placed became ready only after they had arrived.
func waitedFor(node *corev1.Node, user *userpods.Pod) bool {
	readySince := node.CreationTimestamp.Time
	for _, condition := range node.Status.Conditions {
		switch {
		case condition.Type != corev1.NodeReady:
		case condition.Status == corev1.ConditionTrue:
			readySince = condition.LastTransitionTime.Time
		case !condition.LastTransitionTime.After(user.Scheduled):
			// Nodes and pods have separate watches, so the cache can show a node as starting when it has already taken the user.
			readySince = user.Scheduled
		}
	}
	return readySince.After(user.Created)
}

// couldRunIn returns a function that reports whether a pending pod could run on a node that suits the pool. Where that is
// wrongly false, the pod counts once it is placed.
func (r *reconciler) couldRunIn(ctx context.Context, p *pool) func(*userpods.Pod) bool {
	var nodes []*corev1.Node
	// The users of one hub have the same placement, and come many at a time.
	var last *capacity.Shape
	var answer bool
	return func(pod *userpods.Pod) bool {
		if nodes == nil {
			for name := range p.nodes {
				nodes = append(nodes, r.node(ctx, name))
			}
		}
		if nodes == nil {
			nodes = likelyNodes(p.settings.Placement)
		}
		if last == nil || !reflect.DeepEqual(last, pod.Placement) {
			last, answer = pod.Placement, len(pod.Placement.MatchingNodes(nodes)) > 0
		}
		return answer
	}
}

// likelyNodes guesses the nodes of a pool that has none yet. They have the labels that it asks for, and the taints that it
// tolerates by name.
func likelyNodes(placement contract.Placement) (nodes []*corev1.Node) {
	var taints []corev1.Taint
	for _, toleration := range placement.Tolerations {
		if toleration.Key != "" && toleration.Effect != corev1.TaintEffectPreferNoSchedule {
			taints = append(taints, corev1.Taint{Key: toleration.Key, Value: toleration.Value, Effect: cmp.Or(toleration.Effect, corev1.TaintEffectNoSchedule)})
		}
	}
	terms := []corev1.NodeSelectorTerm{{}}
	if affinity := placement.NodeAffinity; affinity != nil && affinity.RequiredDuringSchedulingIgnoredDuringExecution != nil {
		terms = affinity.RequiredDuringSchedulingIgnoredDuringExecution.NodeSelectorTerms
	}
	for _, term := range terms {
		node := &corev1.Node{Spec: corev1.NodeSpec{Taints: taints}}
		node.Labels = map[string]string{}
		for _, required := range term.MatchExpressions {
			if required.Operator == corev1.NodeSelectorOpIn && len(required.Values) > 0 {
				node.Labels[required.Key] = required.Values[0]
			} else if required.Operator == corev1.NodeSelectorOpExists {
				node.Labels[required.Key] = ""
			}
		}
		maps.Copy(node.Labels, placement.NodeSelector)
		nodes = append(nodes, node)
	}
	return nodes
}
