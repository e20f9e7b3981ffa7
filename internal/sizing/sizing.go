// Package sizing works out a pool's size from its settings, the time and its users. It never reads the clock or a cluster,
// so the provider, the scaler and a replay all get the same answer.
package sizing

import (
	"math"
	"time"
)

// Settings are the arguments of a pool that decide its size, apart from its schedule, which becomes an Agenda.
// They are stored in clusters, so their JSON names never change.
type Settings struct {
	// Replicas is the number of placeholders that are always spare.
	Replicas int32 `json:"replicas"`
	// MaxReplicas limits the size, a boost included. It is nil if there is no limit.
	MaxReplicas *int32 `json:"max_replicas,omitempty"`
	// Percent asks for room for this share of the running users. 10 means a tenth.
	Percent float64 `json:"percent,omitempty"`
	// Demand is nil if the size does not follow the rate of arrivals.
	Demand *Demand `json:"demand,omitempty"`
	// Zones are the zones among which the size is divided. Earlier zones get the remainder.
	Zones []string `json:"zones,omitempty"`
	// UsersPerNode is how many users fit on an empty node of a whole-node pool. It is zero if a placeholder stands for one user.
	UsersPerNode int32 `json:"users_per_node,omitempty"`
}

// A User is a live pod of a user, which is placed or nominated on a node that suits the pool. A buffer's user may
// also be waiting for such a node.
type User struct {
	// Arrived is when the pod was created.
	Arrived   time.Time
	Namespace string
	// Zone is the zone of the pod's node, if it has one.
	Zone    string
	Running bool
	// Node names the pod's node, whose free room counts in a whole-node pool. It is empty if the node accepts no more pods.
	Node string
	// Size is the pod's size as a multiple of the size by which UsersPerNode was counted. Zero means one.
	Size float64
}

// A Boost adds placeholders until it expires. The zero Boost adds none.
type Boost struct {
	Replicas int32
	Until    time.Time
}

// A Situation is everything besides the settings that a pool's size depends on.
type Situation struct {
	Now time.Time
	// Agendas are the pool's compiled schedule and calendars.
	Agendas []Agenda
	// Users may be in any order.
	Users []User
	// OtherRunning is the number of running users who are not in Users. They count only for Percent.
	OtherRunning int
	// Demand is the number of users that the pool's Estimator wants room for.
	Demand int32
	Boost  Boost
}

// A Term names the part of the formula that set a size. Terms are stored in clusters, so their values never change.
type Term string

// These are the terms. If several give the same size, the first of them is named.
const (
	TermReplicas    Term = "replicas"
	TermSchedule    Term = "schedule"
	TermPercent     Term = "percent"
	TermDemand      Term = "demand"
	TermUsers       Term = "users"
	TermBoost       Term = "boost"
	TermMaxReplicas Term = "max_replicas"
)

// A Size is the number of placeholders that a pool should have.
type Size struct {
	Total int32
	// Term is the largest term, unless a boost adds to it or max_replicas cuts it off.
	Term Term
	// Shares divides Total among Settings.Zones, in their order. It has one element if there are no zones.
	Shares []int32
}

// Size returns
//
//	min(max_replicas, max(replicas, scheduled replicas, percent, demand, users still expected) + boost)
//
// Every term is divided evenly among the zones, except that a user who was expected lowers the share of their own zone.
// That zone has the pending replacement of the placeholder that the user evicted, which a ReplicaSet removes first.
func (s Settings) Size(in Situation) Size {
	room := s.freeRoom(in.Users)
	spare, term := s.Replicas, TermReplicas
	raise := func(to int32, by Term) {
		if to > spare {
			spare, term = to, by
		}
	}
	raise(scheduledReplicas(in.Agendas, in.Now), TermSchedule)
	raise(s.placeholdersFor(s.percentOfRunning(in)-room.total), TermPercent)
	raise(s.placeholdersFor(int64(in.Demand)-room.total), TermDemand)

	booked, arrived := s.attendance(in)
	forClasses := max(0, s.placeholdersFor(booked-arrived.total-room.total)-spare)
	if forClasses > 0 {
		term = TermUsers
	}
	even := int64(spare)
	if in.Boost.Replicas > 0 && in.Now.Before(in.Boost.Until) {
		even, term = even+int64(in.Boost.Replicas), TermBoost
	}
	total, limit := even+int64(forClasses), int64(math.MaxInt32)
	if s.MaxReplicas != nil {
		limit = int64(*s.MaxReplicas)
	}
	if total > limit {
		total, even, term = limit, min(even, limit), TermMaxReplicas
	}

	// Each zone starts from its even part of the classes, less what its own users have taken and what is spare in it anyway.
	shares := make([]int32, s.shardCount())
	for i := range shares {
		taken := (arrived.byZone[i] + room.byZone[i]) / s.usersPerPlaceholder()
		shares[i] = int32(max(0, int64(Portion(s.placeholdersFor(booked), i, len(shares))-Portion(spare, i, len(shares)))-taken))
	}
	trim(shares, total-even)
	for i := range shares {
		shares[i] += Portion(int32(even), i, len(shares))
	}
	return Size{Total: int32(total), Term: term, Shares: shares}
}

// NextChange returns the first time after Now at which the size can change although the users do not. It returns the
// zero time if there is none.
func (in Situation) NextChange() (next time.Time) {
	consider := func(at time.Time) {
		if at.After(in.Now) && (next.IsZero() || at.Before(next)) {
			next = at
		}
	}
	consider(in.Boost.Until)
	for _, agenda := range in.Agendas {
		for _, step := range agenda.Steps {
			consider(step.At)
		}
		for _, booking := range agenda.Bookings {
			consider(booking.Opens)
			consider(booking.End)
		}
	}
	return next
}

// roundingSlack keeps an error in the last digit of a float from moving a count past a whole number.
const roundingSlack = 1e-9

func (s Settings) percentOfRunning(in Situation) int64 {
	running := in.OtherRunning
	for i := range in.Users {
		if in.Users[i].Running {
			running++
		}
	}
	return int64(math.Ceil(s.Percent*float64(running)/100 - roundingSlack))
}
