package transport

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
)

// sendTo makes one request through a retrying transport, which wrap may add to, to a server with that handler.
func sendTo(ctx context.Context, t *testing.T, method string, wrap func(http.RoundTripper) http.RoundTripper, handler http.HandlerFunc) {
	t.Helper()
	server := httptest.NewServer(handler)
	defer server.Close()
	address, _ := url.Parse(server.URL) // The test server's URL is valid.
	request, err := http.NewRequestWithContext(ctx, method, server.URL+"/apis/apps/v1/namespaces/a/deployments/hub", strings.NewReader(`{"spec":{"value":"hunter22"}}`))
	if err == nil {
		_, err = wrap(New(server.Client().Transport, address, time.Minute, func(context.Context) error { return nil })).RoundTrip(request)
	}
	if err != nil {
		t.Fatal(err)
	}
}

func TestServerWarningsAreCollectedWithoutContent(t *testing.T) {
	ctx, warnings := CollectWarnings(t.Context())
	for range 2 {
		sendTo(ctx, t, http.MethodPatch, func(next http.RoundTripper) http.RoundTripper { return next }, func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Add("Warning", `299 - "hunter22 is weak"`)
		})
	}
	if got := fmt.Sprint(warnings()); got != "[Deployment/hub: (the value of spec.value) is weak]" {
		t.Errorf("got the warnings %s", got)
	}
}

func TestDryRunThatAHealthyServerFailsIsTriedOnlyTwice(t *testing.T) {
	var tries atomic.Int32
	dryRun := &DryRun{}
	sendTo(t.Context(), t, http.MethodPatch, func(next http.RoundTripper) http.RoundTripper { dryRun.Next = next; return dryRun }, func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Query().Get("dryRun") == "All" {
			tries.Add(1)
			w.WriteHeader(http.StatusInternalServerError)
		}
	})
	if tries.Load() != 2 || !apierrors.IsInternalError(dryRun.Failure) {
		t.Errorf("it was tried %d times, and failed with: %v", tries.Load(), dryRun.Failure)
	}
}
