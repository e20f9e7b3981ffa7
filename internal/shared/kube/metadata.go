package kube

import metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

// Metadata is a set of labels and annotations, such as the provider's defaults.
type Metadata struct {
	Labels, Annotations map[string]string
}

// Empty reports whether there are no labels and no annotations.
func (m Metadata) Empty() bool { return len(m.Labels)+len(m.Annotations) == 0 }

// AddTo adds the labels and annotations to the object. If the object already has a key, its own value wins.
func (m Metadata) AddTo(object metav1.Object) {
	if len(m.Labels) > 0 {
		object.SetLabels(Merged(m.Labels, object.GetLabels()))
	}
	if len(m.Annotations) > 0 {
		object.SetAnnotations(Merged(m.Annotations, object.GetAnnotations()))
	}
}
