// Package stay has the record of one user's stay, and the logs that hold such records. It reads logs in several formats,
// and writes the scaler's.
//
// Any text in a log may be a user's name, even a number or what looks like a header. So an error gives a line's number,
// and quotes only valid times, the names of pools, and the names of columns that this package knows.
package stay

import corev1 "k8s.io/api/core/v1"

// A Stay is the life of one user's pod. It never has the user's name. Only Start is always known.
type Stay struct {
	// Start and End are Unix seconds, which keeps a log of millions of stays small. End is zero if it is not known.
	Start, End int64
	// Requests is the size of the pod. Stays may share the map, so do not change it.
	Requests corev1.ResourceList
	// Group is the pod's namespace. No log has it, because some hubs name their namespaces after their users.
	Group string
}
