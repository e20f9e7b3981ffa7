package controller

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"

	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/scaler/contract"
	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/scaler/userpods"
	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/sizing"
)

// A claimant is one of the scaler's pools, as far as it decides whose user a pod is. It is never changed once it is made.
// Other pools' reconciles read only its pool's settings and sets of pods.
type claimant struct {
	pool *pool
	sizing.PoolMatch
}

// updateClaim follows the size of the pool's seat, which can come from its Deployment. It wakes the other pools after a
// change, because they may gain users from this one, or lose some to it.
func (r *reconciler) updateClaim(ctx context.Context, p *pool) {
	if p.claim == nil {
		return
	}
	if seat := r.userRequests(ctx, p); !equality.Semantic.DeepEqual(p.claim.Seat, seat) {
		r.mu.Lock()
		p.claim = claimOf(p, seat)
		r.mu.Unlock()
		r.wake(func(other *pool) bool { return other != p })
	}
}

func claimOf(p *pool, seat corev1.ResourceList) *claimant {
	namespaces := slices.AppendSeq(configuredNamespaces(p.settings), maps.Keys(p.settings.UserPods))
	return &claimant{p, sizing.PoolMatch{Seat: seat, Namespaces: namespaces, Labels: strings.Count(p.settings.UserSelector, ",") + 1, Name: p.source.Name}}
}

// rivalsOf returns the scaler's other pools, sorted.
func (r *reconciler) rivalsOf(p *pool) (rivals []*claimant) {
	r.mu.RLock()
	defer r.mu.RUnlock()
	for _, other := range r.pools {
		if other != p && other.claim != nil {
			rivals = append(rivals, other.claim)
		}
	}
	slices.SortFunc(rivals, func(a, b *claimant) int { return cmp.Compare(a.Name, b.Name) })
	return rivals
}

// setClaims reports whether they have changed.
func (t *translator) setClaims(own *claimant, rivals []*claimant) bool {
	changed := own != t.own || !slices.Equal(rivals, t.rivals)
	t.own, t.rivals = own, rivals
	return changed
}

func (c *claimant) selects(pod *userpods.Pod) bool {
	_, served := c.pool.settings.UserPods[pod.Namespace]
	return slices.Contains(pod.Selectors, c.pool.settings.UserSelector) && (served || len(c.pool.settings.UserPods) == 0)
}

// serves reports whether the pod is a user of this pool, and of no other that shares its nodes. Both pools judge by the
// first node that they share, so they agree.
func (t *translator) serves(pod *userpods.Pod) bool {
	if !t.own.selects(pod) {
		return false
	}
	candidates := t.nodes.candidatesFor(pod, t.own.Seat)
	return len(candidates) > 0 && !slices.ContainsFunc(t.rivals, func(rival *claimant) bool {
		if !rival.selects(pod) {
			return false
		}
		shared := rival.pool.settings.Placement.Shape().MatchingNodes(candidates)
		return len(shared) > 0 && rival.Beats(t.own.PoolMatch, pod.Namespace, pod.Requests, shared[0].Status.Allocatable)
	})
}

// measureOccupied tells the engine how much of each node is taken by pods that are not the pool's users, such as Dask
// workers. A whole node's measure already leaves out DaemonSets, and users evict the pods that have a negative priority.
func (t *translator) measureOccupied(allPods *userpods.Set, config sizing.Config) {
	occupied := map[string]float64{}
	for _, pod := range allPods.On(t.nodes.names()...) {
		if !pod.OfNode && pod.Priority >= 0 && len(pod.Requests) > 0 && !t.serves(pod) {
			// Multiples of a power of two add up to the same in any order.
			occupied[pod.Node] += math.Floor(config.Weigh(pod.Requests)*4096) / 4096
		}
	}
	for name, node := range t.nodes.byName {
		if node.Occupied != occupied[name] {
			node.Occupied = occupied[name]
			t.nodes.byName[name] = node
			t.emit(sizing.NodeUpdated{Node: node})
		}
	}
}

// unattendedAfter is how long a class may be under way without a user, before that is reported.
const unattendedAfter = 15 * time.Minute

// unattended reports the classes that nobody has counted for, though this leader has been watching since that time.
func unattended(classes []sizing.BookingCount, since, now time.Time) (problems []contract.Problem) {
	for _, class := range classes {
		if len(class.Arrived) == 0 && min(now.Sub(class.Start), now.Sub(since)) >= unattendedAfter {
			problems = append(problems, contract.Problem{Reason: contract.ClassUnattended, Message: fmt.Sprintf(
				"No user has counted for the class of %d that began at %s, so all its room is still kept. If it is taking place, check its namespaces, "+
					"the pool's user_selector and user_pods, and whether its users count for another pool.", class.Users, class.Start.Format(time.RFC3339))})
		}
	}
	return problems
}
