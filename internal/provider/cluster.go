package provider

import (
	"cmp"
	"errors"
	"sync"
	"sync/atomic"

	"github.com/hashicorp/terraform-plugin-framework/diag"

	"github.com/headroom-tf/terraform-provider-headroom/internal/hub"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/charts"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/clusterscope"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube/workloads"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/priority"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/problem"
)

// A cluster is what the resources of one provider configuration share during one plan or one apply.
type cluster struct {
	// unknown is set while the provider's settings depend on a resource that has not been applied. The fields from
	// connect to cutoff then hold stand-in values.
	unknown bool
	connect func() (*clusterscope.Scope, error)
	charts  *charts.Store
	cutoff  int32
	// defaults is valid even while unknown is set.
	defaults defaultsModel

	// plannedClasses maps the name of each priority class in the configuration to the class, or to nil if its value is unknown.
	// Terraform plans a class before the resources that refer to it.
	plannedClasses sync.Map
	// plannedScalers has the workloads.Workload of each scaler in the configuration as a key. An unknown name or namespace is empty.
	plannedScalers sync.Map
	// created holds the resources that this apply has created, to detect two that name the same object.
	created sync.Map
	// kept maps the name of each object that a destroy in this apply has left in place for others, to whether it was imported.
	kept sync.Map
	// refreshed maps the name of each object that this run has refreshed to its private state. See keepOwnerOfTainted.
	refreshed sync.Map
	// refreshedHubs holds the instance of each hub that this process has refreshed, which it never does during an apply.
	refreshedHubs sync.Map
	// hubPlans is nil while unknown is set.
	hubPlans *hub.Plans
	// saidNoDryRun is set once a plan has warned that the credentials allow no dry run.
	saidNoDryRun atomic.Bool

	// readID guards the one request that fills cachedID. See id.
	readID   sync.Once
	cachedID string
}

// unknownCluster returns the cluster for a provider whose settings are not known yet.
func unknownCluster() *cluster {
	return &cluster{unknown: true, charts: &charts.Store{}, cutoff: defaultCutoff, connect: func() (*clusterscope.Scope, error) {
		return nil, problem.New("The cluster is not known yet",
			"The provider's settings depend on a resource that has not been applied. Give a data source a depends_on for that resource; for an import, apply it first with -target.")
	}}
}

// forPlan connects for a plan, and returns nil if the cluster cannot be used yet. It reports an error only if the provider
// has no connection settings at all.
func (c *cluster) forPlan(diags *diag.Diagnostics) *clusterscope.Scope {
	scope, err := c.connect()
	if errors.Is(err, kube.ErrNoSettings) {
		addError(diags, "", err)
	}
	return scope
}

// plannedClass reports whether the configuration has the class, and returns it if its value is known.
func (c *cluster) plannedClass(name string) (class *priority.Class, planned bool) {
	entry, planned := c.plannedClasses.Load(name)
	class, _ = entry.(*priority.Class)
	return class, planned
}

// plannedScaler reports whether the configuration has the scaler, or one whose unknown name or namespace may turn out to
// be the same. Otherwise it returns another namespace in which the configuration has a scaler of that name, if there is one.
func (c *cluster) plannedScaler(wanted workloads.Workload) (planned bool, elsewhere string) {
	for key := range c.plannedScalers.Range {
		scaler := key.(workloads.Workload)
		if cmp.Or(scaler.Name, wanted.Name) == wanted.Name && cmp.Or(scaler.Namespace, wanted.Namespace) == wanted.Namespace {
			return true, ""
		}
		if scaler.Name == wanted.Name {
			elsewhere = max(elsewhere, scaler.Namespace)
		}
	}
	return false, elsewhere
}
