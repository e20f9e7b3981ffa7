package kube

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/hashicorp/terraform-plugin-log/tflog"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/metadata"
)

// generationKinds get a new generation whenever their spec changes, and their status changes often.
var generationKinds = []string{"Deployment.apps", "StatefulSet.apps", "DaemonSet.apps", "PodDisruptionBudget.policy", "Ingress.networking.k8s.io"}

// VersionOf returns a text that changes whenever the object is edited, or deleted and created again. It needs only the
// object's metadata. For generationKinds it stays the same when only the status changes.
func VersionOf(kind schema.GroupKind, object metav1.Object) string {
	version := metav1.ObjectMeta{UID: object.GetUID(), ResourceVersion: object.GetResourceVersion()}
	if slices.Contains(generationKinds, kind.String()) {
		// The generation does not count changes of the metadata.
		version = metav1.ObjectMeta{
			UID: object.GetUID(), Generation: object.GetGeneration(), Labels: object.GetLabels(), Annotations: object.GetAnnotations(),
			Finalizers: object.GetFinalizers(), OwnerReferences: object.GetOwnerReferences(),
		}
	}
	text, _ := json.Marshal(version) // None of its types can fail to marshal.
	return string(text)
}

const (
	// A page of pageSize objects costs about as much as missesPerPage gets, so the next one is read only after that many.
	// A run with one hub then lists nothing outside its namespace,
	// and a run with a few in a very large cluster reads only the first pages.
	pageSize      = 500
	missesPerPage = 10
	// pageTimeout keeps a slow list from holding up the hubs that wait for it.
	pageTimeout = 5 * time.Second
)

// A listing has the versions of the objects of one kind, as far as its pages have been read.
type listing struct {
	mutex    sync.Mutex
	versions map[types.NamespacedName]string
	misses   int
	nextPage string
	ended    bool
}

// ListedVersion returns the VersionOf an object of a Helm release, from a list of its kind that the client reads only once.
// It returns an empty text if it cannot tell, as when the credentials may not list the kind or the client has begun to write.
// The caller must then get the object.
func (c *Client) ListedVersion(ctx context.Context, ref Ref) string {
	if c.listingsOff.Load() {
		return ""
	}
	scope, perPage := Ref{GroupKind: ref.GroupKind}, missesPerPage
	if ref.GroupKind == (schema.GroupKind{Kind: "Secret"}) {
		// To list Secrets in all namespaces, the server may have to load every record of every Helm release.
		scope.Namespace, perPage = ref.Namespace, 1
	}
	entry, _ := c.listings.LoadOrStore(scope, &listing{versions: map[types.NamespacedName]string{}})
	list, name := entry.(*listing), types.NamespacedName{Namespace: ref.Namespace, Name: ref.Name}
	list.mutex.Lock()
	defer list.mutex.Unlock()
	if list.versions[name] != "" || list.ended {
		return list.versions[name]
	}
	if list.misses++; list.misses%perPage == 0 {
		if err := c.readPage(ctx, scope, list); err != nil {
			tflog.Debug(ctx, fmt.Sprintf("Each %s is read by itself, because they cannot be listed: %v", ref.Kind, err))
			list.ended = true
			if !apierrors.IsForbidden(err) {
				c.listingsOff.Store(true) // Otherwise the run could wait for the timeout of every kind in turn.
			}
		}
	}
	return list.versions[name]
}

func (c *Client) readPage(ctx context.Context, scope Ref, list *listing) error {
	ctx, cancel := context.WithTimeout(ctx, pageTimeout)
	defer cancel()
	mapping, err := c.Mapping(ctx, scope.WithVersion(""))
	if err != nil {
		return err
	}
	headers, err := metadata.NewForConfig(c.ConfigFor(ctx))
	if err != nil {
		return err
	}
	options := metav1.ListOptions{LabelSelector: ManagedByLabel + "=Helm", Limit: pageSize, Continue: list.nextPage}
	page, err := headers.Resource(mapping.Resource).Namespace(scope.Namespace).List(ctx, options)
	if err != nil {
		return err
	}
	for _, item := range page.Items {
		list.versions[types.NamespacedName{Namespace: item.Namespace, Name: item.Name}] = VersionOf(scope.GroupKind, &item)
	}
	list.nextPage, list.ended = page.Continue, page.Continue == ""
	return nil
}
