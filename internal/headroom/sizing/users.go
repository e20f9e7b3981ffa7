package sizing

import (
	"cmp"
	"maps"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/stay"
	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/timetable"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/capacity"
)

// A user is a live pod that has arrived at the pool.
type user struct {
	id UserID
	stay.Stay
	person Person
	// weight is in parts of a seat.
	weight int64
	// node is where the user is placed or nominated. It is empty if there is no such node yet.
	node                     string
	placed, running, blocked bool
	// demand is the seats for which the estimator learns from the user. It is zero if a booking expected them, or if they
	// have only come back.
	demand float64
	// beganVisit means that the estimator knows of the user, so that it counts their departure too, but only once.
	beganVisit bool

	// counted is true while the user is in the counts, under zone. In a whole-node pool, pod is the user in their node's model.
	counted bool
	zone    string
	// since is when the user first counted. Like placedAt, it is in Unix seconds, and zero until then.
	since, placedAt int64
	pod             *capacity.Pod
}

func (u *user) attendee(zone string) attendee {
	return attendee{arrived: u.Start, namespace: u.Group, zone: zone, id: u.id, person: u.person, since: u.Start, weight: u.weight}
}

// onNode is the user as they count for the room of a booking.
func (u *user) onNode() attendee {
	counted := u.attendee(u.zone)
	counted.since = u.since
	return counted
}

// runningWeight returns what the user adds to the count of running users.
func (u *user) runningWeight() int64 {
	if u.counted && u.running {
		return u.weight
	}
	return 0
}

// userCounts holds a pool's users and nodes, and keeps the counts that its size depends on up to date.
//
// A user is in those counts once they have one of the pool's nodes. So whatever changes a user or their node first
// takes the user out of the counts, and afterwards puts them back.
type userCounts struct {
	byID   map[UserID]*user
	byNode map[string][]*user
	nodes  map[string]Node
	config Config

	// countedUntil is the latest time at which a user came to count or was placed, in Unix seconds.
	countedUntil int64
	waiting      int
	// running is in parts of a seat.
	running int64
	room    openedNodes
	// all has every user, and says whom a booking expected. onNodes has the users in the counts, and says how much of the
	// booked room is taken.
	all, onNodes attendance
}

func newUserCounts() *userCounts {
	c := &userCounts{
		byID: map[UserID]*user{}, byNode: map[string][]*user{}, nodes: map[string]Node{},
		all: attendance{order: byArrival}, onNodes: attendance{order: byArrivalAndPlace},
	}
	for _, a := range c.attendances() {
		a.roomFor = func(booking *timetable.Booking) int64 { return c.config.roomFor(booking) }
	}
	return c
}

func (c *userCounts) attendances() []*attendance { return []*attendance{&c.all, &c.onNodes} }

// configure weighs and counts every user again. Those who have left keep the weight that they had.
func (c *userCounts) configure(config Config) {
	c.config, c.running, c.room = config, 0, newOpenedNodes(config)
	for _, a := range c.attendances() {
		a.users, a.gone = slices.SortedFunc(slices.Values(a.kept), a.order), 0
		a.restart()
	}
	// An attendance is quickest at adding users in the order of their arrival.
	for _, u := range slices.SortedFunc(maps.Values(c.byID), func(a, b *user) int { return cmp.Compare(a.Start, b.Start) }) {
		c.weighAndCount(u)
	}
}

func (c *userCounts) weighAndCount(u *user) {
	u.weight = partsOf(c.config.Weigh(u.Requests))
	c.all.add(u.attendee(""))
	c.count(u)
}

func (c *userCounts) setBookings(current []*timetable.Booking, now time.Time) {
	c.all.setBookings(current, now)
	c.onNodes.setBookings(current, now)
}

func (c *userCounts) add(id UserID, person Person, record stay.Stay) *user {
	u := &user{id: id, person: person, Stay: record}
	c.byID[id] = u
	c.waiting++
	c.weighAndCount(u)
	return u
}

// remove forgets a user. If they attended, their bookings go on counting them.
func (c *userCounts) remove(u *user, attended bool) {
	takeOut := (*attendance).remove
	if attended {
		takeOut = (*attendance).leave
	}
	c.uncountWith(u, takeOut)
	takeOut(&c.all, u.attendee(""))
	c.setNodeOf(u, "")
	if !u.placed {
		c.waiting--
	}
	delete(c.byID, u.id)
}

func (c *userCounts) move(u *user, node string) {
	if node != u.node {
		c.recount([]*user{u}, func() { c.setNodeOf(u, node) })
	}
}

func (c *userCounts) place(u *user, node string, at time.Time) {
	u.placedAt, c.countedUntil = at.Unix(), max(c.countedUntil, at.Unix())
	c.move(u, node)
	if !u.placed {
		u.placed = true
		c.waiting--
	}
}

// setRunning changes only the count of running users, so it spares the attendances from counting again.
func (c *userCounts) setRunning(u *user, running bool) {
	c.running -= u.runningWeight()
	u.running = running
	c.running += u.runningWeight()
}

func (c *userCounts) resize(u *user, requests corev1.ResourceList) {
	c.uncount(u)
	c.all.remove(u.attendee(""))
	u.Requests = requests
	c.weighAndCount(u)
}

func (c *userCounts) setBlocked(u *user, blocked bool) {
	c.recount([]*user{u}, func() { u.blocked = blocked })
}

func (c *userCounts) setNode(node Node) {
	var affected []*user
	if old, known := c.nodes[node.Name]; !known || old.Zone != node.Zone || old.Schedulable != node.Schedulable || old.Occupied != node.Occupied {
		affected = c.byNode[node.Name]
	}
	c.recount(affected, func() { c.nodes[node.Name] = node })
}

func (c *userCounts) removeNode(name string) {
	c.recount(c.byNode[name], func() { delete(c.nodes, name) })
}

// recount makes a change that affects how these users count.
func (c *userCounts) recount(users []*user, change func()) {
	for _, u := range users {
		c.uncount(u)
	}
	change()
	for _, u := range users {
		c.count(u)
	}
}

func (c *userCounts) setNodeOf(u *user, node string) {
	if onOld := c.byNode[u.node]; len(onOld) == 1 {
		delete(c.byNode, u.node)
	} else if len(onOld) > 1 {
		c.byNode[u.node] = slices.DeleteFunc(onOld, func(other *user) bool { return other == u })
	}
	u.node = node
	if node != "" {
		c.byNode[node] = append(c.byNode[node], u)
	}
}

// count puts the user into the counts, if they belong there.
func (c *userCounts) count(u *user) {
	node, onPool := c.nodes[u.node]
	// A user whose node has gone is about to leave, and has still attended their class in that zone.
	if onPool || !u.placed {
		u.zone = node.Zone
	}
	u.counted = onPool || u.placed || u.node == "" && c.config.Buffer && !u.blocked
	if !u.counted {
		return
	}
	if u.since == 0 {
		u.since = max(u.Start, u.placedAt)
		// An earlier engine stores no user who is only nominated.
		if u.placedAt == 0 && !c.config.Buffer {
			u.since = max(u.since, c.onNodes.resumedUntil+1)
		}
	}
	c.countedUntil = max(c.countedUntil, u.since)
	c.onNodes.add(u.onNode())
	u.pod = c.room.place(node, u.weight)
	c.running += u.runningWeight()
}

func (c *userCounts) uncount(u *user) { c.uncountWith(u, (*attendance).remove) }

func (c *userCounts) uncountWith(u *user, takeOut func(*attendance, attendee)) {
	if !u.counted {
		return
	}
	takeOut(&c.onNodes, u.onNode())
	c.room.remove(u.pod, u.zone)
	c.running -= u.runningWeight()
}
