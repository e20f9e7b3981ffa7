package contract

import (
	"slices"
	"time"
)

// WaitHours is the number of hours with users for which a status keeps their waits.
const WaitHours = 24

// Waits counts how the servers of a pool's users started in one hour. It says nothing about any one user.
type Waits struct {
	// Hour is when the hour began. A user counts in the hour in which their wait ended.
	Hour time.Time `json:"hour"`
	// Each user counts once. One who waited for a node and then for its image counts in ForNode.
	AtOnce   int32 `json:"at_once"`
	ForNode  int32 `json:"for_node"`
	ForImage int32 `json:"for_image"`
	// GaveUp counts those whose pod was deleted before it was ready.
	GaveUp int32 `json:"gave_up"`
	// LongestSeconds is the longest time from the creation of a pod until it was ready or deleted.
	LongestSeconds int64 `json:"longest_seconds"`
}

// Plus returns the sum of the counts, with the receiver's hour.
func (w Waits) Plus(other Waits) Waits {
	return Waits{
		Hour: w.Hour, AtOnce: w.AtOnce + other.AtOnce, ForNode: w.ForNode + other.ForNode, ForImage: w.ForImage + other.ForImage,
		GaveUp: w.GaveUp + other.GaveUp, LongestSeconds: max(w.LongestSeconds, other.LongestSeconds),
	}
}

// AddWaits returns a copy of the hours, which are sorted, with more added to its hour. Old hours are dropped only here,
// so the passing of time never changes a status.
func AddWaits(hours []Waits, more Waits) []Waits {
	hours = slices.Clone(hours)
	i, found := slices.BinarySearchFunc(hours, more.Hour, func(one Waits, hour time.Time) int { return one.Hour.Compare(hour) })
	if found {
		hours[i] = hours[i].Plus(more)
		return hours
	}
	hours = slices.Insert(hours, i, more)
	return hours[max(0, len(hours)-WaitHours):]
}
