package sizing

import (
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/stay"
)

// An Event is something that has happened to a pool's users or nodes. A user's first event must be UserArrived.
type Event interface{ applyTo(*Engine) }

// A UserID identifies a user's pod. Of two users who arrive in the same second, the first has the smaller one.
type UserID uint64

// UserArrived says that a user's pod was created, and that it could run on the pool's nodes.
type UserArrived struct {
	User   UserID
	Person Person
	Stay   stay.Stay
	// Adopted means that the user came to the pool with a node that began to suit it. Demand learns nothing from them.
	Adopted bool
}

// UserNominated says on which node a waiting user is going to be placed. Node is empty if that is no longer known.
type UserNominated struct {
	User UserID
	Node string
}

// UserPlaced says that a user has been given one of the pool's nodes.
type UserPlaced struct {
	User UserID
	Node string
	At   time.Time
}

// UserStarted says that a user's pod is running.
type UserStarted struct{ User UserID }

// UserPending says that a pod which was running is pending again, as it is while its init containers run after a node's reboot.
type UserPending struct{ User UserID }

// UserResized says that the requests of a user's pod have changed.
type UserResized struct {
	User     UserID
	Requests corev1.ResourceList
}

// UserBlocked says whether a pending pod waits for something other than room, such as its volume.
type UserBlocked struct {
	User    UserID
	Blocked bool
}

// UserLeft says that a user's pod has ended.
type UserLeft struct{ User UserID }

// UserWithdrawn says that a user has turned out not to be the pool's, so that it no longer counts them for a class.
type UserWithdrawn struct{ User UserID }

// NodeUpdated says that a node has joined the pool, or has changed, for example by becoming ready.
type NodeUpdated struct{ Node Node }

// NodeRemoved says that a node has gone, or no longer suits the pool.
type NodeRemoved struct{ Name string }

// PlaceholderStarted says that a placeholder is ready. Send these in the order of Ready. Sending one again changes nothing.
type PlaceholderStarted struct {
	Node           string
	Created, Ready time.Time
}

// A Node is a node on which a pool's placeholders could run.
type Node struct {
	Name, Zone string
	// Schedulable is false while the node takes no new pods, for example because it is cordoned.
	Schedulable bool
	// Ready is true while the node could take a user: it is healthy and schedulable, and has its devices.
	Ready bool
	// Cold is true while a puller is bringing the users' image.
	Cold bool
	// Occupied is the number of seats that other pods than the pool's users take, apart from DaemonSets and placeholders.
	Occupied float64
	// ReadyChanged is when Ready got its value.
	Created, ReadyChanged time.Time
}

// WaitOf returns the wait of a user who was placed on the node.
func (n Node) WaitOf(arrived, placed time.Time) Wait {
	readySince := n.Created
	switch {
	case n.Ready:
		readySince = n.ReadyChanged
	case !n.ReadyChanged.After(placed):
		// Nodes and pods have separate watches, so a node can seem to be starting when it has already taken the user.
		readySince = placed
	}
	return Wait{Arrived: arrived, Placed: placed, ForNode: readySince.After(arrived) && placed.After(arrived)}
}

func (event UserArrived) applyTo(e *Engine) {
	u := e.users.add(event.User, event.Person, event.Stay)
	if isNew := e.visitors.arrive(u.person, e.now); !isNew || event.Adopted || e.config.Demand == nil {
		return
	}
	u.beganVisit = true
	u.demand = float64(e.users.all.unexpected(u.attendee(""))) / partsPerSeat
	if arrived := time.Unix(event.Stay.Start, 0); arrived.After(e.arrivalsCountedUntil) {
		e.learnArrival(u, e.notAfterNow(arrived))
	}
}

func (event UserNominated) applyTo(e *Engine) { e.users.move(e.users.byID[event.User], event.Node) }

func (event UserPlaced) applyTo(e *Engine) {
	u, node := e.users.byID[event.User], e.users.nodes[event.Node]
	e.users.place(u, event.Node, event.At)
	e.placements = append(e.placements, placement{e.notAfterNow(event.At), u.weight})
	e.recentlyPlaced += u.weight
	wait := node.WaitOf(time.Unix(u.Start, 0), event.At)
	if e.config.Buffer {
		e.measureStartup(wait.Arrived, wait.Placed, node)
	}
	if u.demand > 0 && !wait.Placed.Before(e.waitsCountFrom) {
		// More room would have prevented a wait for the image too.
		wait.ForNode = wait.ForNode || node.Cold
		e.estimator.Advance(e.notAfterNow(wait.Placed))
		e.estimator.Learn(wait)
		e.learned = true
	}
}

func (event UserStarted) applyTo(e *Engine) { e.users.setRunning(e.users.byID[event.User], true) }

func (event UserPending) applyTo(e *Engine) { e.users.setRunning(e.users.byID[event.User], false) }

func (event UserResized) applyTo(e *Engine) { e.users.resize(e.users.byID[event.User], event.Requests) }

func (event UserBlocked) applyTo(e *Engine) {
	e.users.setBlocked(e.users.byID[event.User], event.Blocked)
}

func (event UserLeft) applyTo(e *Engine) {
	u := e.users.byID[event.User]
	e.users.remove(u, u.placed)
	e.visitors.leave(u.person, e.now)
	if u.placed && u.beganVisit {
		e.estimator.Depart(e.now, float64(u.weight)/partsPerSeat)
	}
}

func (event UserWithdrawn) applyTo(e *Engine) {
	u := e.users.byID[event.User]
	e.users.remove(u, false)
	e.visitors.forget(u.person)
}

func (event NodeUpdated) applyTo(e *Engine) {
	e.users.setNode(event.Node)
	if requested, awaited := e.coldSince[event.Node.Name]; awaited && !event.Node.Cold {
		delete(e.coldSince, event.Node.Name)
		e.measureStartup(requested, e.now, event.Node)
	}
}

func (event NodeRemoved) applyTo(e *Engine) {
	e.users.removeNode(event.Name)
	delete(e.coldSince, event.Name)
}

func (event PlaceholderStarted) applyTo(e *Engine) {
	e.measureStartup(event.Created, event.Ready, e.users.nodes[event.Node])
}
