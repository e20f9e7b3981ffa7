package lease

import (
	"context"
	"fmt"
	"sync"
	"time"

	"github.com/hashicorp/terraform-plugin-log/tflog"
	coordinationv1 "k8s.io/api/coordination/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube/delay"
)

// ClearIfDead starts to delete the Lease if its holder has died, and returns a function that waits for that.
// A run killed after its last write leaves nothing to redo, so no later run would ever take its Lease over.
// A Locker checks each Lease once. A failure is only logged, because a dead Lease merely makes the next run wait for it to expire.
func (k *Locker) ClearIfDead(ctx context.Context, spec Spec) (wait func()) {
	var clearing sync.WaitGroup
	if _, checked := k.inspected.LoadOrStore(spec.String(), true); !checked {
		clearing.Go(func() {
			err := deleteIfDead(withLeases(ctx, nil), spec)
			if err != nil && !apierrors.IsNotFound(err) && !apierrors.IsConflict(err) {
				tflog.Debug(ctx, fmt.Sprintf("Lease %s is left as it is: %v", spec, err))
			}
		})
	}
	return clearing.Wait
}

func deleteIfDead(ctx context.Context, spec Spec) error {
	leases, name := spec.leases(), spec.Name
	var seen observedLease
	for mayDelete := false; !seen.expired(); {
		earlier, asked := seen.record, time.Now()
		current, err := leases.Get(ctx, name, metav1.GetOptions{})
		if err != nil || !labels.SelectorFromSet(spec.Labels).Matches(labels.Set(current.Labels)) || earlier != nil && earlier.ResourceVersion != current.ResourceVersion {
			return err
		}
		seen.observe(current, asked)
		if !mayDelete && seen.unchangedFor() > renewEvery+time.Second {
			// Credentials that only read would wait for the expiry at every plan, and then be unable to delete the Lease.
			if err := leases.Delete(ctx, name, metav1.DeleteOptions{DryRun: []string{metav1.DryRunAll}}); err != nil {
				return err
			}
			mayDelete = true
			tflog.Info(ctx, fmt.Sprintf("Waiting for Lease %s to expire, as %s no longer renews it", spec, holderOf(current)))
		}
		if err := delay.Sleep(ctx, seen.pause()); err != nil {
			return err
		}
	}
	return leases.Delete(ctx, name, *metav1.NewRVDeletionPrecondition(seen.record.ResourceVersion))
}

// An observedLease measures on our own clock how long a Lease has stayed unchanged, so clock skew cannot matter.
type observedLease struct {
	record          *coordinationv1.Lease
	since, lastSeen time.Time
}

func (s *observedLease) observe(current *coordinationv1.Lease, asked time.Time) {
	s.lastSeen = time.Now()
	// A slow answer means an outage, in which the holder could not renew either.
	if s.record == nil || s.record.ResourceVersion != current.ResourceVersion || s.lastSeen.Sub(asked) > renewEvery {
		s.since = s.lastSeen
	}
	s.record = current
}

func (s *observedLease) unchangedFor() time.Duration { return s.lastSeen.Sub(s.since) }

func (s *observedLease) expired() bool { return s.unchangedFor() > leaseDuration }

// pause returns the time until the next read. It is short while the Lease keeps changing, and grows while it does not.
func (s *observedLease) pause() time.Duration {
	return max(pollEvery, min(s.unchangedFor()/8, leaseDuration-s.unchangedFor()))
}
