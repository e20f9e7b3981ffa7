package diagnose

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/yaml"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube"
)

// A fixedCluster serves a fixed set of objects on loopback, for a snapshot to be read from. It has Karpenter's API if one of them is a NodePool.
type fixedCluster struct {
	objects []*unstructured.Unstructured
	// forbidden is a resource, such as "nodes", that may not be read.
	forbidden string

	mutex    sync.Mutex
	requests []string
}

var discoveryDocuments = map[string]string{
	"/version": `{"gitVersion": "v1.26.5"}`,
	"/api":     `{"versions": ["v1"]}`,
	"/apis": `{"groups": [{"name": "apps", "versions": [{"groupVersion": "apps/v1", "version": "v1"}]},
		{"name": "batch", "versions": [{"groupVersion": "batch/v1", "version": "v1"}]},
		{"name": "autoscaling.x-k8s.io", "versions": [{"groupVersion": "autoscaling.x-k8s.io/v1beta1", "version": "v1beta1"}]}]}`,
	"/apis/autoscaling.x-k8s.io/v1beta1": `{"groupVersion": "autoscaling.x-k8s.io/v1beta1", "resources": [{"name": "capacitybuffers", "kind": "CapacityBuffer", "namespaced": true}]}`,
	"/apis/karpenter.sh/v1":              `{"groupVersion": "karpenter.sh/v1", "resources": [{"name": "nodepools", "kind": "NodePool"}]}`,
	"/api/v1":                            `{"groupVersion": "v1", "resources": [{"name": "services", "kind": "Service", "namespaced": true}]}`,
	"/apis/apps/v1": `{"groupVersion": "apps/v1", "resources": [{"name": "deployments", "kind": "Deployment", "namespaced": true},
		{"name": "statefulsets", "kind": "StatefulSet", "namespaced": true}, {"name": "daemonsets", "kind": "DaemonSet", "namespaced": true}]}`,
	"/apis/batch/v1": `{"groupVersion": "batch/v1", "resources": [{"name": "jobs", "kind": "Job", "namespaced": true}]}`,
}

// serveCluster serves the objects, which are given as YAML.
func serveCluster(t *testing.T, forbidden string, objects ...string) (*fixedCluster, *kube.Client) {
	t.Helper()
	cluster := &fixedCluster{forbidden: forbidden}
	for _, text := range objects {
		object := &unstructured.Unstructured{}
		if err := yaml.Unmarshal([]byte(strings.ReplaceAll(text, "\t", " ")), &object.Object); err != nil {
			t.Fatalf("%v in %s", err, text)
		}
		cluster.objects = append(cluster.objects, object)
	}
	server := httptest.NewServer(cluster)
	t.Cleanup(server.Close)
	client, err := kube.Connect(kube.Settings{Host: server.URL}, time.Minute, "test")
	if err != nil {
		t.Fatal(err)
	}
	return cluster, client
}

func (c *fixedCluster) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", "application/json")
	if document, ok := discoveryDocuments[r.URL.Path]; ok {
		if slices.ContainsFunc(c.objects, func(object *unstructured.Unstructured) bool { return object.GetKind() == "NodePool" }) {
			document = strings.Replace(document, `"groups": [`, `"groups": [{"name": "karpenter.sh", "versions": [{"groupVersion": "karpenter.sh/v1", "version": "v1"}]}, `, 1)
		}
		_, _ = fmt.Fprint(w, document)
		return
	}
	c.mutex.Lock()
	c.requests = append(c.requests, r.URL.String())
	c.mutex.Unlock()

	_, path, _ := strings.Cut(strings.Replace(r.URL.Path, "/v1beta1/", "/v1/", 1), "/v1/")
	var namespace string
	if parts := strings.SplitN(path, "/", 3); len(parts) == 3 {
		namespace, path = parts[1], parts[2]
	}
	resource, name, _ := strings.Cut(path, "/")
	selector, err := labels.Parse(r.URL.Query().Get("labelSelector"))
	matching := slices.DeleteFunc(slices.Clone(c.objects), func(object *unstructured.Unstructured) bool {
		plural, _ := meta.UnsafeGuessKindToResource(object.GroupVersionKind())
		return err != nil || plural.Resource != resource || namespace != "" && object.GetNamespace() != namespace ||
			name != "" && object.GetName() != name || !selector.Matches(labels.Set(object.GetLabels()))
	})
	fail := func(failure *apierrors.StatusError) {
		failure.ErrStatus.TypeMeta = metav1.TypeMeta{APIVersion: "v1", Kind: "Status"}
		w.WriteHeader(int(failure.ErrStatus.Code))
		_ = json.NewEncoder(w).Encode(failure.ErrStatus)
	}
	switch {
	case resource == c.forbidden:
		fail(apierrors.NewForbidden(schema.GroupResource{Resource: resource}, name, errors.New("no role allows it")))
	case name != "" && len(matching) == 0:
		fail(apierrors.NewNotFound(schema.GroupResource{Resource: resource}, name))
	case name != "":
		_ = json.NewEncoder(w).Encode(matching[0])
	case resource == "secrets":
		_ = json.NewEncoder(w).Encode(map[string]any{"apiVersion": "meta.k8s.io/v1", "kind": "PartialObjectMetadataList", "items": matching})
	case resource == "capacitybuffers":
		_ = json.NewEncoder(w).Encode(map[string]any{"apiVersion": "autoscaling.x-k8s.io/v1beta1", "kind": "CapacityBufferList", "items": matching})
	default:
		_ = json.NewEncoder(w).Encode(map[string]any{"items": matching})
	}
}

// now is the time of every diagnosis in these tests.
var now = time.Date(2027, 1, 18, 13, 0, 0, 0, time.UTC)

func ago(age time.Duration) string { return fmt.Sprintf("%q", now.Add(-age).Format(time.RFC3339)) }

// node is in zone a, and has 8 CPUs and 32 GiB.
func node(name, spec string) string {
	return fmt.Sprintf(`{apiVersion: v1, kind: Node, metadata: {name: %s, labels: {topology.kubernetes.io/zone: a}}, spec: {%s},
		status: {allocatable: {cpu: 8, memory: 32Gi, pods: 110}}}`, name, spec)
}

const (
	userLabels        = "component: singleuser-server"
	placeholderLabels = "app.kubernetes.io/managed-by: " + kube.Manager + ", app.kubernetes.io/component: pool"
	zoneLabels        = placeholderLabels + "-zone"
	pullerLabels      = placeholderLabels + "-puller"
)

// A pod describes a pod for a test. With no node, it is unschedulable.
type pod struct {
	name, namespace, labels, node, cpu, image, claim string
	// owner is the controller, as "Kind/name".
	owner string
	// metadata, container and spec are further fields, and status replaces the default.
	metadata, container, spec, status string
	schedulerMessage                  string
	age                               time.Duration
}

func (p pod) yaml() string {
	orDefault := func(value *string, fallback string) {
		if *value == "" {
			*value = fallback
		}
	}
	if p.age == 0 {
		p.age = time.Hour
	}
	orDefault(&p.namespace, "hub")
	orDefault(&p.cpu, "1")
	orDefault(&p.image, "notebook")
	orDefault(&p.schedulerMessage, "0/1 nodes are available")
	if p.node == "" {
		orDefault(&p.status, fmt.Sprintf("phase: Pending, conditions: [{type: PodScheduled, status: 'False', reason: Unschedulable, message: %q, lastTransitionTime: %s}]", p.schedulerMessage, ago(p.age)))
	}
	orDefault(&p.status, "phase: Running, conditions: [{type: Ready, status: 'True'}]")
	var owners, volumes string
	if kind, name, _ := strings.Cut(p.owner, "/"); kind == "Deployment" {
		owners, p.labels = fmt.Sprintf("ownerReferences: [{kind: ReplicaSet, name: %s-abc, controller: true}], ", name), "pod-template-hash: abc, "+p.labels
	} else if kind != "" {
		owners, p.labels = fmt.Sprintf("ownerReferences: [{kind: %s, name: %s, controller: true}], ", kind, name), "controller-revision-hash: abc, "+p.labels
	}
	if p.claim != "" {
		volumes = fmt.Sprintf("volumes: [{name: home, persistentVolumeClaim: {claimName: %s}}], ", p.claim)
	}
	return fmt.Sprintf(`{apiVersion: v1, kind: Pod, metadata: {name: %s, uid: %[1]s, namespace: %s, creationTimestamp: %s, labels: {%s}, %s},
		spec: {nodeName: %q, containers: [{name: main, image: %q, resources: {requests: {cpu: %s}}, %s}], %s}, status: {%s}}`,
		p.name, p.namespace, ago(p.age), p.labels, owners+p.metadata, p.node, p.image, p.cpu, p.container, volumes+p.spec, p.status)
}

// users returns the pods of five users who are alike. Each has a claim of its own, if the template names one.
func users(template pod) (pods []string) {
	for i := range 5 {
		one := template
		if one.name, one.labels = fmt.Sprint("user-", i), userLabels; template.claim != "" {
			one.claim = fmt.Sprint(template.claim, "-", i)
		}
		pods = append(pods, one.yaml())
	}
	return pods
}

// claims returns the claims of the five users.
func claims(age time.Duration, spec, status string) (objects []string) {
	for i := range 5 {
		objects = append(objects, fmt.Sprintf("{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: claim-%d, namespace: hub, creationTimestamp: %s}, spec: {%s}, status: {%s}}",
			i, ago(age), spec, status))
	}
	return objects
}

func event(about, reason, message string) string {
	return fmt.Sprintf("{apiVersion: v1, kind: Event, metadata: {name: %s-%s, namespace: hub}, involvedObject: {uid: %[1]s}, reason: %[2]s, type: Warning, message: %q}", about, reason, message)
}

// deployment has pods of one CPU. If refusal is not empty, they are refused.
func deployment(name, podLabels, metadata, refusal string) string {
	var conditions string
	if refusal != "" {
		conditions = fmt.Sprintf("{type: ReplicaFailure, status: 'True', message: %q}", refusal)
	}
	return fmt.Sprintf(`{apiVersion: apps/v1, kind: Deployment, metadata: {name: %s, namespace: hub, %s}, status: {conditions: [%s]},
		spec: {selector: {matchLabels: {%s}}, template: {metadata: {labels: {%[4]s}}, spec: {containers: [{name: main, resources: {requests: {cpu: 1}}}]}}}}`,
		name, metadata, conditions, podLabels)
}

// saysOnce checks that the text has each phrase exactly once.
func saysOnce(t *testing.T, text string, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if count := strings.Count(text, phrase); count != 1 {
			t.Errorf("%q occurs %d times in:\n%s", phrase, count, text)
		}
	}
}
