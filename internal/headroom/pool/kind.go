package pool

import (
	"context"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/buffer"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube/workloads"
)

// A kind holds everything that differs between a pool and a buffer. The names in it are stored in users' clusters.
type kind struct {
	backend
	// zoneComponent is the value of kube.ComponentLabel on a zone's objects.
	zoneComponent string
	// childLabel is the key of the label that holds the pool's or the buffer's name on each of its child objects.
	childLabel string
	// helperPrefix keeps the names of a buffer's helpers apart from a pool's, because the two may have the same name
	// while one replaces the other.
	helperPrefix string
	// runsPods is false if the placeholders are only simulated. Those need no priority class, and match no selector.
	runsPods bool
	// noNodeSummary and noNodeSymptom are parts of the warning that no node matches.
	noNodeSummary, noNodeSymptom string
}

// A backend keeps a shard's placeholders in the cluster: as a Deployment, or as a CapacityBuffer and its PodTemplate.
type backend interface {
	// resolve fills in the class and the type of the main object. It fails if the cluster cannot take the placeholders.
	resolve(ctx context.Context, p Pools, desired *desiredState) error
	// write applies a shard's objects, and returns the one that has the count. live is nil if the shard is new, and
	// replicas is nil if the count is to stay as it is.
	write(ctx context.Context, client *kube.Client, desired desiredState, of shard, replicas *int32, live *liveShard) (*unstructured.Unstructured, error)
	// decode reads a Deployment or a CapacityBuffer.
	decode(object *unstructured.Unstructured) (*liveShard, error)
	// await waits until a shard has finished or must be rescaled. It writes nothing.
	await(ctx context.Context, w waiter) (step, error)
	// observe reads the settings from the main shard. If configured is not nil, it leaves out what admission or the
	// backend has added to that configuration.
	observe(ctx context.Context, p Pools, main *liveShard, configured *desiredState) (Spec, error)
	// expect renders a shard's objects for a comparison with the live ones.
	expect(expected desiredState, of shard, replicas *int32, live livePool) []*unstructured.Unstructured
	// inspect adds the drift and the warnings that only this backend can have.
	inspect(ctx context.Context, p Pools, expected desiredState, live livePool, into *Live) error
}

// kindOf returns the kind of a pool or a buffer, or of one of its zones.
func kindOf(workload workloads.Workload) kind {
	if workload.Ref().GroupKind == buffer.Kind {
		return kind{
			backend: buffers{}, zoneComponent: workloads.BufferZoneComponent, childLabel: kube.KeyPrefix + "buffer", helperPrefix: "buffer-",
			noNodeSummary: "No node matches the buffer yet", noNodeSymptom: "it adds none",
		}
	}
	return kind{
		backend: deployments{}, zoneComponent: workloads.ZoneComponent, childLabel: kube.KeyPrefix + "pool", runsPods: true,
		noNodeSummary: "No node matches the placeholders yet", noNodeSymptom: "the placeholders stay pending",
	}
}

func (s Spec) kind() kind { return kindOf(s.Workload()) }
