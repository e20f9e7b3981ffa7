package hub

import (
	"context"
	"slices"

	"sigs.k8s.io/yaml"

	"github.com/headroom-tf/terraform-provider-headroom/internal/kube"
	"github.com/headroom-tf/terraform-provider-headroom/internal/problem"
	"github.com/headroom-tf/terraform-provider-headroom/internal/release"
	"github.com/headroom-tf/terraform-provider-headroom/internal/values"
)

// Adopted is the configuration that a running hub stands for.
type Adopted struct {
	Chart, Version, AppVersion string
	// Values is YAML with only what is known not to be secret. It is empty if nothing is.
	Values                   string
	Scheduler, PriorityClass string
	// Users is nil if the values describe pods that could not start.
	Users  *Users
	Memory Memory
}

// Adopt reads a release, whoever made it, and changes nothing. It returns nil if there is none.
// secret names values that are secret whatever they look like.
func (h Hubs) Adopt(ctx context.Context, namespace, name string, secret []values.Path) (*Adopted, error) {
	r := h.release(namespace, name, Memory{})
	history, err := r.History(ctx)
	if err != nil || history.Gone() {
		return nil, err
	}
	current, err := lastGood(history)
	if err != nil {
		return nil, err
	}
	if current == nil {
		return nil, ErrNotAHub
	}
	revision := current.revision
	adopted := &Adopted{
		Chart: revision.Chart.Name(), Version: revision.Chart.Metadata.Version, AppVersion: revision.Chart.AppVersion(),
		Memory: Memory{Owner: kube.Importer(history.Last().Labels), Revision: revision.Version},
	}
	open := values.Merge(revision.Values())
	if revision.Ours() {
		adopted.Scheduler = schedulerSetting.takeFrom(open, current)
		adopted.PriorityClass = classSetting.takeFrom(open, current)
		if err := removeGenerated(ctx, r, open, current); err != nil {
			return nil, err
		}
	}
	for _, path := range open.Leaves() {
		if isOpen(current.path, path, open.Get(path...)) && !slices.ContainsFunc(secret, path.Overlaps) {
			continue
		}
		open.Remove(path)
		adopted.Memory.Carried = append(adopted.Memory.Carried, path)
	}
	adopted.Users = current.usersWithout(adopted.Memory.Carried)
	adopted.Memory.HideURL = slices.ContainsFunc(adopted.Memory.Carried, isAddress)
	if len(open) > 0 {
		text, err := yaml.Marshal(open)
		if err != nil {
			return nil, err
		}
		adopted.Values = string(text)
	}
	return adopted, nil
}

// usersWithout shows, of the secret values, only the requests. It returns nil for pods that could not start.
func (j jupyterHub) usersWithout(secret []values.Path) *Users {
	whole, err := j.users()
	if err != nil {
		return nil
	}
	j.values = values.Merge(j.values)
	for _, path := range secret {
		if len(path) > len(j.path) && path.Overlaps(j.path) {
			j.values.Remove(path[len(j.path):])
		}
	}
	shown, err := j.users()
	if err != nil {
		return nil
	}
	shown.takeRequests(whole)
	return &shown
}

// ErrNotAHub is the outcome of adopting a release of some other chart.
var ErrNotAHub = problem.New("Not a JupyterHub release", "The release has no hub Deployment of the JupyterHub chart. Use helm_release for other charts.")

// takeFrom moves what the argument set out of the values, and returns the argument.
func (s setting) takeFrom(given values.Values, hub *stored) string {
	if hub.revision.Labels[s.label] != "true" {
		return ""
	}
	given.Remove(hub.path.Join(s.chartsSwitch...))
	given.Remove(hub.path.Join(s.trait...))
	return hub.values.Text(s.trait...)
}

func removeGenerated(ctx context.Context, r release.Release, given values.Values, hub *stored) error {
	ring, err := openKeyring(ctx, r, hub.jupyterHub)
	if err != nil {
		return err
	}
	for _, k := range hub.allKeys() {
		if kept := string(ring.entries[k.name]); kept != "" && kept == hub.worthKeeping(k) {
			given.Remove(hub.path.Join(k.paths[0]...))
		}
	}
	return nil
}
