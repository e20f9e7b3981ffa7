package controller

import (
	"cmp"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"

	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/scaler/contract"
	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/scaler/userpods"
	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/sizing"
	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/stay"
)

// nodeCacheLag is how long after a pod was placed on a new node the cache may still lack that node.
const nodeCacheLag = 10 * time.Second

// A translator turns changes of a pool's pods and nodes into the engine's events, and reports the same to a recorder. It
// compares each object with what it saw last, so it misses nothing when a watch has to start again.
type translator struct {
	recorder *recorder
	// nodes is nil until they have been read.
	nodes  *poolNodes
	users  map[uint64]*trackedUser
	images *imageIndex
	// cold holds the nodes that lack the users' image, whether or not a puller is bringing it.
	cold map[string]bool
	// nodeSize is what the pool's usual node can allocate. It stays while the pool has no nodes.
	nodeSize corev1.ResourceList
	own      *claimant
	rivals   []*claimant
	// events holds those that the engine has not been given yet.
	events []sizing.Event
}

// A trackedUser is a pod that has arrived at the pool, with what has been said about it.
type trackedUser struct {
	stay stay.Stay
	// pod is the version that the engine knows.
	pod           *userpods.Pod
	placed, ready bool
	waitedForNode bool
	// lacksImage is true from when the user is placed on a node without their image until they have started.
	lacksImage bool
	// adopted means that the user was already on a node when that began to suit the pool, or when another pool gave them up.
	adopted bool
}

func (u *trackedUser) id() sizing.UserID { return sizing.UserID(u.pod.Serial) }

func (t *translator) emit(event sizing.Event) { t.events = append(t.events, event) }

func (t *translator) takeEvents() []sizing.Event {
	events := t.events
	t.events = nil
	return events
}

// setNodes replaces the pool's nodes, and returns the names of those that have joined it since they were last set.
func (t *translator) setNodes(nodes *poolNodes, now time.Time) (joined map[string]bool) {
	before := cmp.Or(t.nodes, &poolNodes{}).byName
	for name := range before {
		if !nodes.has(name) {
			t.emit(sizing.NodeRemoved{Name: name})
			delete(t.images.started, name)
		}
	}
	joined = map[string]bool{}
	for _, object := range nodes.objects {
		node := nodes.byName[object.Name]
		old, existed := before[node.Name]
		joined[node.Name] = t.nodes != nil && !existed
		// Kubernetes records no time for the removal of a taint or the arrival of a device.
		switch {
		case existed && node.Ready == old.Ready:
			node.ReadyChanged = old.ReadyChanged
		case t.nodes != nil:
			node.ReadyChanged = now.Truncate(time.Second)
		}
		node.Cold, node.Occupied = old.Cold, old.Occupied
		nodes.byName[node.Name] = node
		if node != old {
			t.emit(sizing.NodeUpdated{Node: node})
		}
		nodes.starting[node.Name] = !node.Ready && !isLeaving(object) && (!existed || t.nodes.starting[node.Name])
		if node.Ready && !old.Ready {
			t.recorder.nodeReady(node, object.Status.Allocatable)
		}
	}
	t.nodes, t.nodeSize = nodes, nodes.usualSize(t.nodeSize)
	return joined
}

// placeholdersChanged takes the result of Set.Changes for the pool's placeholders.
func (t *translator) placeholdersChanged(pods map[uint64]*userpods.Pod) {
	var started []*userpods.Pod
	for _, pod := range pods {
		if pod != nil && !pod.Ready.IsZero() {
			started = append(started, pod)
		}
	}
	for _, pod := range sortedBy(started, func(pod *userpods.Pod) time.Time { return pod.Ready }) {
		t.emit(sizing.PlaceholderStarted{Node: pod.Node, Created: pod.Created, Ready: pod.Ready})
	}
}

// userChanges is the result of Set.Changes for a pool's selector, with what is needed to interpret it.
type userChanges struct {
	now  time.Time
	pods map[uint64]*userpods.Pod
	all  bool
	// joined is the result of setNodes, if that has just been called.
	joined      map[string]bool
	isOtherNode func(name string) bool
	// claimsChanged means that users may have come from another pool.
	claimsChanged bool
}

// usersChanged emits departures first, then the progress of earlier users, and then the new users in the order of arrival.
func (t *translator) usersChanged(changes userChanges) {
	if changes.all {
		for serial := range t.users {
			if _, live := changes.pods[serial]; !live {
				changes.pods[serial] = nil
			}
		}
	}
	var known, arrived []*userpods.Pod
	for serial, pod := range changes.pods {
		switch user := t.users[serial]; {
		case user == nil:
			if pod != nil && t.serves(pod) {
				arrived = append(arrived, pod)
			}
		case pod == nil:
			delete(t.users, serial)
			t.emit(sizing.UserLeft{User: user.id()})
			t.recorder.left(user, user.pod.Scheduled.IsZero(), changes.now)
		case t.isKnownNode(pod, changes) && !t.serves(pod):
			delete(t.users, serial)
			if user.placed && !user.adopted && !t.nodes.has(pod.Node) {
				// The node has stopped suiting the pool, for example by a taint. The user has attended their class all the same.
				t.emit(sizing.UserLeft{User: user.id()})
			} else {
				t.emit(sizing.UserWithdrawn{User: user.id()})
			}
			// A user who was placed stays on their node, so a departure in the log would be false.
			if !user.placed {
				t.recorder.left(user, false, changes.now)
			}
		default:
			known = append(known, pod)
		}
	}
	t.progress(known)
	for _, pod := range sortedBy(arrived, func(pod *userpods.Pod) time.Time { return pod.Created }) {
		cameWithNode := changes.joined[pod.Node] && changes.now.Sub(pod.Scheduled) > nodeCacheLag
		t.arrive(pod, !pod.Scheduled.IsZero() && (cameWithNode || changes.claimsChanged))
	}
	t.progress(arrived)
}

// isKnownNode is false while the pod is only nominated for a node of another pool, or is on one that the cache does not have yet.
func (t *translator) isKnownNode(pod *userpods.Pod, changes userChanges) bool {
	return pod.Node == "" || t.nodes.has(pod.Node) || !pod.Scheduled.IsZero() && changes.isOtherNode(pod.Node)
}

func (t *translator) arrive(pod *userpods.Pod, adopted bool) {
	user := &trackedUser{
		stay: stay.Stay{Start: pod.Created.Unix(), Requests: pod.Requests, Group: pod.Namespace},
		pod:  &userpods.Pod{Serial: pod.Serial, Requests: pod.Requests}, adopted: adopted,
	}
	t.users[pod.Serial] = user
	t.emit(sizing.UserArrived{User: user.id(), Person: sizing.Person(pod.Person), Stay: user.stay, Adopted: adopted})
	t.recorder.arrived(user)
}

// progress emits the stages that these users' pods have reached since their previous versions.
func (t *translator) progress(pods []*userpods.Pod) {
	for _, pod := range sortedBy(pods, func(pod *userpods.Pod) time.Time { return pod.Scheduled }) {
		user := t.users[pod.Serial]
		before := user.pod
		user.pod = pod
		switch node, onPool := t.nodes.byName[pod.Node]; {
		case user.placed:
		case onPool && !pod.Scheduled.IsZero():
			user.placed = true
			t.emit(sizing.UserPlaced{User: user.id(), Node: pod.Node, At: pod.Scheduled})
			user.waitedForNode = t.recorder.placed(user, node)
			user.lacksImage = !user.waitedForNode && !t.images.of(pod.Node).Has(pod.Image)
		case pod.Node != before.Node:
			t.emit(sizing.UserNominated{User: user.id(), Node: pod.Node})
		}
		if pod.Blocked != before.Blocked {
			t.emit(sizing.UserBlocked{User: user.id(), Blocked: pod.Blocked})
		}
		if pod.Running && !before.Running {
			t.emit(sizing.UserStarted{User: user.id()})
			t.images.addStarted(pod.Node, pod.Image)
		} else if before.Running && !pod.Running {
			t.emit(sizing.UserPending{User: user.id()})
		}
		if pod != before && !equality.Semantic.DeepEqual(pod.Requests, before.Requests) {
			t.emit(sizing.UserResized{User: user.id(), Requests: pod.Requests})
		}
		if user.placed && !user.ready && !pod.Ready.IsZero() {
			user.ready = true
			t.recorder.ready(user)
			user.lacksImage = false
		}
	}
}

// longWaiting counts the users for contract.Status.Waiting.
func (t *translator) longWaiting(now time.Time) (users int32) {
	for _, user := range t.users {
		if !user.pod.Running && now.Sub(user.pod.Created) >= contract.LongWait {
			users++
		}
	}
	return users
}

// sortedBy sorts pods by one of their times, and those with the same time in the order in which they were first seen.
func sortedBy(pods []*userpods.Pod, when func(*userpods.Pod) time.Time) []*userpods.Pod {
	slices.SortFunc(pods, func(a, b *userpods.Pod) int { return cmp.Or(when(a).Compare(when(b)), cmp.Compare(a.Serial, b.Serial)) })
	return pods
}
