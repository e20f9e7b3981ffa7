package hub

import (
	"context"
	"fmt"

	"helm.sh/helm/v3/pkg/chartutil"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/yaml"

	"github.com/headroom-tf/terraform-provider-headroom/internal/hub/release"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/manifest"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/values"
)

// A recordedHub is a jupyterHub as one of Helm's records has it. For an orphaned hub, the revision and the objects are empty.
type recordedHub struct {
	jupyterHub
	revision release.Revision
	objects  []manifest.Object
	// secret is the data of the hub's Secret, if the chart made one.
	secret map[string][]byte
}

// isRecorded reports whether there is a hub, and it is not orphaned.
func (s *recordedHub) isRecorded() bool { return s != nil && s.revision.Release != nil }

// hubIn returns the JupyterHub in a revision, or nil if the revision has none.
func hubIn(revision release.Revision) (*recordedHub, error) {
	objects, err := manifest.Parse(revision.Manifest)
	if err != nil {
		return nil, err
	}
	var found *recordedHub
	for _, object := range objects {
		if object.GetKind() == "Deployment" && componentLabel(object) == hubComponent {
			found = &recordedHub{jupyterHub: jupyterHub{path: valuesPathOf(object.Source), releaseName: revision.Name}, revision: revision, objects: objects}
		}
	}
	if found == nil {
		return nil, nil
	}
	// Helm does not record subcharts, but the hub's Secret has the chart's values with all their defaults.
	for _, object := range objects {
		if object.GetKind() != "Secret" || found.component(object) != hubComponent {
			continue
		}
		secret, err := kube.As[corev1.Secret](object.Unstructured)
		if err == nil && found.readSecret(secret) {
			return found, nil
		}
	}
	coalesced, err := chartutil.CoalesceValues(revision.Chart, revision.Config)
	if err != nil {
		return nil, fmt.Errorf("reading the values of revision %d: %w", revision.Version, err)
	}
	all, err := values.From(coalesced)
	found.values = all.MapAt(found.path...)
	if len(found.path) == 0 {
		found.version = revision.Chart.Metadata.Version
	}
	return found, err
}

// readSecret takes the hub's values and keys from the Secret. It returns false if this is not the Secret that holds them.
func (s *recordedHub) readSecret(secret *corev1.Secret) bool {
	text := secret.Data["values.yaml"]
	if text == nil || yaml.Unmarshal(text, &s.values) != nil {
		return false
	}
	s.secret, s.name, s.version = secret.Data, s.values.StringAt("Chart", "Name"), s.values.StringAt("Chart", "Version")
	return true
}

// currentHub returns the hub of the last revision that was deployed or, if none was, of the first attempt. It returns nil for a new release.
func currentHub(history release.History) (*recordedHub, error) {
	if history.Gone() {
		return nil, nil
	}
	return hubIn(history.InEffect()[0])
}

// orphanedHub returns the hub whose objects remain although Helm's records are gone, or nil. It has no revision.
func orphanedHub(ctx context.Context, r release.Release) (*recordedHub, error) {
	secrets, err := r.Scope.Client.CoreV1().Secrets(r.Namespace).List(ctx, metav1.ListOptions{LabelSelector: "component=" + hubComponent})
	if err != nil {
		return nil, fmt.Errorf("looking for the Secret of hub %s: %w", r, err)
	}
	for _, secret := range secrets.Items {
		orphan := &recordedHub{}
		if namespace, name := kube.HelmOwner(&secret); namespace == r.Namespace && name == r.Name && orphan.readSecret(&secret) {
			return orphan, nil
		}
	}
	return nil, nil
}

// allValues returns the release's values, with JupyterHub's defaults.
func (s *recordedHub) allValues() values.Values {
	if len(s.path) == 0 {
		return s.values
	}
	all := values.Merge(s.revision.Chart.Values, s.revision.Values())
	all.Set(s.path, map[string]any(s.values))
	return all
}

func (s *recordedHub) find(kind, component string) (manifest.Object, bool) {
	return s.findIn(s.objects, kind, component)
}
