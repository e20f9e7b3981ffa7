package sizing

import (
	"cmp"
	"math"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/timetable"
)

// Users are added up in small whole parts of a seat, so that taking one out again leaves no error behind.
const (
	partsPerSeat = 1_000_000
	// roundingSlack is less than any user weighs, and more than the parts by which the weights of a class can be rounded.
	roundingSlack = partsPerSeat / 1000
)

func partsOf(seats float64) int64 { return int64(math.Round(seats * partsPerSeat)) }

// wholeSeats rounds up.
func wholeSeats(parts int64) int64 {
	return (max(0, parts-roundingSlack) + partsPerSeat - 1) / partsPerSeat
}

// Weigh returns how many seats a pod takes, in whichever resource runs out first on a node of that size. If the node's size
// is not known, it is taken to have the seat's proportions. A pod that requests nothing, or an unknown seat, gives one.
func Weigh(requests, seat, node corev1.ResourceList) float64 {
	pod, unit := largestShare(requests, node), largestShare(seat, node)
	if pod == 0 || unit == 0 {
		return cmp.Or(largestShare(requests, seat), 1)
	}
	// However small a pod is, a node runs only so many.
	var onePod float64
	if pods := node.Pods().AsApproximateFloat64(); pods > 0 {
		onePod = 1 / pods
	}
	return max(pod, onePod) / max(unit, onePod)
}

func largestShare(requests, of corev1.ResourceList) (share float64) {
	for name, amount := range requests {
		if whole := of[name]; !whole.IsZero() {
			share = max(share, amount.AsApproximateFloat64()/whole.AsApproximateFloat64())
		}
	}
	return share
}

// Weigh returns how many of the pool's seats a pod takes.
func (c Config) Weigh(requests corev1.ResourceList) float64 {
	weight := Weigh(requests, c.UserRequests, c.NodeSize)
	if c.DisksRunOut {
		return max(1, weight)
	}
	return weight
}

// roomFor returns the parts of a seat that a booking's users take in all. Unless it gives their size, they have that of the
// largest pod of its namespaces.
func (c Config) roomFor(booking *timetable.Booking) int64 {
	each := c.Weigh(booking.Requests)
	if booking.Requests == nil && len(booking.Namespaces) > 0 {
		each = 0
		for _, namespace := range booking.Namespaces {
			each = max(each, c.Weigh(c.UserPods[namespace]))
		}
	}
	return int64(booking.Users) * partsOf(each)
}

// A PoolMatch describes one of several pools on the same nodes that match a user.
type PoolMatch struct {
	Seat corev1.ResourceList
	// Namespaces are those that the pool names, for its users or for its classes.
	Namespaces []string
	// Labels is the number of labels by which the pool selects users, and Name is unique among the pools.
	Labels int
	Name   string
}

// Beats reports whether the user counts for this pool and not for the other. They count for the smallest seat that holds
// them, or else for the largest. Between equal seats, the pool that describes them more closely wins.
func (c PoolMatch) Beats(other PoolMatch, namespace string, requests, node corev1.ResourceList) bool {
	rank := func(match PoolMatch) []int64 {
		weight, unnamed := partsOf(Weigh(requests, match.Seat, node)), int64(1)
		if weight <= partsPerSeat {
			weight = partsPerSeat - weight
		}
		if slices.Contains(match.Namespaces, namespace) {
			unnamed = 0
		}
		return []int64{weight, unnamed, int64(-match.Labels)}
	}
	return cmp.Or(slices.Compare(rank(c), rank(other)), cmp.Compare(c.Name, other.Name)) < 0
}
