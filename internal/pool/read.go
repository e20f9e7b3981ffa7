package pool

import (
	"context"

	appsv1 "k8s.io/api/apps/v1"

	"github.com/headroom-tf/terraform-provider-headroom/internal/buffer"
	"github.com/headroom-tf/terraform-provider-headroom/internal/kube"
	"github.com/headroom-tf/terraform-provider-headroom/internal/kube/workloads"
	"github.com/headroom-tf/terraform-provider-headroom/internal/problem"
)

// Read returns the pool as it is in the cluster, or nil if nothing of it exists.
// applied is the spec that was last written, and nil during an import.
func (p Pools) Read(ctx context.Context, workload workloads.Workload, applied *Spec) (*Live, error) {
	defer p.Scope.Client.ClearDeadLease(ctx, workload.Namespace, workload.LeaseName())()
	deployment, err := workloads.Get(ctx, p.Scope.Client, workload)
	if err != nil {
		return nil, err
	}
	if deployment == nil && workload.IsBuffer() {
		return nil, nil
	}
	if deployment == nil {
		held, err := p.Scope.Held(ctx, holderFor(workload), kube.PriorityClassKind)
		if len(held) == 0 {
			return nil, err
		}
		return &Live{Live: workloads.Live[Spec]{Drift: []string{workload.Ref().String() + " is missing"}}}, nil
	}
	if applied == nil && len(deployment.Spec.Template.Spec.Containers) == 0 {
		return nil, problem.New("The buffer has no PodTemplate", "%s names no PodTemplate that exists, so the size of its pods is not known. Set its podTemplateRef, and import it again.", workload.Ref())
	}
	spec := p.observe(ctx, deployment, applied)
	if applied != nil {
		spec.Replicas, spec.MaxPending, spec.Features = applied.Replicas, applied.MaxPending, applied.Features
	} else if spec.hasCalendarURL() {
		if spec.Schedule.CalendarURL, err = p.readCalendarURL(ctx, spec); err != nil {
			return nil, err
		}
	}
	expected := p.lastApplied(expectedSpec(spec, applied, isForeign(deployment)), deployment)
	zones, err := p.readZones(ctx, spec)
	if err != nil {
		return nil, err
	}
	live := &Live{
		Live:   workloads.Live[Spec]{Spec: &spec, Labels: deployment.Labels},
		Status: Status{Replicas: requestedReplicas(deployment, zones), ValidUntil: expected.validUntil},
	}
	if live.Drift, err = p.drift(ctx, expected, deployment, zones); err == nil && spec.Buffer {
		var drift []string
		drift, live.Warnings, err = p.readBuffers(ctx, spec, expected.instance == "")
		live.Drift = append(live.Drift, drift...)
	}
	if err != nil || spec.Scaling == nil {
		return live, err
	}
	warnings, err := p.scalerWarnings(ctx, spec)
	live.Warnings = append(live.Warnings, warnings...)
	for _, refusal := range refusals(deployment, zones) {
		live.Warnings = append(live.Warnings, problem.New("Placeholders are refused", "%s. The headroom_diagnosis data source gives the reason.", refusal))
	}
	return live, err
}

// observe reads the settings from the main Deployment. It leaves out what admission or the provider itself added to
// the configured spec, which is nil during an import.
func (p Pools) observe(ctx context.Context, live *appsv1.Deployment, configured *Spec) Spec {
	var want *appsv1.Deployment
	if configured != nil {
		want = p.lastApplied(*configured, live).deployment(configured.mainShard())
		if len(live.Spec.Template.Spec.Containers) == 0 {
			// A buffer's PodTemplate is missing. That is reported as drift, and not as a change of every argument.
			live = live.DeepCopy()
			live.Spec.Template = want.Spec.Template
		}
		workloads.KeepSelector(want, live)
		live = workloads.WithoutAdmissionChanges(ctx, p.Scope.Client, want, live)
	}
	spec := specOf(live, p.Cutoff)
	if live.Kind == buffer.Kind.Kind {
		spec = observeBuffer(spec, configured, want)
	}
	if configured == nil {
		configured = &Spec{Limits: spec.Limits, Metadata: p.Scope.Client.Defaults, Features: spec.Features}
		for key, value := range defaultPodAnnotations() {
			if spec.Annotations[key] == value && configured.Annotations[key] != value {
				delete(spec.Annotations, key)
			}
		}
	}
	dropImpliedRequests(spec.Requests, *configured)
	if configured.WholeNode != nil {
		spec.Requests = nil
	}
	// Like labels, limits are tracked only if the configuration has some.
	if len(configured.Limits) == 0 {
		spec.Limits = nil
	}
	// The selector wins over a default label with one of its keys, so such a label is never missing.
	for key := range spec.workload().Selector() {
		if value, given := configured.Labels[key]; given {
			spec.Labels = kube.Merged(spec.Labels, map[string]string{key: value})
		}
	}
	return spec
}

// expectedSpec returns the spec that the pool's objects are compared with. It starts from the observed one, so that an
// edit which an attribute already shows is not reported twice. Labels and annotations that others added are not expected.
func expectedSpec(observed Spec, applied *Spec, foreign bool) Spec {
	expected := observed
	if applied != nil {
		expected.Metadata, expected.OmitUserID = applied.Metadata, applied.OmitUserID
	}
	if foreign {
		expected.Metadata = kube.Metadata{}
	}
	return expected
}

// readZones returns the Deployment of each zone, with nil for one that is missing.
func (p Pools) readZones(ctx context.Context, spec Spec) (zones []*appsv1.Deployment, err error) {
	for _, zone := range spec.zoneShards() {
		live, err := workloads.Get(ctx, p.Scope.Client, zone.workload)
		if err != nil {
			return nil, err
		}
		zones = append(zones, live)
	}
	return zones, nil
}

// requestedReplicas returns the sum of the zones' counts, or the main Deployment's count if there are no zones.
func requestedReplicas(main *appsv1.Deployment, zones []*appsv1.Deployment) (total int32) {
	if len(zones) == 0 {
		return replicasOf(main)
	}
	for _, zone := range zones {
		total += replicasOf(zone)
	}
	return total
}

func replicasOf(live *appsv1.Deployment) int32 {
	if live == nil {
		return 0
	}
	return *live.Spec.Replicas
}
