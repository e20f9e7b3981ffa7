package controller

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"math"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/scaler/contract"
	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/scaler/userpods"
	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/sizing"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/capacity"
)

const (
	// surveyInterval is the least time between two surveys of a pool's nodes. A survey visits every pod on them, which is too
	// slow to repeat for each user of a class.
	surveyInterval = time.Second
	// unusableGrace is how long a placeholder stays on a node that takes no pods. The cache may merely be behind.
	unusableGrace = 5 * time.Second
	// spareGuards is how many guards are made in advance while nodes are on their way, so that those get one without delay.
	spareGuards = 2
)

// An arrangement is what the leader knows of where a pool's room is.
type arrangement struct {
	guards, magnets binder
	mover           sizing.Mover
	// moving holds the serials of the placeholders that the mover's current move evicts.
	moving map[uint64]bool
	// unusableSince holds when a placeholder was first seen on each node that takes no pods.
	unusableSince map[string]time.Time

	// The rest is from the survey at surveyedAt.
	surveyedAt  time.Time
	orders      sizing.Orders
	warm        int32
	waiting     int32
	nodes       sizing.NodeCounts
	problems    []contract.Problem
	stranded    bool
	evictionErr error
}

// arrange keeps users away from the pool's cold nodes, and its placeholders on the fewest usable ones. It returns the
// longest time after which it must be called again.
func (r *reconciler) arrange(ctx context.Context, p *pool, now time.Time) (sleep time.Duration, err error) {
	a, t, names := &p.state.arrangement, p.state.translator, p.settings.Helpers
	helpers := p.helpers.Pods()
	sleep = longestSleep
	if since := now.Sub(a.surveyedAt); since >= 0 && since < surveyInterval {
		sleep = surveyInterval - since
	} else {
		a.evictionErr = r.evict(ctx, r.survey(ctx, p, podsOf(helpers, names.Magnets), now))
	}
	if len(t.cold) > 0 || len(podsOf(helpers, names.Guards))+len(podsOf(helpers, names.Magnets)) > 0 || a.orders.Busy || a.stranded {
		sleep = min(sleep, surveyInterval)
	}
	if names.Guards == "" {
		return sleep, nil
	}
	guards := podsOf(helpers, names.Guards)
	return sleep, errors.Join(
		r.bind(ctx, &a.guards, names.Guards, guards, t.nodesToGuard(p.users, a.guards.priorityOf(guards)), now),
		r.bind(ctx, &a.magnets, names.Magnets, podsOf(helpers, names.Magnets), a.orders.Magnets, now),
		a.evictionErr,
	)
}

// nodesToGuard returns the cold nodes, apart from those on which a user is about to be placed. It returns none if there is
// no warm node to prefer, or if some user could not evict a guard and so would be shut out.
//
// A node gets its guard while it starts, since a user may come in its first second. But no user can evict a guard from
// such a node, so while one waits for room, an autoscaler would take the guard as a reason to add another node.
func (t *translator) nodesToGuard(users *userpods.Set, guardPriority int32) []string {
	guarded, hasWarm := map[string]bool{}, false
	for name, node := range t.nodes.byName {
		if t.cold[name] && (node.Ready || t.nodes.starting[name]) {
			guarded[name] = true
		}
		hasWarm = hasWarm || node.Ready && !t.cold[name]
	}
	if len(guarded) == 0 || !hasWarm {
		return nil
	}
	var lacksRoom bool
	// A guard repels every pod with the users' labels, whichever pool it counts for.
	canEvict := func(pod *userpods.Pod) bool { return pod.Preempts && pod.Priority > guardPriority }
	for _, pod := range users.On(append(t.nodes.names(), "")...) {
		if canEvict(pod) && !pod.Scheduled.IsZero() || len(t.nodes.candidatesFor(pod, t.own.Seat)) == 0 {
			continue
		}
		if !canEvict(pod) {
			return nil
		}
		delete(guarded, pod.Node)
		lacksRoom = lacksRoom || pod.Unschedulable && pod.Node == ""
	}
	maps.DeleteFunc(guarded, func(name string, _ bool) bool { return lacksRoom && t.nodes.starting[name] })
	return slices.Sorted(maps.Keys(guarded))
}

// survey counts what the pool's nodes hold, and returns the placeholders that should be evicted.
func (r *reconciler) survey(ctx context.Context, p *pool, magnets []*userpods.Pod, now time.Time) (unwanted []*userpods.Pod) {
	a, t, placeholders := &p.state.arrangement, p.state.translator, p.placeholders.Pods()
	uses := t.nodeUses(p, placeholders, r.placeholderRequests(ctx, p))
	var buffered, pending int
	a.guards.spare = 0
	if p.buffers != nil {
		buffered = int(p.state.decision.Total)
	}
	a.surveyedAt, a.nodes, a.problems, a.warm = now, sizing.CountNodes(uses, buffered), t.stuckPulls(p.settings, now), 0
	a.waiting = t.longWaiting(now)
	unplaced := map[string]int{}
	for _, pod := range placeholders {
		if node := t.nodes.byName[pod.Node]; pod.Running && node.Ready && !node.Cold {
			a.warm++
		} else if pod.Scheduled.IsZero() {
			unplaced[pod.Workload]++
			pending++
			if pod.Unschedulable && t.images.sawPuller {
				a.guards.spare = spareGuards
			}
		}
	}
	if p.settings.Helpers.Guards == "" {
		return nil
	}

	// The replacements of stranded placeholders need new nodes, so max_pending limits them as it does growth.
	unwanted = r.strandedPlaceholders(ctx, p, placeholders, now)
	unwanted = unwanted[:min(len(unwanted), max(0, int(p.settings.MaxPending)-pending))]
	// A placeholder for a whole node fits on no node that is in use.
	if p.settings.UsersPerNode == 0 {
		usable := slices.DeleteFunc(uses, func(use sizing.NodeUse) bool { return !t.nodes.byName[use.Name].Ready })
		evicting := slices.ContainsFunc(placeholders, func(pod *userpods.Pod) bool { return a.moving[pod.Serial] })
		a.orders = a.mover.Step(now, sizing.Survey{Nodes: usable, Magnets: nodesOf(magnets), Unplaced: unplaced, Evicting: evicting}, int(p.settings.MaxPending))
	}
	// An eviction that failed is tried again for as long as the move lasts.
	moving := map[uint64]bool{}
	for _, pod := range placeholders {
		if slices.Contains(a.orders.Vacate, pod.Node) || a.moving[pod.Serial] && len(a.orders.Magnets) > 0 {
			moving[pod.Serial], unwanted = true, append(unwanted, pod)
		}
	}
	a.moving = moving
	if len(unwanted) > 0 {
		log.FromContext(ctx).Info("Moving placeholders", "count", len(unwanted), "from", slices.Compact(slices.Sorted(slices.Values(nodesOf(unwanted)))))
	}
	return unwanted
}

// nodeUses returns what each of the pool's nodes holds. Users hold a node whichever pool they count for. A node that takes
// no pods has no free room.
func (t *translator) nodeUses(p *pool, placeholders []*userpods.Pod, each corev1.ResourceList) (uses []sizing.NodeUse) {
	settings, held := p.settings, map[string][]*userpods.Pod{}
	for _, pod := range placeholders {
		held[pod.Node] = append(held[pod.Node], pod)
	}
	for _, object := range t.nodes.objects {
		node, users := t.nodes.byName[object.Name], p.users.On(object.Name)
		var others []*userpods.Pod
		for _, rival := range t.rivals {
			others = append(others, rival.pool.placeholders.On(node.Name)...)
		}
		use := sizing.NodeUse{Name: node.Name, Cold: t.cold[node.Name], Users: len(users), Placeholders: len(held[node.Name]), OfOtherPools: len(others)}
		if i := slices.Index(settings.Zones, node.Zone); i >= 0 || len(settings.Zones) == 0 {
			use.Shard = settings.Shards[max(0, i)]
		}
		model := capacity.NewNode(object.Status.Allocatable)
		for _, pod := range slices.Concat(users, held[node.Name], others) {
			requests := pod.Requests
			// A placeholder is then a node's share for one user's disks, which even the smallest user takes.
			if settings.DisksRunOut && sizing.Weigh(requests, each, nil) < 1 {
				requests = each
			}
			model.Place(&capacity.Pod{Requests: requests})
		}
		if node.Ready {
			use.Free = int(min(math.MaxInt32, model.Fit(each)))
		}
		uses = append(uses, use)
	}
	return uses
}

// strandedPlaceholders returns those on a node that takes no users, because it is cordoned, tainted, dead or gone. One that
// was placed there later has shown that it tolerates the node, and evicting it again would never end.
func (r *reconciler) strandedPlaceholders(ctx context.Context, p *pool, placeholders []*userpods.Pod, now time.Time) (stranded []*userpods.Pod) {
	a, nodes := &p.state.arrangement, p.state.translator.nodes
	since := map[string]time.Time{}
	for name, at := range a.unusableSince {
		if !nodes.byName[name].Ready && r.client.Get(ctx, client.ObjectKey{Name: name}, &corev1.Node{}) == nil {
			since[name] = at
		}
	}
	a.stranded = false
	for _, pod := range placeholders {
		if pod.Scheduled.IsZero() || nodes.byName[pod.Node].Ready {
			continue
		}
		since[pod.Node] = cmp.Or(a.unusableSince[pod.Node], now)
		if pod.Created.After(since[pod.Node]) {
			continue
		}
		a.stranded = true
		if now.Sub(since[pod.Node]) >= unusableGrace {
			stranded = append(stranded, pod)
		}
	}
	a.unusableSince = since
	return stranded
}

func nodesOf(pods []*userpods.Pod) (nodes []string) {
	for _, pod := range pods {
		nodes = append(nodes, pod.Node)
	}
	return nodes
}
