package hub

import (
	"cmp"
	"context"
	"strconv"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/headroom-tf/terraform-provider-headroom/internal/hub/release"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/priority"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/problem"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/values"
)

// prepared is the release that a spec describes, given what is in the cluster. A plan and an apply both start by making
// one, which writes nothing. Its values are in Spec.Chart, and nothing changes them afterwards.
type prepared struct {
	release.Spec
	hub *located
	// current is the hub that the release has now. It is nil for a new release.
	current *recordedHub
	// ring is the keyring as it is to be saved.
	ring *keyring
	keys keyChoice
	// protection says whether Spec.Chart has Karpenter's annotation from us. withoutProtection has the values apart from that.
	protection        protection
	withoutProtection values.Values
	// pullerClass is the shared class of the hub's image pullers, if they need one.
	pullerClass string
}

// prepare works out the release.
func (h Hubs) prepare(ctx context.Context, r release.Release, spec Spec, private PrivateState, observed observedState) (*prepared, error) {
	current, err := currentHub(observed.history)
	if err != nil {
		return nil, err
	}
	running := current
	if observed.history.Gone() && !observed.noNamespace {
		if running, err = orphanedHub(ctx, r); err != nil {
			return nil, err
		}
	}
	inRelease := private.importedIn(current)
	chart, hub, err := spec.resolve(inRelease)
	if err != nil {
		return nil, err
	}
	ring := emptyKeyring(keyringOf(r, hub.jupyterHub))
	if !observed.noNamespace {
		if ring, err = openKeyring(ctx, r, hub.jupyterHub); err != nil {
			return nil, err
		}
	}
	imported, err := ring.importedFor(r, spec, private, hub.jupyterHub, running)
	if err != nil {
		return nil, err
	}
	if !values.Equal(imported, inRelease) {
		// The keyring's name depends on the values, so imported secrets that only the keyring has need a second pass.
		if chart, hub, err = spec.resolve(imported); err != nil {
			return nil, err
		}
	}
	ring.imported = importedSecrets{HubPath: hub.path, Values: imported}
	keys := ring.chooseKeys(spec, private, hub, running)

	policy := objectPolicy{
		hubPath: hub.path, scheduler: spec.Scheduler, usersClass: spec.PriorityClass, election: &election{namespace: h.Scope.LockNamespace},
		wait: spec.Wait, waitExclude: spec.WaitExclude,
	}
	givenToken := proxyToken.given(hub.values)
	if token := cmp.Or(keys.texts[proxyToken.name], givenToken); token != "" && token == current.inUse(proxyToken) {
		policy.proxyChecksums = current.tokenChecksums()
	}
	var classes []*unstructured.Unstructured
	if spec.PriorityClass != "" {
		if classes, err = h.addLowerClasses(&policy, hub.values, observed.usersClass); err != nil {
			return nil, err
		}
	}
	chart = chart.With(keys.values)
	p := &prepared{hub: hub, current: current, ring: ring, keys: keys, pullerClass: policy.pullerClass, withoutProtection: chart.Values}
	var annotation values.Values
	if p.protection, annotation = hub.protect(spec.ProtectUsers && observed.karpenter); annotation != nil {
		chart = chart.With(annotation)
	}
	p.Spec = release.Spec{
		Chart: chart, Policy: policy, Extra: classes, Defaults: spec.Defaults,
		Labels: map[string]string{
			generatedTokenLabel:    strconv.FormatBool(givenToken == ""),
			protectionLabel:        strconv.FormatBool(p.protection == protectionAdded),
			schedulerSetting.label: strconv.FormatBool(spec.Scheduler != ""),
			classSetting.label:     strconv.FormatBool(spec.PriorityClass != ""),
		},
		Secrets:      values.SecretsIn(append(spec.secretLayers(), spec.maybeSecret(), imported, keys.values)...),
		NewNamespace: observed.noNamespace, Drifted: len(private.Edits) > 0,
		RollbackOnFailure: spec.RollbackOnFailure, MaxHistory: spec.MaxHistory, DeleteData: private.deletesData(spec),
	}
	return p, nil
}

// addLowerClasses names in the policy the shared classes that the chart's own placeholders and pullers need, and returns those classes.
func (h Hubs) addLowerClasses(policy *objectPolicy, settings values.Values, usersClass *priority.Class) (classes []*unstructured.Unstructured, err error) {
	if settings.IsTrue("scheduling", "userPlaceholder", "enabled") {
		placeholder := priority.Placeholder(h.Cutoff)
		policy.placeholderClass, classes = placeholder.Name, append(classes, placeholder.Manifest())
	}
	if !settings.IsTrue("prePuller", "hook", "enabled") && !settings.IsTrue("prePuller", "continuous", "enabled") {
		return classes, nil
	}
	if usersClass == nil {
		return nil, problem.New("Cannot choose a priority for the image pullers",
			"The pullers need a class below %q, which these credentials may not read. Allow get on priorityclasses, or switch off prePuller.hook and prePuller.continuous.",
			policy.usersClass).At("priority_class")
	}
	puller, err := priority.Puller(*usersClass, h.Cutoff)
	policy.pullerClass = puller.Name
	return append(classes, puller.Manifest()), err
}

// importedPaths returns the paths of the imported secrets that the configuration does not override.
func (p *prepared) importedPaths() []values.Path { return p.ring.imported.Values.Leaves() }

// inSync reports whether the release is already what was prepared. It does not look for drift in the release's objects.
func (p *prepared) inSync(history release.History, private PrivateState) bool {
	if history.Gone() {
		return false
	}
	last := history.Last()
	asImported := private.Imported && last.Version == private.Revision
	return last.Deployed() && (last.Ours() || asImported) && p.matches(last, p.Chart.Values)
}

// matches reports whether the revision was made from the prepared chart and the values.
func (p *prepared) matches(revision release.Revision, wanted values.Values) bool {
	return revision.HasChartOf(p.Spec) && values.Equal(p.keys.withLookedUpKeys(revision.Values()), wanted)
}
