package controller

import (
	"context"
	"crypto/rand"
	"os"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	coordinationv1 "k8s.io/client-go/kubernetes/typed/coordination/v1"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/leaderelection"
	"k8s.io/client-go/tools/leaderelection/resourcelock"

	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/scaler/contract"
)

const (
	renewDeadline = contract.LeaseDuration * 2 / 3
	retryPeriod   = 2 * time.Second
)

// newElector returns an elector that calls lead whenever this pod wins the Lease, with a context that ends when it loses
// it. Its Run then returns, and can be called again.
//
// The manager's own election ends the program when the Lease is lost, so every outage of the API server would restart the
// pod, with a growing delay. It also leaves a standby's watches of users unstarted, which would slow a handover.
func newElector(config *rest.Config, options Options, lead func(leadership context.Context)) (*leaderelection.LeaderElector, error) {
	config = rest.CopyConfig(config)
	// One request that hangs must leave time for another before the deadline.
	config.Timeout = renewDeadline / 2
	leases, err := coordinationv1.NewForConfig(config)
	if err != nil {
		return nil, err
	}
	host, err := os.Hostname()
	if err != nil {
		return nil, err
	}
	return leaderelection.NewLeaderElector(leaderelection.LeaderElectionConfig{
		Lock: &resourcelock.LeaseLock{
			LeaseMeta:  metav1.ObjectMeta{Namespace: options.Namespace, Name: contract.LeaseName(options.Name)},
			Client:     leases,
			LockConfig: resourcelock.ResourceLockConfig{Identity: host + "_" + rand.Text()},
		},
		LeaseDuration: contract.LeaseDuration, RenewDeadline: renewDeadline, RetryPeriod: retryPeriod, ReleaseOnCancel: true,
		Callbacks: leaderelection.LeaderCallbacks{OnStartedLeading: lead, OnStoppedLeading: func() {}},
	})
}
