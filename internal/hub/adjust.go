package hub

import (
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/headroom-tf/terraform-provider-headroom/internal/release"
)

// adjustments are the changes to rendered objects that the chart's values cannot express.
type adjustments struct {
	hub jupyterHub
	// scheduler and the classes are empty where the hub keeps the chart's own.
	scheduler                                 string
	usersClass, pullerClass, placeholderClass string
	election                                  *election
	// proxyChecksums are the proxy's annotations to keep as they are.
	proxyChecksums map[string]string
}

func (a adjustments) apply(object release.Object) error {
	component := a.hub.component(object)
	if component == schedulerComponent {
		if err := a.election.apply(object); err != nil {
			return err
		}
	}
	if kind := object.GetKind(); kind != "Deployment" && kind != "StatefulSet" && kind != "DaemonSet" {
		return nil
	}
	if err := setInPod(object, a.classFor(component), "spec", "priorityClassName"); err != nil {
		return err
	}
	if component == placeholderComponent {
		return setInPod(object, a.scheduler, "spec", "schedulerName")
	}
	if component == proxyComponent {
		for name, checksum := range a.proxyChecksums {
			if podAnnotations(object)[name] == "" {
				continue
			}
			if err := setInPod(object, checksum, "metadata", "annotations", name); err != nil {
				return err
			}
		}
	}
	return nil
}

// classFor restores what switching off the chart's podPriority strips: placeholders < pullers < users <= the rest.
func (a adjustments) classFor(component string) string {
	switch {
	case component == placeholderComponent:
		return a.placeholderClass
	case isPuller(component):
		return a.pullerClass
	case component == hubComponent, component == proxyComponent, component == autoHTTPSComponent, component == schedulerComponent:
		return a.usersClass
	}
	return ""
}

// setInPod sets a field of a workload's pod template, unless the value is empty.
func setInPod(workload release.Object, value string, fields ...string) error {
	if value == "" {
		return nil
	}
	return unstructured.SetNestedField(workload.Object, value, append([]string{"spec", "template"}, fields...)...)
}

func podAnnotations(workload release.Object) map[string]string {
	annotations, _, _ := unstructured.NestedStringMap(workload.Object, "spec", "template", "metadata", "annotations")
	return annotations
}

// tokenChecksums returns the annotations by which the running proxy restarts for a new token. They also change when the
// token does not: before 1.0 with every value, and since then on the first upgrade of a release that Helm installed.
func (s *stored) tokenChecksums() map[string]string {
	checksums := map[string]string{}
	if proxy, ok := s.find("Deployment", proxyComponent); ok {
		for _, name := range []string{"checksum/auth-token", "checksum/hub-secret"} {
			checksums[name] = podAnnotations(proxy)[name]
		}
	}
	return checksums
}
