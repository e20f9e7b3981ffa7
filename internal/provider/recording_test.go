package provider_test

import (
	"cmp"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"helm.sh/helm/v3/pkg/releaseutil"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/discovery"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/restmapper"
	"sigs.k8s.io/yaml"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/diagnose"
)

const documentBreak = "\n---\n"

// ownFields are the managed fields that the provider, its scaler or Helm wrote, and not the control plane or the autoscaler.
func ownFields(object *unstructured.Unstructured) []metav1.ManagedFieldsEntry {
	return slices.DeleteFunc(object.GetManagedFields(), func(entry metav1.ManagedFieldsEntry) bool {
		return slices.ContainsFunc([]string{"kube-", "kwok", "karpenter"}, func(prefix string) bool { return strings.HasPrefix(entry.Manager, prefix) })
	})
}

// writtenObjects are the objects, of every kind, that the control plane did not make by itself.
func (s *fixture) writtenObjects() map[types.UID]*unstructured.Unstructured {
	groups, err := s.Client.Discovery().ServerPreferredResources()
	must(s.t, err)
	resources, err := discovery.GroupVersionResources(discovery.FilteredBy(discovery.SupportsAllVerbs{Verbs: []string{"watch"}}, groups))
	must(s.t, err)
	objects := map[types.UID]*unstructured.Unstructured{}
	for resource := range resources {
		list, err := dynamic.NewForConfigOrDie(s.Config).Resource(resource).List(s.t.Context(), metav1.ListOptions{})
		must(s.t, err)
		for _, object := range list.Items {
			if len(ownFields(&object)) > 0 {
				objects[object.GetUID()] = &object
			}
		}
	}
	return objects
}

// dump returns the objects that are new since before, in an order in which they can be created.
func (s *fixture) dump(before map[types.UID]*unstructured.Unstructured) string {
	objects := s.writtenObjects()
	// The scaler's Lease only names the process that leads at this moment.
	maps.DeleteFunc(objects, func(uid types.UID, object *unstructured.Unstructured) bool {
		return before[uid] != nil || object.GetKind() == "Lease"
	})
	order := slices.Concat(releaseutil.InstallOrder, releaseutil.KindSortOrder{"PodTemplate", "CapacityBuffer"})
	var documents []string
	for _, object := range slices.SortedFunc(maps.Values(objects), func(a, b *unstructured.Unstructured) int {
		return cmp.Or(
			cmp.Compare(len(a.GetOwnerReferences()), len(b.GetOwnerReferences())),
			cmp.Compare(slices.Index(order, a.GetKind()), slices.Index(order, b.GetKind())),
			cmp.Compare(a.GetNamespace(), b.GetNamespace()), cmp.Compare(a.GetName(), b.GetName()))
	}) {
		dropWhatTheClusterChose(object)
		text, err := yaml.Marshal(object)
		must(s.t, err)
		documents = append(documents, strings.TrimSuffix(string(text), "\n"))
	}
	return strings.Join(documents, documentBreak) + "\n"
}

// dropWhatTheClusterChose removes the fields that the cluster assigned. It keeps the UID, by which other objects refer to
// this one.
func dropWhatTheClusterChose(object *unstructured.Unstructured) {
	object.SetManagedFields(ownFields(object))
	for _, path := range []string{"status", "metadata.resourceVersion", "metadata.generation", "metadata.creationTimestamp", "spec.volumeName"} {
		unstructured.RemoveNestedField(object.Object, strings.Split(path, ".")...)
	}
	if annotations := object.GetAnnotations(); object.GetKind() == "PersistentVolumeClaim" {
		maps.DeleteFunc(annotations, func(key, _ string) bool { return strings.HasPrefix(key, "pv.") || strings.HasPrefix(key, "volume.") })
		object.SetAnnotations(annotations)
	}
	ports, _, _ := unstructured.NestedFieldNoCopy(object.Object, "spec", "ports")
	if ports, ok := ports.([]any); ok {
		for _, port := range ports {
			delete(port.(map[string]any), "nodePort")
		}
	}
}

// load creates what dump returned, with the same owners and field managers, and waits until its pods exist.
func (s *fixture) load(objects string) {
	groups, err := restmapper.GetAPIGroupResources(s.Client.Discovery())
	must(s.t, err)
	mapper, client := restmapper.NewDiscoveryRESTMapper(groups), dynamic.NewForConfigOrDie(s.Config)
	var oldAndNewUIDs []string
	// A recording lists a zone's PodTemplate before the CapacityBuffer that owns it. Created in that order, the PodTemplate
	// would name an owner that never exists, and the garbage collector would delete it.
	var others, templates []string
	for document := range strings.SplitSeq(objects, documentBreak) {
		if strings.Contains(document, "\nkind: PodTemplate\n") {
			templates = append(templates, document)
		} else {
			others = append(others, document)
		}
	}
	for _, document := range append(others, templates...) {
		object := &unstructured.Unstructured{}
		must(s.t, yaml.Unmarshal([]byte(strings.NewReplacer(oldAndNewUIDs...).Replace(document+"\n")), object))
		kind, oldUID := object.GroupVersionKind(), object.GetUID()
		mapping, err := mapper.RESTMapping(kind.GroupKind(), kind.Version)
		must(s.t, err)
		endpoint := client.Resource(mapping.Resource).Namespace(object.GetNamespace())
		object.SetUID("")
		made, err := endpoint.Create(s.t.Context(), object, metav1.CreateOptions{})
		must(s.t, err)
		oldAndNewUIDs = append(oldAndNewUIDs, string(oldUID), string(made.GetUID()))
		// A create gives every field to its own manager.
		managers, err := json.Marshal(object.GetManagedFields())
		must(s.t, err)
		_, err = endpoint.Patch(s.t.Context(), made.GetName(), types.MergePatchType, fmt.Appendf(nil, `{"metadata":{"managedFields":%s}}`, managers), metav1.PatchOptions{})
		must(s.t, err)
	}
	eventually(s.t, "every Deployment has its pods", func() bool {
		list, err := s.Client.AppsV1().Deployments(metav1.NamespaceAll).List(s.t.Context(), metav1.ListOptions{})
		return err == nil && !slices.ContainsFunc(list.Items, func(one appsv1.Deployment) bool {
			return one.Status.Replicas < *one.Spec.Replicas || diagnose.Refused(&one)
		})
	})
}

// setRecordedCluster makes the state say that its resources were created in a cluster with this ID.
func (f *folder) setRecordedCluster(id string) {
	t := f.fixture.t
	t.Helper()
	state := f.read("terraform.tfstate")
	for _, match := range regexp.MustCompile(`"private": *"([^"]+)"`).FindAllStringSubmatch(state, -1) {
		decoded, err := base64.StdEncoding.DecodeString(match[1])
		must(t, err)
		var private map[string][]byte
		must(t, json.Unmarshal(decoded, &private))
		private["cluster"] = fmt.Appendf(nil, `{"id":%q}`, id)
		decoded, err = json.Marshal(private)
		must(t, err)
		state = strings.Replace(state, match[1], base64.StdEncoding.EncodeToString(decoded), 1)
	}
	writeFiles(t, f.Dir, map[string]string{"terraform.tfstate": state})
}

// movedToLastWeek shifts a recording's schedule by whole weeks, as if it had been applied one to two weeks ago.
// As recorded, it would near its end within a year, and a plan would rightly extend it.
func movedToLastWeek(t *testing.T, state, objects string) (movedState, movedObjects string) {
	const week = int64(7 * 24 * time.Hour / time.Second)
	var clock corev1.ConfigMap
	for document := range strings.SplitSeq(objects, documentBreak) {
		if strings.Contains(document, "\n  clock.sh: ") {
			must(t, yaml.Unmarshal([]byte(document+"\n"), &clock))
		}
	}
	script, table := clock.Data["clock.sh"], clock.Data["table"]
	var applied int64
	_, err := fmt.Sscan(table, &applied)
	must(t, err)
	shift := ((time.Now().Unix()-applied)/week - 1) * week

	validUntil := regexp.MustCompile(`"schedule_valid_until": "(.+)"`).FindStringSubmatch(state)[1]
	until, err := time.Parse(time.RFC3339, validUntil)
	must(t, err)
	var oldAndNew []string
	for line := range strings.Lines(table + strconv.FormatInt(until.Unix(), 10)) {
		var instant int64
		_, err := fmt.Sscan(line, &instant)
		must(t, err)
		oldAndNew = append(oldAndNew, strconv.FormatInt(instant, 10), strconv.FormatInt(instant+shift, 10))
	}
	instants := strings.NewReplacer(oldAndNew...)
	checksum := func(table string) string { return fmt.Sprintf("%x", sha256.Sum256([]byte(script+table))) }
	return strings.ReplaceAll(state, validUntil, time.Unix(until.Unix()+shift, 0).UTC().Format(time.RFC3339)),
		strings.ReplaceAll(instants.Replace(objects), checksum(table), checksum(instants.Replace(table)))
}
