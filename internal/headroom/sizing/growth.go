package sizing

// NextReplicas returns the count to request now on the way to size. It is at most maxPending more than are running,
// except that growth never takes back what is already requested.
func NextReplicas(size, maxPending, requested, running int32) int32 {
	return int32(min(int64(size), max(int64(requested), int64(running)+int64(maxPending))))
}
