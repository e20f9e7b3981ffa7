package manifest

import (
	"maps"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/values"
)

// templatePaths has, for each kind, the paths of the templates from which it makes pods and Jobs.
// A StatefulSet's claim templates are not among them, because they are immutable.
var templatePaths = map[string][]values.Path{
	"Deployment.apps":  {{"spec", "template"}},
	"StatefulSet.apps": {{"spec", "template"}},
	"DaemonSet.apps":   {{"spec", "template"}},
	"ReplicaSet.apps":  {{"spec", "template"}},
	"Job.batch":        {{"spec", "template"}},
	"CronJob.batch":    {{"spec", "jobTemplate"}, {"spec", "jobTemplate", "spec", "template"}},
}

// AddDefaults gives the object, and its templates for pods and Jobs, those labels and annotations that the chart does not set.
func (o Object) AddDefaults(toObject, toTemplates kube.Metadata) {
	addMissing(o.Object, nil, toObject)
	for _, template := range templatePaths[o.Ref().GroupKind.String()] {
		addMissing(o.Object, template, toTemplates)
	}
}

// addMissing works on the tree itself, because a chart may render a null or a number where the typed accessors expect text.
func addMissing(tree values.Values, at values.Path, defaults kube.Metadata) {
	for field, entries := range map[string]map[string]string{"labels": defaults.Labels, "annotations": defaults.Annotations} {
		for key, value := range entries {
			if path := at.Join("metadata", field, key); tree.Get(path...) == nil {
				tree.Set(path, value)
			}
		}
	}
}

// These annotations list the keys that a Job or one of Helm's records got as defaults.
const (
	defaultLabelsAnnotation      = kube.KeyPrefix + "default-labels"
	defaultAnnotationsAnnotation = kube.KeyPrefix + "default-annotations"
)

// WithKeyLists returns the defaults together with annotations that list their keys, so that DefaultsIn can find them again.
func WithKeyLists(defaults kube.Metadata) kube.Metadata {
	if defaults.Empty() {
		return defaults
	}
	keys := func(entries map[string]string) string { return strings.Join(slices.Sorted(maps.Keys(entries)), " ") }
	defaults.Annotations = kube.Merged(defaults.Annotations,
		map[string]string{defaultLabelsAnnotation: keys(defaults.Labels), defaultAnnotationsAnnotation: keys(defaults.Annotations)})
	return defaults
}

// DefaultsIn returns what WithKeyLists returned when the object was made.
func DefaultsIn(object metav1.Object) kube.Metadata {
	pick := func(entries map[string]string, annotation string) map[string]string {
		keys, picked := strings.Fields(object.GetAnnotations()[annotation]), maps.Clone(entries)
		maps.DeleteFunc(picked, func(key, _ string) bool { return !slices.Contains(keys, key) })
		return picked
	}
	return WithKeyLists(kube.Metadata{Labels: pick(object.GetLabels(), defaultLabelsAnnotation), Annotations: pick(object.GetAnnotations(), defaultAnnotationsAnnotation)})
}
