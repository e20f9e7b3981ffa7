// Package sizing decides a pool's size. Its Engine takes events about users and nodes, and never reads the clock or a
// cluster, so the scaler and a replay get the same answer. The provider, which sees no users, calls Settings.Size directly.
package sizing

import (
	"math"
	"time"

	corev1 "k8s.io/api/core/v1"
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
	// UserPods holds the requests of a user's pod in each namespace. If there are any, only users in those namespaces count.
	UserPods map[string]corev1.ResourceList `json:"user_pods,omitempty"`
	// DisksRunOut means that a seat is a node's share for one user's disks, so that no user takes less.
	DisksRunOut bool `json:"disks_run_out,omitempty"`
	// UsersPerNode is how many users fit on an empty node of a whole-node pool. It is zero if a placeholder stands for one user.
	UsersPerNode int32 `json:"users_per_node,omitempty"`
}

// DefaultLeadTime is the lead time of a schedule that has a scaler and gives none. It allows for a few steps of growth and a
// pull, and for the users who come early.
const DefaultLeadTime = 15 * time.Minute

// A Boost adds placeholders until it expires. The zero Boost adds none.
type Boost struct {
	Replicas int32
	Until    time.Time
}

// A Situation is everything besides the settings that a pool's size depends on.
type Situation struct {
	Now time.Time
	// Agendas give the scheduled replicas. Their bookings count only in an Engine, which knows who has arrived.
	Agendas []Agenda
	// Demand is the number of users that the pool's Estimator wants room for.
	Demand int32
	Boost  Boost

	// An Engine adds these up, in parts of a seat: the running users, the users that open bookings expect in all, and those
	// of them who have arrived.
	running, booked int64
	arrived         tally
	// freeRoom is the number of seats that are left on a whole-node pool's opened nodes.
	freeRoom tally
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
	booked, arrived, room := in.booked, in.arrived, in.freeRoom
	spare, term := s.Replicas, TermReplicas
	raise := func(to int32, by Term) {
		if to > spare {
			spare, term = to, by
		}
	}
	raise(scheduledReplicas(in.Agendas, in.Now), TermSchedule)
	raise(s.placeholdersFor(wholeSeats(int64(s.Percent*float64(in.running)/100))-room.total), TermPercent)
	raise(s.placeholdersFor(int64(in.Demand)-room.total), TermDemand)

	forBookings := max(0, s.placeholdersFor(wholeSeats(booked-arrived.total)-room.total)-spare)
	if forBookings > 0 {
		term = TermUsers
	}
	even := int64(spare)
	if in.Boost.Replicas > 0 && in.Now.Before(in.Boost.Until) {
		even, term = even+int64(in.Boost.Replicas), TermBoost
	}
	total, limit := even+int64(forBookings), int64(math.MaxInt32)
	if s.MaxReplicas != nil {
		limit = int64(*s.MaxReplicas)
	}
	if total > limit {
		total, even, term = limit, min(even, limit), TermMaxReplicas
	}

	// Each zone starts from its even part of the bookings, less what its own users have taken and what is spare in it anyway.
	shares := make([]int32, max(1, len(s.Zones)))
	for i := range shares {
		var taken int64
		if len(s.Zones) > 0 {
			taken = ((arrived.byZone[s.Zones[i]]+roundingSlack)/partsPerSeat + room.byZone[s.Zones[i]]) / s.usersPerPlaceholder()
		}
		shares[i] = int32(max(0, int64(Portion(s.placeholdersFor(wholeSeats(booked)), i, len(shares))-Portion(spare, i, len(shares)))-taken))
	}
	trim(shares, total-even)
	for i := range shares {
		shares[i] += Portion(int32(even), i, len(shares))
	}
	return Size{Total: int32(total), Term: term, Shares: shares}
}
