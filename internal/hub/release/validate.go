package release

import (
	"encoding/base64"
	"fmt"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/helm"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube/refusal"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube/transport"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/manifest"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/problem"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/values"
)

// An unknownField is a field that the API server drops without refusing its object.
type unknownField struct {
	// object is as in "Deployment/hub", and origin is the result of Spec.originOf.
	object, path, origin string
}

// isSubjectOf compares only the field's key, because its index in a patch is not its index in the object.
func (f unknownField) isSubjectOf(warning transport.Warning) bool {
	key := f.path[strings.LastIndex(f.path, ".")+1:]
	return warning.Object == f.object && strings.HasPrefix(warning.Text, "unknown field") && strings.HasSuffix(warning.Text, key+`"`)
}

// decodeStrictly returns the unknown fields in objects of built-in kinds, and fails for fields of the wrong type.
func (r Release) decodeStrictly(spec Spec, objects []manifest.Object) (unknown []unknownField, err error) {
	var invalid []string
	for _, object := range objects {
		_, paths, err := kube.Decode(object.Unstructured)
		for _, path := range paths {
			unknown = append(unknown, unknownField{object.ShortName(), path, spec.originOf(object, path)})
		}
		if err == nil {
			continue
		}
		for _, line := range refusal.Undecodable(object.Unstructured) {
			path, _, _ := strings.Cut(line, ": ")
			invalid = append(invalid, fmt.Sprintf("%s %q is invalid: %s. %s", object.GetKind(), object.GetName(), line, spec.originOf(object, path)))
		}
	}
	if len(invalid) > 0 {
		return nil, problem.New("Hub "+r.String()+" has a field of the wrong type", "%s", problem.List(invalid, "\n\n"))
	}
	return unknown, nil
}

func (r Release) unknownFieldWarnings(fields []unknownField) []*problem.Problem {
	if len(fields) == 0 {
		return nil
	}
	var lines []string
	for _, field := range fields {
		lines = append(lines, fmt.Sprintf("%s: %s. %s", field.object, field.path, field.origin))
	}
	return []*problem.Problem{problem.New("Hub "+r.String()+" has an unknown field",
		"Kubernetes ignores these fields. Check their spelling, letter case and indentation.\n\n%s", problem.List(lines, "\n\n"))}
}

// originOf returns a sentence that names the value from which a field comes, or else its template.
func (s Spec) originOf(object manifest.Object, path string) string {
	if origins := s.valuesBehind(object, path); origins != "" {
		return "It comes from the value " + origins + "."
	}
	return "It comes from the template " + object.Source + "."
}

// valuesBehind returns the paths of the values from which a field may come, or an empty string if it cannot be traced.
func (s Spec) valuesBehind(object manifest.Object, path string) string {
	parent, key := kube.FieldAt(object.Object, path)
	if parent == nil {
		return ""
	}
	return problem.List(s.Chart.Values.Trace(key, parent[key]), " or ")
}

// checkSizes refuses a Secret or a ConfigMap, or a record of the revision, that is larger than Kubernetes allows.
func (r Release) checkSizes(spec Spec, draft *helm.Draft, objects []manifest.Object) error {
	tooLarge := func(what string, size int) error {
		path, valueSize := spec.Chart.Values.Largest()
		if _, defaultSize := spec.Chart.Effective.Largest(); path == "" || defaultSize > valueSize {
			path, valueSize = spec.Chart.Effective.Largest()
		}
		return problem.New("Hub "+r.String()+" is too large",
			"%s would have %d bytes, and Kubernetes allows %d (1 MiB). The largest value is %s, with about %d bytes. Shorten it, or put large files in an image or on a volume.",
			what, size, corev1.MaxSecretSize, path, valueSize)
	}
	for _, object := range objects {
		if size, key := dataSize(object); size > corev1.MaxSecretSize {
			return tooLarge(fmt.Sprintf("%s, whose largest key is %s,", object.ShortName(), key), size)
		}
	}
	size, err := draft.OversizedRecord()
	if size > 0 {
		return tooLarge("The Secret in which Helm keeps the revision's values and all its objects, compressed,", size)
	}
	return err
}

// dataSize returns the number of bytes that count towards the limit of a Secret or a ConfigMap, and its largest key.
func dataSize(object manifest.Object) (total int, largest string) {
	kind := object.Ref().GroupKind.String()
	if kind != "Secret" && kind != "ConfigMap" {
		return 0, ""
	}
	stored, most := values.Values(manifest.WithStringDataMerged(object.Unstructured).Object), 0
	for field, isBase64 := range map[string]bool{"data": kind == "Secret", "binaryData": true} {
		for key := range stored.MapAt(field) {
			text := stored.StringAt(field, key)
			size := len(text)
			if isBase64 {
				size = base64.RawStdEncoding.DecodedLen(size - strings.Count(text, "=") - strings.Count(text, "\n"))
			}
			if total += size; size > most {
				largest, most = key, size
			}
		}
	}
	return total, largest
}
