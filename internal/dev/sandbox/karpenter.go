package sandbox

import (
	"context"
	"errors"
	"fmt"
	"os"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/yaml"

	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/sandbox/tools"
)

const (
	definitionsPath = "/apis/apiextensions.k8s.io/v1/customresourcedefinitions"
	nodeClassesPath = "/apis/karpenter.kwok.sh/v1alpha1/kwoknodeclasses"
	nodePoolsPath   = "/apis/karpenter.sh/v1/nodepools"
	nodeClaimsPath  = "/apis/karpenter.sh/v1/nodeclaims"
)

const instanceTypesFile = "instance-types.json"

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

// nodePoolFormat leaves the consolidation policy, the disruption budgets and the nodes' lifetime at Karpenter's defaults.
const nodePoolFormat = `
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: users}
spec:
  disruption: {consolidateAfter: %.0fs}
  template:
    metadata:
      labels: {hub.jupyter.org/node-purpose: user}
    spec:
      nodeClassRef: {group: karpenter.kwok.sh, kind: KWOKNodeClass, name: users}
      requirements: [{key: kubernetes.io/os, operator: In, values: [linux]}]
      taints: [{key: hub.jupyter.org/dedicated, value: user, effect: NoSchedule}]
`

// karpenter runs Karpenter with one NodePool.
type karpenter struct {
	*Cluster
	options Options
	process *Process
}

func (k *karpenter) limit(ctx context.Context, nodes int) error {
	const cpusPerNode = 4
	patch := fmt.Appendf(nil, `{"spec":{"limits":{"cpu":"%d"}}}`, nodes*cpusPerNode)
	return k.Client.Discovery().RESTClient().Patch(types.MergePatchType).AbsPath(nodePoolsPath, "users").Body(patch).Do(ctx).Error()
}

// removeNodes makes Karpenter drain its nodes first, so it waits for any pod that has kube.DoNotDisruptAnnotation.
func (k *karpenter) removeNodes(ctx context.Context) error {
	if err := k.Client.Discovery().RESTClient().Delete().AbsPath(nodeClaimsPath).Do(ctx).Error(); err != nil {
		return fmt.Errorf("deleting node claims: %w", err)
	}
	return waitFor(ctx, "Karpenter to remove its nodes", func(ctx context.Context) error {
		nodes, err := k.countNodes(ctx)
		if nodes > 0 {
			return fmt.Errorf("%d remain", nodes)
		}
		return err
	})
}

// countNodes counts NodeClaims, which exist from before a node has booted until after it is deleted.
func (k *karpenter) countNodes(ctx context.Context) (int, error) {
	var claims metav1.PartialObjectMetadataList
	err := k.getObject(ctx, nodeClaimsPath, &claims)
	return len(claims.Items), err
}

func (k *karpenter) start(ctx context.Context) error {
	definitions, err := karpenterDefinitions(ctx)
	if err != nil {
		return err
	}
	for name, manifest := range definitions {
		if err := k.define(ctx, name, manifest); err != nil {
			return err
		}
	}
	if err := errors.Join(
		k.writeFile(instanceTypesFile, []byte(instanceTypes)),
		k.createObject(ctx, nodeClassesPath, fmt.Appendf(nil, nodeClassFormat, k.options.NodeBoot.Seconds())),
		k.createObject(ctx, nodePoolsPath, fmt.Appendf(nil, nodePoolFormat, k.options.RemoveEmptyAfter.Seconds())),
	); err != nil {
		return err
	}
	if err := k.startProcess(); err != nil {
		return err
	}
	return waitFor(ctx, "Karpenter", k.hasCondition(nodePoolsPath+"/users", "Ready"), k.process)
}

func (k *karpenter) startProcess() (err error) {
	k.process, err = k.run(k.programs.karpenter,
		[]string{"--disable-leader-election", "--instance-types-file-path=" + k.path(instanceTypesFile)},
		"KUBECONFIG="+k.Kubeconfig, fmt.Sprint("FEATURE_GATES=CapacityBuffer=", k.options.Buffers))
	return err
}

// RestartKarpenter makes Karpenter forget what it keeps only in memory, such as the events that it has sent recently.
func (c *Cluster) RestartKarpenter() error {
	k, ok := c.autoscaler.(*karpenter)
	if !ok {
		return errors.New("the sandbox was started without Karpenter")
	}
	k.process.Kill()
	return k.startProcess()
}

// karpenterDefinitions returns Karpenter's CustomResourceDefinitions by name.
func karpenterDefinitions(ctx context.Context) (map[string][]byte, error) {
	files, err := tools.KarpenterCRDs(ctx)
	if err != nil {
		return nil, err
	}
	definitions := map[string][]byte{}
	for _, file := range files {
		manifest, err := os.ReadFile(file)
		if err != nil {
			return nil, err
		}
		var definition metav1.PartialObjectMetadata
		if err := yaml.Unmarshal(manifest, &definition); err != nil {
			return nil, fmt.Errorf("reading %s: %w", file, err)
		}
		definitions[definition.Name] = manifest
	}
	return definitions, nil
}

// define creates a CustomResourceDefinition, and waits until it is served.
func (c *Cluster) define(ctx context.Context, name string, manifest []byte) error {
	if err := c.createObject(ctx, definitionsPath, manifest); err != nil {
		return err
	}
	return waitFor(ctx, name, c.hasCondition(definitionsPath+"/"+name, "Established"))
}
