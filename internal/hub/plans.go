package hub

import (
	"context"
	"reflect"
	"time"

	"k8s.io/utils/lru"

	"github.com/headroom-tf/terraform-provider-headroom/internal/hub/release"
)

// Plans hands the work of a plan to the apply. Terraform plans each resource again just before it applies it, in the same process,
// so the apply need not render and check the hub a second time. It is safe for concurrent use.
type Plans struct{ recent *lru.Cache }

const (
	// keptPlans is well above Terraform's default parallelism. It bounds the memory of a run that only plans.
	keptPlans = 24
	// planLifetime is how long a dry run counts as current. An apply may have waited much longer for the release's Lease.
	planLifetime = 30 * time.Second
)

// NewPlans returns an empty Plans.
func NewPlans() *Plans { return &Plans{recent: lru.New(keptPlans)} }

// planInputs are what the work depends on, apart from the keyring. None of them changes between a plan and its apply as a rule.
type planInputs struct {
	spec    Spec
	private PrivateState
	// revision and status describe Helm's newest record.
	revision        int
	status          string
	usersClassValue int32
	noNamespace     bool
	karpenter       bool
}

func inputsOf(spec Spec, private PrivateState, observed observedState) planInputs {
	private.Instance = "" // A create gets its instance only at apply, and nothing that is prepared depends on it.
	inputs := planInputs{spec: spec, private: private, noNamespace: observed.noNamespace, karpenter: observed.karpenter}
	if len(observed.history) > 0 {
		inputs.revision, inputs.status = observed.history.Last().Version, observed.history.Last().Info.Status.String()
	}
	if observed.usersClass != nil {
		inputs.usersClassValue = observed.usersClass.Value
	}
	return inputs
}

// A plannedRevision is a hub that is prepared and checked.
type plannedRevision struct {
	*prepared
	checked
	// preflight is nil until the hub is rendered.
	preflight *release.Preflight

	inputs planInputs
	at     time.Time
}

func (p *Plans) keep(r release.Release, planned *plannedRevision) {
	if p != nil {
		planned.at = time.Now()
		p.recent.Add(r.String(), planned)
	}
}

// take returns what the plan worked out, or nil if anything that it depends on has changed. Call it while holding the release's Lease.
func (p *Plans) take(ctx context.Context, r release.Release, inputs planInputs) (*plannedRevision, error) {
	if p == nil {
		return nil, nil
	}
	entry, found := p.recent.Get(r.String())
	p.recent.Remove(r.String())
	planned, _ := entry.(*plannedRevision)
	if !found || time.Since(planned.at) > planLifetime || !reflect.DeepEqual(planned.inputs, inputs) {
		return nil, nil
	}
	if inputs.noNamespace {
		return planned, nil
	}
	ring, err := openKeyring(ctx, r, planned.hub.jupyterHub)
	if err != nil || !reflect.DeepEqual(ring.live, planned.ring.live) {
		return nil, err
	}
	return planned, nil
}
