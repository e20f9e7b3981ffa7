// Command karpenter is Karpenter with its KWOK cloud provider and no listening ports. The upstream
// command serves metrics and health checks on every interface, and no flag turns that off.
package main

import (
	"log"

	"k8s.io/client-go/rest"
	ctrl "sigs.k8s.io/controller-runtime"
	kwok "sigs.k8s.io/karpenter/kwok/cloudprovider"
	"sigs.k8s.io/karpenter/pkg/cloudprovider/overlay"
	"sigs.k8s.io/karpenter/pkg/controllers"
	"sigs.k8s.io/karpenter/pkg/controllers/state"
	"sigs.k8s.io/karpenter/pkg/operator"
)

func main() {
	disableListeners()
	ctx, op := operator.NewOperator()
	machines, err := kwok.ConstructInstanceTypes(ctx)
	if err != nil {
		log.Fatalf("reading instance types: %v", err)
	}
	client := op.GetClient()
	cloud := kwok.NewCloudProvider(ctx, client, machines)
	overlaid := overlay.Decorate(cloud, client, op.InstanceTypeStore)
	cluster := state.NewCluster(op.Clock, client, overlaid)
	all := controllers.NewControllers(ctx, op.Manager, op.Clock, client, op.EventRecorder, overlaid, cloud, cluster, op.InstanceTypeStore)
	op.WithControllers(ctx, all...).Start(ctx)
}

// disableListeners wraps the constructor that the operator calls, the only way to reach its options.
func disableListeners() {
	const off = "0"
	newManager := ctrl.NewManager
	ctrl.NewManager = func(config *rest.Config, options ctrl.Options) (ctrl.Manager, error) {
		options.Metrics.BindAddress = off
		options.HealthProbeBindAddress = off
		return newManager(config, options)
	}
}
