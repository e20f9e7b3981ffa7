package clusterscope_test

import (
	"strings"
	"sync"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/yaml"

	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/fakeapi"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/clusterscope"
)

// customKinds are all in the core group here, since the code under test goes by a kind's name. They have no schema, so
// that the tests can use short fields of their own.
var customKinds = []string{"PersistentVolume", "ClusterRole", "ClusterRoleBinding", "StorageClass", "Definition"}

// A writeLog has the verb and the resource of each write, except writes to the lock itself. It marks any write that was
// made without the lock.
type writeLog struct {
	mutex  sync.Mutex
	locked bool
	writes []string
}

func newScope(t *testing.T) (*clusterscope.Scope, *writeLog) {
	log := &writeLog{}
	options := fakeapi.Options{OnRequest: log.record}
	for _, kind := range customKinds {
		options.CustomKinds = append(options.CustomKinds, fakeapi.CustomKind{GroupVersionKind: schema.GroupVersionKind{Version: "v1", Kind: kind}})
	}
	return &clusterscope.Scope{Client: fakeapi.Start(t, options).Client, LockNamespace: "locks"}, log
}

func (s *writeLog) record(request fakeapi.Request) error {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	switch write := request.Verb + " " + request.Resource; {
	case !request.IsWrite():
	case request.Resource == "leases":
		s.locked = request.Verb != "delete"
	case s.locked:
		s.writes = append(s.writes, write)
	default:
		s.writes = append(s.writes, write+" without the lock")
	}
	return nil
}

// takeWrites returns the writes since it was last called.
func (s *writeLog) takeWrites() string {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	writes := strings.Join(s.writes, ", ")
	s.writes = nil
	return writes
}

// objects parses the fields of objects in YAML's flow style. Each is named "x".
func objects(t *testing.T, texts ...string) (parsed []*unstructured.Unstructured) {
	for _, text := range texts {
		asJSON, err := yaml.YAMLToJSON([]byte("{apiVersion: v1, " + text + "}"))
		must(t, err)
		object := &unstructured.Unstructured{}
		must(t, object.UnmarshalJSON(asJSON))
		object.SetName("x")
		parsed = append(parsed, object)
	}
	return parsed
}
