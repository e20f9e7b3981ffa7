package sandbox

import (
	"context"
	"errors"
	"fmt"
	"os"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/yaml"

	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/sandbox/tools"
)

const (
	definitionsPath = "/apis/apiextensions.k8s.io/v1/customresourcedefinitions"
	nodeClassesPath = "/apis/karpenter.kwok.sh/v1alpha1/kwoknodeclasses"
	nodePoolsPath   = "/apis/karpenter.sh/v1/nodepools"
	nodeClaimsPath  = "/apis/karpenter.sh/v1/nodeclaims"
)

const instanceTypes = `[{
  "name": "standard-4",
  "architecture": "amd64",
  "operatingSystems": ["linux"],
  "resources": {"cpu": "4", "memory": "16Gi", "ephemeral-storage": "100Gi", "pods": "110"},
  "offerings": [{"Price": 1, "Requirements": [
    {"key": "karpenter.sh/capacity-type", "operator": "In", "values": ["on-demand"]},
    {"key": "topology.kubernetes.io/zone", "operator": "In", "values": ["zone-a"]}
  ]}, {"Price": 1, "Requirements": [
    {"key": "karpenter.sh/capacity-type", "operator": "In", "values": ["on-demand"]},
    {"key": "topology.kubernetes.io/zone", "operator": "In", "values": ["zone-b"]}
  ]}]
}]`

const nodeClassFormat = `
apiVersion: karpenter.kwok.sh/v1alpha1
kind: KWOKNodeClass
metadata: {name: users}
spec: {nodeRegistrationDelay: %.0fs}
`

const nodePool = `
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: users}
spec:
  disruption:
    consolidationPolicy: WhenEmpty
    consolidateAfter: 1m
    budgets: [{nodes: 100%}]
  template:
    metadata:
      labels: {hub.jupyter.org/node-purpose: user}
    spec:
      nodeClassRef: {group: karpenter.kwok.sh, kind: KWOKNodeClass, name: users}
      expireAfter: Never
      requirements: [{key: kubernetes.io/os, operator: In, values: [linux]}]
      taints: [{key: hub.jupyter.org/dedicated, value: user, effect: NoSchedule}]
`

// RemoveAutoscaledNodes makes Karpenter drain and remove all its nodes now, and waits until they are gone. Otherwise
// Karpenter removes a node only after it has been empty for a minute.
func (c *Cluster) RemoveAutoscaledNodes(ctx context.Context) error {
	if err := c.Client.Discovery().RESTClient().Delete().AbsPath(nodeClaimsPath).Do(ctx).Error(); err != nil {
		return fmt.Errorf("deleting node claims: %w", err)
	}
	return waitFor(ctx, "Karpenter to remove its nodes", func(ctx context.Context) error {
		nodes, err := c.CountAutoscaledNodes(ctx)
		if nodes > 0 {
			return fmt.Errorf("%d remain", nodes)
		}
		return err
	})
}

// CountAutoscaledNodes returns how many nodes Karpenter is paying for. It counts NodeClaims, which exist from before a node
// has booted until after it is deleted.
func (c *Cluster) CountAutoscaledNodes(ctx context.Context) (int, error) {
	var claims metav1.PartialObjectMetadataList
	err := c.getObject(ctx, nodeClaimsPath, &claims)
	return len(claims.Items), err
}

func (c *Cluster) startKarpenter(ctx context.Context, nodeBoot time.Duration) error {
	if err := c.defineKarpenterResources(ctx); err != nil {
		return err
	}
	const instanceTypesFile = "instance-types.json"
	if err := errors.Join(
		c.writeFile(instanceTypesFile, []byte(instanceTypes)),
		c.createObject(ctx, nodeClassesPath, fmt.Appendf(nil, nodeClassFormat, nodeBoot.Seconds())),
		c.createObject(ctx, nodePoolsPath, []byte(nodePool)),
	); err != nil {
		return err
	}
	karpenter, err := c.run(c.programs.karpenter,
		[]string{"--disable-leader-election", "--instance-types-file-path=" + c.path(instanceTypesFile)},
		"KUBECONFIG="+c.Kubeconfig)
	if err != nil {
		return err
	}
	return waitFor(ctx, "Karpenter", c.hasCondition(nodePoolsPath+"/users", "Ready"), karpenter)
}

func (c *Cluster) defineKarpenterResources(ctx context.Context) error {
	files, err := tools.KarpenterCRDs(ctx)
	if err != nil {
		return err
	}
	for _, file := range files {
		manifest, err := os.ReadFile(file)
		if err != nil {
			return err
		}
		var definition metav1.PartialObjectMetadata
		if err := yaml.Unmarshal(manifest, &definition); err != nil {
			return fmt.Errorf("reading %s: %w", file, err)
		}
		if err := c.createObject(ctx, definitionsPath, manifest); err != nil {
			return err
		}
		if err := waitFor(ctx, definition.Name, c.hasCondition(definitionsPath+"/"+definition.Name, "Established")); err != nil {
			return err
		}
	}
	return nil
}
