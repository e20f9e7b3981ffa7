// Package fakeapi is an in-memory Kubernetes API server for fast tests. It serves client-go's fake object tracker, so
// server-side apply works. It runs no controllers, sets no defaults and validates nothing. It opens no socket, so it
// also works under testing/synctest.
package fakeapi

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"sync"
	"testing"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/kubernetes/scheme"
	clienttesting "k8s.io/client-go/testing"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube"
)

// Options change how a Server answers.
type Options struct {
	// Version is the Kubernetes version that the server reports. It defaults to v1.34.3.
	Version string
	// ForbiddenVerbs lists the verbs, such as "watch", that the server refuses for every resource.
	ForbiddenVerbs []string
	// OnRead changes each object before it is sent to the client. It stands in for controllers and admission.
	OnRead func(runtime.Object)
	// OnRequest sees each request but those for discovery. If it returns an error, the server answers with that.
	OnRequest func(Request) error
	// CustomKinds are served beside the built-in ones.
	CustomKinds []CustomKind
}

// A Server holds the objects of one test.
type Server struct {
	// Client is connected to the server.
	Client *kube.Client

	options Options
	kinds   []servedKind

	// mutex guards the fields below, and makes checking an object's version and writing it one step.
	mutex   sync.Mutex
	served  []string
	version int
}

// Start returns a server with the objects, which must be of built-in kinds.
func Start(t *testing.T, options Options, objects ...runtime.Object) *Server {
	t.Helper()
	s := &Server{options: options, kinds: serveKinds(options.CustomKinds)}
	for _, object := range objects {
		// The built-in kinds come first, and share one store.
		if err := s.kinds[0].objects.Add(object); err != nil {
			t.Fatal(err)
		}
	}
	var err error
	if s.Client, err = kube.NewClient(&url.URL{Scheme: "http", Host: "127.0.0.1"}, inMemory(s.serve), time.Second); err != nil {
		t.Fatal(err)
	}
	return s
}

// Count returns how many requests with one of these verbs the server has received. Requests for Leases are not counted.
func (s *Server) Count(verbs ...string) int {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return len(slices.DeleteFunc(slices.Clone(s.served), func(verb string) bool { return !slices.Contains(verbs, verb) }))
}

// Writes returns how many requests have tried to change an object other than a Lease. Dry runs are not counted.
func (s *Server) Writes() int { return s.Count(writeVerbs...) }

func (s *Server) count(verb string) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.served = append(s.served, verb)
}

func (s *Server) serve(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", runtime.ContentTypeJSON)
	if document := s.discover(r.URL.Path); document != nil {
		_ = json.NewEncoder(w).Encode(document)
	} else if err := s.serveResource(w, r); err != nil {
		writeError(w, err)
	}
}

func (s *Server) serveResource(w http.ResponseWriter, r *http.Request) error {
	request, err := s.parse(r)
	if err != nil {
		return err
	}
	if request.Resource != "leases" && !request.dryRun {
		s.count(request.Verb)
	}
	if slices.Contains(s.options.ForbiddenVerbs, request.Verb) {
		return apierrors.NewForbidden(request.kind.resource().GroupResource(), request.Name, fmt.Errorf("the test cannot %s it", request.Verb))
	}
	if s.options.OnRequest != nil {
		if err := s.options.OnRequest(request); err != nil {
			return err
		}
	}
	if request.Verb == "watch" {
		return s.watch(w, r, request)
	}
	result, err := s.handle(r, request)
	if err == nil {
		_, _ = w.Write(s.encode(result))
	}
	return err
}

// handle carries out any request but a watch, and returns the object to answer with.
func (s *Server) handle(r *http.Request, request Request) (runtime.Object, error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	objects, resource := request.kind.objects, request.kind.resource()
	if request.dryRun {
		// A dry run works on a copy of the object.
		objects = request.kind.newStore()
		if live, err := request.kind.objects.Get(resource, request.Namespace, request.Name); err == nil {
			if err := objects.Add(live); err != nil {
				return nil, err
			}
		}
	}
	var action clienttesting.Action
	switch request.Verb {
	case "list":
		return s.list(request)
	case "get":
		return objects.Get(resource, request.Namespace, request.Name)
	case "delete":
		if err := checkLeaseVersion(request, request.version); err != nil {
			return nil, err
		}
		return &metav1.Status{Status: metav1.StatusSuccess}, objects.Delete(resource, request.Namespace, request.Name)
	case "patch":
		options := metav1.PatchOptions{FieldManager: r.URL.Query().Get("fieldManager"), Force: new(r.URL.Query().Has("force"))}
		action = clienttesting.NewPatchActionWithOptions(resource, request.Namespace, request.Name, types.PatchType(r.Header.Get("Content-Type")), request.body, options)
	default:
		object, err := runtime.Decode(scheme.Codecs.UniversalDeserializer(), request.body)
		if runtime.IsNotRegisteredError(err) {
			object, err = runtime.Decode(unstructured.UnstructuredJSONScheme, request.body)
		}
		if err != nil {
			return nil, err
		}
		if err := s.advanceLeaseVersion(request, object); err != nil {
			return nil, err
		}
		action = clienttesting.NewCreateAction(resource, request.Namespace, object)
		if request.Verb == "update" {
			action = clienttesting.NewUpdateAction(resource, request.Namespace, object)
		}
	}
	_, result, err := clienttesting.ObjectReaction(objects)(action)
	return result, err
}

func (s *Server) list(request Request) (runtime.Object, error) {
	list, err := request.kind.objects.List(request.kind.resource(), request.kind.GroupVersionKind, request.Namespace)
	if err != nil {
		return nil, err
	}
	items, err := meta.ExtractList(list)
	if err != nil {
		return nil, err
	}
	items = slices.DeleteFunc(items, func(item runtime.Object) bool { return !request.selects(item) })
	for _, item := range items {
		s.onRead(item)
	}
	list.GetObjectKind().SetGroupVersionKind(request.kind.GroupVersion().WithKind(request.kind.Kind + "List"))
	return list, meta.SetList(list, items)
}

// watch sends the changes that happen after it has started. It is counted under the verb "watching" from then on.
func (s *Server) watch(w http.ResponseWriter, r *http.Request, request Request) error {
	watcher, err := request.kind.objects.Watch(request.kind.resource(), request.Namespace)
	if err != nil {
		return err
	}
	defer watcher.Stop()
	s.count("watching")
	for {
		if http.NewResponseController(w).Flush() != nil {
			return nil
		}
		var event watch.Event
		select {
		case <-r.Context().Done():
			return nil
		case event = <-watcher.ResultChan():
		}
		if request.selects(event.Object) {
			_ = json.NewEncoder(w).Encode(metav1.WatchEvent{Type: string(event.Type), Object: runtime.RawExtension{Raw: s.encode(event.Object)}})
		}
	}
}

func (s *Server) onRead(object runtime.Object) {
	if s.options.OnRead != nil {
		s.options.OnRead(object)
	}
}

func (s *Server) encode(object runtime.Object) []byte {
	object = object.DeepCopyObject()
	s.onRead(object)
	kinds, _, err := scheme.Scheme.ObjectKinds(object)
	if err != nil {
		panic(err)
	}
	object.GetObjectKind().SetGroupVersionKind(kinds[0])
	encoded, err := json.Marshal(object)
	if err != nil {
		panic(err)
	}
	return encoded
}

func writeError(w http.ResponseWriter, err error) {
	failure, ok := errors.AsType[*apierrors.StatusError](err)
	if !ok {
		failure = apierrors.NewBadRequest(err.Error())
	}
	status := failure.Status()
	status.APIVersion, status.Kind = "v1", "Status"
	w.WriteHeader(int(status.Code))
	_ = json.NewEncoder(w).Encode(status)
}
