package controller

import (
	"context"
	"fmt"
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/headroom-tf/terraform-provider-headroom/internal/capacity"
	"github.com/headroom-tf/terraform-provider-headroom/internal/problem"
	"github.com/headroom-tf/terraform-provider-headroom/internal/scaler/contract"
	"github.com/headroom-tf/terraform-provider-headroom/internal/sizing"
)

// A suitableNode is a node on which a pool's placeholders could run.
type suitableNode struct {
	zone string
	// schedulable is false while the node takes no new pods, for example because it is cordoned.
	schedulable bool
}

func (p *pool) suits(node *corev1.Node) bool {
	return len(p.settings.Placement.Shape().MatchingNodes([]*corev1.Node{node})) > 0
}

func (p *pool) hasNode(name string) bool {
	_, found := p.nodes[name]
	return found
}

// usersOf returns the pods of the pool's selector that are placed or nominated on a node that suits it.
//
// A buffer's users also include the pods that have no node yet and could run on such a node. Nothing is evicted for them, so
// a burst is placed faster than a smaller size reaches the autoscaler, which would add nodes for both the users and their room.
func (r *reconciler) usersOf(ctx context.Context, p *pool) (users []sizing.User, err error) {
	if p.nodesChanged.Swap(false) || p.nodes == nil {
		if p.nodes, err = r.suitableNodes(ctx, p.settings.Placement.Shape()); err != nil {
			return nil, err
		}
	}
	couldRun := r.couldRunIn(ctx, p)
	for pod := range p.users.On(func(node string) bool { return p.hasNode(node) || node == "" && p.buffers != nil }) {
		if pod.Node == "" && (pod.Placement == nil || !couldRun(pod)) {
			continue
		}
		node := p.nodes[pod.Node]
		user := sizing.User{Arrived: pod.Created, Namespace: pod.Namespace, Zone: node.zone, Running: pod.Running}
		if node.schedulable && p.settings.UsersPerNode > 0 {
			user.Node, user.Size = pod.Node, pod.SizeIn(p.settings.UserRequests)
		}
		users = append(users, user)
	}
	return users, nil
}

func (r *reconciler) suitableNodes(ctx context.Context, shape capacity.Shape) (map[string]suitableNode, error) {
	var list corev1.NodeList
	if err := r.client.List(ctx, &list); err != nil {
		return nil, err
	}
	nodes := make([]*corev1.Node, len(list.Items))
	for i := range list.Items {
		nodes[i] = &list.Items[i]
	}
	nodes = shape.MatchingNodes(nodes)
	suitable := map[string]suitableNode{}
	for _, node := range nodes {
		suitable[node.Name] = suitableNode{zone: capacity.Zone(node)}
	}
	for _, node := range shape.SchedulableNodes(nodes) {
		suitable[node.Name] = suitableNode{zone: capacity.Zone(node), schedulable: true}
	}
	return suitable, nil
}

// namespaceProblems reports the namespaces whose users the scaler cannot see: those that the schedule names but the
// scaler does not watch, and those in which it is denied.
func (r *reconciler) namespaceProblems(p *pool, situation sizing.Situation, denied []string) (problems []contract.Problem) {
	add := func(format string, args ...any) {
		problems = append(problems, contract.Problem{Reason: contract.NamespaceNotWatched, Message: fmt.Sprintf(format, args...)})
	}
	if len(r.options.Namespaces) > 0 {
		unwatched := slices.DeleteFunc(namedNamespaces(p.settings, situation), func(name string) bool { return slices.Contains(r.options.Namespaces, name) })
		if len(unwatched) > 0 {
			add("The schedule expects users in namespaces that scaler %s does not watch: %s. Their arrival does not lower the pool's size. "+
				"Add them to the scaler's namespaces, or correct the schedule.", r.options.Name, problem.List(unwatched, ", "))
		}
	}
	if len(denied) > 0 {
		where := "in these namespaces: " + problem.List(denied, ", ")
		if denied[0] == metav1.NamespaceAll {
			where = "in the whole cluster"
		}
		add("Scaler %s is not permitted to list pods %s. Users there do not count. Apply the headroom_scaler again, or correct its namespaces.", r.options.Name, where)
	}
	return problems
}

// namedNamespaces returns, sorted, the namespaces of the pool's windows and events, and of its calendars' bookings that have not ended.
func namedNamespaces(settings contract.Settings, situation sizing.Situation) []string {
	named := map[string]bool{}
	add := func(namespaces []string) {
		for _, name := range namespaces {
			named[name] = true
		}
	}
	// The agenda of the windows and events covers only the next days, and a mistake should be reported well before its class.
	if settings.Schedule != nil {
		for _, window := range settings.Schedule.Windows {
			add(window.Namespaces)
		}
		for _, event := range settings.Schedule.Events {
			add(event.Namespaces)
		}
	}
	for _, agenda := range situation.Agendas {
		for _, booking := range agenda.Bookings {
			if booking.End.After(situation.Now) {
				add(booking.Namespaces)
			}
		}
	}
	return slices.Sorted(maps.Keys(named))
}
