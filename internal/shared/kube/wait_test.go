package kube_test

import (
	"context"
	"testing"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/wait"

	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/fakeapi"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube"
)

func TestWaitSeesADeleteByWatchingOrElseByPolling(t *testing.T) {
	// The object is deleted once the server has received a request with this verb.
	for verb, forbidden := range map[string][]string{"watching": nil, "get": {"watch"}} {
		existing := watchedDeployment()
		server := fakeapi.Start(t, fakeapi.Options{ForbiddenVerbs: forbidden}, existing)
		ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
		defer cancel()
		result := make(chan error, 1)
		go func() { result <- server.Client.UntilOrPoll(ctx, watched, kube.Gone) }()
		if err := wait.PollUntilContextCancel(ctx, time.Millisecond, true, func(context.Context) (bool, error) { return server.Count(verb) > 0, nil }); err != nil {
			t.Fatalf("the wait never got to %s", verb)
		}
		if err := server.Client.Delete(ctx, kube.Manifest(existing)); err != nil {
			t.Fatal(err)
		}
		if err := <-result; err != nil {
			t.Errorf("with %v forbidden: %v", forbidden, err)
		}
	}
}

func TestUntilReportsAMissingPermissionAndSkipsAReadThatTheCallerMade(t *testing.T) {
	existing := watchedDeployment()
	server := fakeapi.Start(t, fakeapi.Options{ForbiddenVerbs: []string{"watch"}}, existing)
	exists := func(live *unstructured.Unstructured) (bool, error) { return live != nil, nil }
	if err := server.Client.UntilFrom(t.Context(), watched, kube.Manifest(existing), exists); err != nil || server.Count("list") > 0 {
		t.Errorf("from a seen object: %v after %d lists", err, server.Count("list"))
	}
	if err := server.Client.Until(t.Context(), watched, kube.Gone); !apierrors.IsForbidden(err) {
		t.Errorf("without permission to watch: %v", err)
	}
}

var watched = kube.Ref{GroupKind: kube.DeploymentKind, Namespace: "hubs", Name: "spare"}

func watchedDeployment() *appsv1.Deployment {
	return &appsv1.Deployment{ObjectMeta: metav1.ObjectMeta{Namespace: watched.Namespace, Name: watched.Name}}
}
