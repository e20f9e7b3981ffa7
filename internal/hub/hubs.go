package hub

import (
	"github.com/headroom-tf/terraform-provider-headroom/internal/hub/release"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/clusterscope"
)

// Hubs manages the hubs of one cluster.
type Hubs struct {
	Scope *clusterscope.Scope
	// Cutoff is the lowest priority for which the autoscaler adds a node.
	Cutoff int32
	// Plans may be nil, and each apply then does all its work itself.
	Plans *Plans
}

func (h Hubs) release(namespace, name string, private PrivateState) release.Release {
	return release.Release{Scope: h.Scope, Namespace: namespace, Name: name, Owner: private.Owner}
}
