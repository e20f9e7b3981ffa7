package fakeapi

import (
	"encoding/json"
	"io"
	"net/http"
	"slices"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/utils/ptr"
)

// A Request is an HTTP request in the terms of the Kubernetes API.
type Request struct {
	// Verb and Resource are as a role gives them, such as "patch" and "deployments".
	Verb, Resource  string
	Namespace, Name string

	kind   servedKind
	labels labels.Selector
	body   []byte
	dryRun bool
	// version is the resource version that a delete demands, if any.
	version string
}

var writeVerbs = []string{"create", "update", "patch", "delete"}

// IsWrite reports whether the request would change an object, unless it is a dry run.
func (r Request) IsWrite() bool { return slices.Contains(writeVerbs, r.Verb) }

var verbsByMethod = map[string]string{
	http.MethodGet: "get", http.MethodPost: "create", http.MethodPut: "update", http.MethodPatch: "patch", http.MethodDelete: "delete",
}

func (s *Server) parse(r *http.Request) (parsed Request, err error) {
	query := r.URL.Query()
	parsed = Request{Verb: verbsByMethod[r.Method], dryRun: query.Has("dryRun")}
	found := slices.IndexFunc(s.kinds, func(kind servedKind) bool {
		rest, inGroup := strings.CutPrefix(r.URL.Path, kind.path()+"/")
		if parts := strings.SplitN(rest, "/", 3); len(parts) == 3 && parts[0] == "namespaces" && inGroup {
			parsed.Namespace, rest = parts[1], parts[2]
		}
		parsed.Resource, parsed.Name, _ = strings.Cut(rest, "/")
		return inGroup && parsed.Resource == kind.resource().Resource
	})
	if found < 0 {
		return parsed, apierrors.NewNotFound(schema.GroupResource{}, r.URL.Path)
	}
	parsed.kind = s.kinds[found]
	if parsed.body, err = io.ReadAll(r.Body); err != nil {
		return parsed, err
	}
	var options metav1.DeleteOptions
	if parsed.Verb == "delete" && json.Unmarshal(parsed.body, &options) == nil {
		parsed.dryRun = len(options.DryRun) > 0
		parsed.version = ptr.Deref(ptr.Deref(options.Preconditions, metav1.Preconditions{}).ResourceVersion, "")
	}
	if parsed.Verb == "get" && parsed.Name == "" {
		parsed.Verb = "list"
		if query.Has("watch") {
			parsed.Verb = "watch"
		}
		selector, err := fields.ParseSelector(query.Get("fieldSelector"))
		if err != nil {
			return parsed, err
		}
		parsed.Name, _ = selector.RequiresExactMatch("metadata.name")
	}
	parsed.labels, err = labels.Parse(query.Get("labelSelector"))
	return parsed, err
}

// selects reports whether a list or a watch includes the object. Of the field selectors, only the name is supported.
func (r Request) selects(object runtime.Object) bool {
	metadata, err := meta.Accessor(object)
	return err == nil && (r.Name == "" || r.Name == metadata.GetName()) && r.labels.Matches(labels.Set(metadata.GetLabels()))
}
