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
	// node is where the user is placed or nominated. It is empty if there is no such node yet.
	node            string
	placed, running bool
	// isDemand means that the estimator learns from the user, because no booking expected them.
	isDemand bool

	// counted is true while the user is in the counts, under zone. In a whole-node pool, pod is the user in their node's model.
	counted bool
	zone    string
	pod     *capacity.Pod
}

func (u *user) attendee(zone string) attendee {
	return attendee{arrived: u.Start, namespace: u.Group, zone: zone, id: u.id}
}

// userCounts holds a pool's users and nodes, and keeps the counts that its size depends on up to date.
//
// A user is in those counts only while their node is one of the pool's. So whatever changes a user or their node first
// takes the user out of the counts, and afterwards puts them back.
type userCounts struct {
	byID   map[UserID]*user
	byNode map[string][]*user
	nodes  map[string]Node
	// countsWithoutNode is true for a buffer.
	countsWithoutNode bool

	waiting, running int
	room             openedNodes
	// all has every user, and says whom a booking expected. onNodes has the users in the counts, and says how much of the
	// booked room is taken. started is like onNodes, for only the bookings whose lead time is over.
	all, onNodes, started attendance
}

func newUserCounts() *userCounts {
	return &userCounts{
		byID: map[UserID]*user{}, byNode: map[string][]*user{}, nodes: map[string]Node{},
		all: attendance{order: byArrival}, onNodes: attendance{order: byArrivalAndPlace}, started: attendance{order: byArrivalAndPlace},
	}
}

// configure counts every user again.
func (c *userCounts) configure(config Config) {
	c.countsWithoutNode, c.running, c.room = config.Buffer, 0, newOpenedNodes(config)
	c.onNodes, c.started = attendance{order: byArrivalAndPlace}, attendance{order: byArrivalAndPlace}
	// An attendance is quickest at adding users in the order of their arrival.
	for _, u := range slices.SortedFunc(maps.Values(c.byID), func(a, b *user) int { return cmp.Compare(a.Start, b.Start) }) {
		c.count(u)
	}
}

func (c *userCounts) setBookings(current []*timetable.Booking, now time.Time) {
	c.all.setBookings(current, now)
	c.onNodes.setBookings(current, now)
}

// sinceStart returns the attendance of those of the bookings whose lead time is over.
func (c *userCounts) sinceStart(current []*timetable.Booking, now time.Time) *attendance {
	started := slices.DeleteFunc(slices.Clone(current), func(booking *timetable.Booking) bool { return booking.Start.After(now) })
	c.started.setBookings(withoutPast(started, now), now)
	return &c.started
}

// isBooked reports whether a booking expected the user.
func (c *userCounts) isBooked(u *user) bool { return c.all.hasBooking(u.attendee("")) }

func (c *userCounts) add(id UserID, record stay.Stay) *user {
	u := &user{id: id, Stay: record}
	c.byID[id] = u
	c.waiting++
	c.all.add(u.attendee(""))
	c.count(u)
	return u
}

func (c *userCounts) remove(u *user) {
	c.uncount(u)
	c.setNodeOf(u, "")
	c.all.remove(u.attendee(""))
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

func (c *userCounts) place(u *user, node string) {
	c.move(u, node)
	if !u.placed {
		u.placed = true
		c.waiting--
	}
}

// start changes only the count of running users, so it spares the attendances from counting again.
func (c *userCounts) start(u *user) {
	if u.counted && !u.running {
		c.running++
	}
	u.running = true
}

func (c *userCounts) resize(u *user, requests corev1.ResourceList) {
	c.recount([]*user{u}, func() { u.Requests = requests })
}

func (c *userCounts) setNode(node Node) {
	var affected []*user
	if old, known := c.nodes[node.Name]; !known || old.Zone != node.Zone || old.Schedulable != node.Schedulable {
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
	u.counted, u.zone = onPool || u.node == "" && c.countsWithoutNode, node.Zone
	if !u.counted {
		return
	}
	c.onNodes.add(u.attendee(u.zone))
	c.started.add(u.attendee(u.zone))
	u.pod = c.room.place(node, u.Requests)
	if u.running {
		c.running++
	}
}

func (c *userCounts) uncount(u *user) {
	if !u.counted {
		return
	}
	c.onNodes.remove(u.attendee(u.zone))
	c.started.remove(u.attendee(u.zone))
	c.room.remove(u.pod, u.zone)
	if u.running {
		c.running--
	}
}
