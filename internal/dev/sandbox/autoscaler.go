package sandbox

import (
	"context"
	"errors"
)

// An autoscaler adds user nodes for pending pods, and removes them when they are no longer needed.
type autoscaler interface {
	start(ctx context.Context) error
	limit(ctx context.Context, nodes int) error
	countNodes(ctx context.Context) (int, error)
	removeNodes(ctx context.Context) error
}

var errNoAutoscaler = errors.New("the sandbox was started without an autoscaler")

func (c *Cluster) startAutoscaler(ctx context.Context, options Options) error {
	name := "Karpenter"
	if c.autoscaler = (&karpenter{Cluster: c, options: options}); options.ClusterAutoscaler != nil {
		name, c.autoscaler = "the Cluster Autoscaler", &clusterAutoscaler{Cluster: c, options: options}
	}
	c.report("Starting %s (a node takes %s to boot)", name, options.NodeBoot)
	return c.autoscaler.start(ctx)
}

// LimitAutoscaledNodes keeps the autoscaler from having more than this many nodes in all.
func (c *Cluster) LimitAutoscaledNodes(ctx context.Context, nodes int) error {
	if c.autoscaler == nil {
		return errNoAutoscaler
	}
	return c.autoscaler.limit(ctx, nodes)
}

// CountAutoscaledNodes returns how many nodes the autoscaler is paying for, including those that are still booting.
func (c *Cluster) CountAutoscaledNodes(ctx context.Context) (int, error) {
	if c.autoscaler == nil {
		return 0, errNoAutoscaler
	}
	return c.autoscaler.countNodes(ctx)
}

// RemoveAutoscaledNodes removes all of the autoscaler's nodes now, and waits until they are gone.
func (c *Cluster) RemoveAutoscaledNodes(ctx context.Context) error {
	if c.autoscaler == nil {
		return errNoAutoscaler
	}
	return c.autoscaler.removeNodes(ctx)
}
