package controller

import (
	"context"
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/go-logr/logr"
	"k8s.io/client-go/rest"
	"k8s.io/klog/v2"
	"sigs.k8s.io/controller-runtime/pkg/log"
)

func init() {
	log.SetLogger(logr.Discard())
	klog.SetLogger(logr.Discard())
}

func TestAStartDuringAnOutageKeepsTryingUntilItIsStopped(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	lists := make(chan struct{}, 100)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/api/v1/nodes" && !r.URL.Query().Has("watch") {
			lists <- struct{}{}
		}
		w.WriteHeader(http.StatusServiceUnavailable)
	}))
	defer server.Close()
	ended := make(chan error)
	go func() {
		ended <- Run(ctx, &rest.Config{Host: server.URL}, Options{Name: "scaler", Namespace: "headroom", MetricsAddress: "0", ProbeAddress: "0"})
	}()
	for range 2 {
		select {
		case <-lists:
		case err := <-ended:
			t.Fatalf("it gave up with %v", err)
		}
	}
	stop()
	if err := <-ended; err != nil {
		t.Error(err)
	}
}
