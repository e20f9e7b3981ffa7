package hub

import (
	"context"
	"fmt"
	"slices"
	"strconv"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/headroom-tf/terraform-provider-headroom/internal/priority"
	"github.com/headroom-tf/terraform-provider-headroom/internal/problem"
	"github.com/headroom-tf/terraform-provider-headroom/internal/release"
	"github.com/headroom-tf/terraform-provider-headroom/internal/values"
)

// prepared is a hub's spec worked out against its release. Making one writes nothing.
type prepared struct {
	release.Spec
	hub         *located
	current     *stored
	ring        *keyring
	pullerClass string
	// asRunning are the values without those keys that the running hub has its chart look up.
	asRunning values.Values
}

// prepare takes the class that the spec names, which is nil if there is none or it cannot be read.
func (h Hubs) prepare(ctx context.Context, r release.Release, spec Spec, memory Memory, history release.History, users *priority.Class) (*prepared, error) {
	current, err := lastGood(history)
	if err != nil {
		return nil, err
	}
	carried := memory.carriedFrom(history)
	given, hub, err := spec.merged(carried)
	if err != nil {
		return nil, err
	}
	p := &prepared{hub: hub, current: current, asRunning: values.Merge(given), Spec: release.Spec{
		Chart: spec.Chart, Values: given,
		Labels: map[string]string{
			generatedTokenLabel:    strconv.FormatBool(proxyToken.given(hub.values) == ""),
			schedulerSetting.label: strconv.FormatBool(spec.Scheduler != ""),
			classSetting.label:     strconv.FormatBool(spec.PriorityClass != ""),
		},
		// The chart's placeholders are meant to be pending at times.
		Awaited: func(object release.Object) bool { return spec.Wait && hub.component(object) != placeholderComponent },
		// The old hub names the chart's scheduler until the new one has replaced it.
		Lingers:           func(object release.Object) bool { return componentLabel(object) == schedulerComponent },
		RollbackOnFailure: spec.RollbackOnFailure, MaxHistory: spec.MaxHistory, DeleteData: spec.DeleteData,
	}}
	if p.ring, err = openKeyring(ctx, r, hub.jupyterHub); err != nil {
		return nil, err
	}
	generated := p.addKeys()
	p.Secrets = values.SecretsIn(slices.Concat(spec.Secret, []values.Values{carried, generated})...)

	adjust := adjustments{hub: hub.jupyterHub, scheduler: spec.Scheduler, usersClass: spec.PriorityClass, election: &election{namespace: h.Scope.LockNamespace}}
	token := proxyToken.given(values.Merge(hub.values, generated))
	if token != "" && token == current.inUse(proxyToken) {
		adjust.proxyChecksums = current.tokenChecksums()
	}
	if spec.PriorityClass != "" {
		if p.Extra, err = h.lowerClasses(&adjust, users); err != nil {
			return nil, err
		}
	}
	p.Adjust, p.pullerClass = adjust.apply, adjust.pullerClass
	p.Adjustments = fmt.Sprintf("%q", []string{adjust.scheduler, adjust.usersClass, adjust.pullerClass, adjust.placeholderClass, h.Scope.LockNamespace})
	return p, nil
}

// addKeys puts the keys that the user did not give into the values, and returns those.
func (p *prepared) addKeys() values.Values {
	generated := values.Values{}
	for _, k := range p.hub.keys() {
		if k.given(p.hub.values) != "" {
			continue
		}
		text, at := p.ring.take(k, p.current), p.hub.path.Join(k.paths[0]...)
		generated.Set(k.paths[0], k.value(text))
		p.Values.Set(at, k.value(text))
		if lookedUp := p.current.inUse(k) == text && k.given(p.current.values) == ""; !lookedUp {
			p.asRunning.Set(at, k.value(text))
		}
	}
	return generated
}

// lowerClasses returns the shared classes that the hub's own placeholders and pullers need.
func (h Hubs) lowerClasses(adjust *adjustments, users *priority.Class) (classes []*unstructured.Unstructured, err error) {
	settings := adjust.hub.values
	if settings.On("scheduling", "userPlaceholder", "enabled") {
		placeholder := priority.Placeholder(h.Cutoff)
		adjust.placeholderClass, classes = placeholder.Name, append(classes, placeholder.Manifest())
	}
	if !settings.On("prePuller", "hook", "enabled") && !settings.On("prePuller", "continuous", "enabled") {
		return classes, nil
	}
	if users == nil {
		return nil, problem.New("Cannot rank the image pullers",
			"The pullers need a class below %q, which these credentials may not read. Allow get on priorityclasses, or switch off prePuller.hook and prePuller.continuous.",
			adjust.usersClass).At("priority_class")
	}
	puller, err := priority.Puller(*users, h.Cutoff)
	adjust.pullerClass = puller.Name
	return append(classes, puller.Manifest()), err
}

// inSync is true if the release is already what was prepared, leaving aside drift in its objects.
func (p *prepared) inSync(history release.History, memory Memory) (bool, error) {
	if history.Gone() {
		return false, nil
	}
	last := history.Last()
	if imported := memory.Imported && last.Version == memory.Revision; !last.Deployed() || !last.Ours() && !imported {
		return false, nil
	}
	running := p.Spec
	running.Values = p.asRunning
	return last.Has(running)
}

// PullersFit is false if the users' class has changed so that the hub's pullers need another.
func (m Memory) PullersFit(users *priority.Class, cutoff int32) bool {
	if m.PullerClass == "" || users == nil {
		return true
	}
	puller, err := priority.Puller(*users, cutoff)
	return err == nil && puller.Name == m.PullerClass
}
