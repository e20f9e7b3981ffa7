package kube

import (
	"context"
	"fmt"
	"sync"
	"time"

	"github.com/hashicorp/terraform-plugin-log/tflog"
	coordinationv1 "k8s.io/api/coordination/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// ClearDeadLease starts to delete the Lease if its holder has died, and returns a function that waits for that.
// A run killed after its last write leaves nothing to redo, so no later run would ever take its Lease over.
// A client looks at each Lease once, and a failure is only logged: a dead Lease costs its next taker a wait, no more.
func (c *Client) ClearDeadLease(ctx context.Context, namespace, name string) (wait func()) {
	var clearing sync.WaitGroup
	if _, looked := c.inspected.LoadOrStore(namespace+"/"+name, true); !looked {
		clearing.Go(func() {
			err := c.deleteIfDead(withLeases(ctx, nil), namespace, name)
			if err != nil && !apierrors.IsNotFound(err) && !apierrors.IsConflict(err) {
				tflog.Debug(ctx, fmt.Sprintf("Lease %s/%s is left as it is: %v", namespace, name, err))
			}
		})
	}
	return clearing.Wait
}

func (c *Client) deleteIfDead(ctx context.Context, namespace, name string) error {
	leases := c.CoordinationV1().Leases(namespace)
	var seen sighting
	for mayDelete := false; !seen.expired(); {
		earlier, asked := seen.record, time.Now()
		current, err := leases.Get(ctx, name, metav1.GetOptions{})
		if err != nil || current.Labels[ManagedByLabel] != Manager || earlier != nil && earlier.ResourceVersion != current.ResourceVersion {
			return err
		}
		seen.note(current, asked)
		if !mayDelete && seen.unchangedFor() > renewEvery+time.Second {
			// Credentials that only read would sit out the expiry at every plan, to no end.
			if err := leases.Delete(ctx, name, metav1.DeleteOptions{DryRun: []string{metav1.DryRunAll}}); err != nil {
				return err
			}
			mayDelete = true
			tflog.Info(ctx, fmt.Sprintf("Waiting for Lease %s/%s to expire, as %s no longer renews it", namespace, name, holderOf(current)))
		}
		if err := Sleep(ctx, seen.pause()); err != nil {
			return err
		}
	}
	return leases.Delete(ctx, name, *metav1.NewRVDeletionPrecondition(seen.record.ResourceVersion))
}

// A sighting times a holder on our own clock, by how long its record stays unchanged, so clock skew cannot matter.
type sighting struct {
	record          *coordinationv1.Lease
	since, lastSeen time.Time
}

func (s *sighting) note(current *coordinationv1.Lease, asked time.Time) {
	s.lastSeen = time.Now()
	// A slow answer means an outage, in which the holder could not renew either.
	if s.record == nil || s.record.ResourceVersion != current.ResourceVersion || s.lastSeen.Sub(asked) > renewEvery {
		s.since = s.lastSeen
	}
	s.record = current
}

func (s *sighting) unchangedFor() time.Duration { return s.lastSeen.Sub(s.since) }

func (s *sighting) expired() bool { return s.unchangedFor() > leaseDuration }

// pause is short while the Lease changes hands, and grows while it does not.
func (s *sighting) pause() time.Duration {
	return max(pollEvery, min(s.unchangedFor()/8, leaseDuration-s.unchangedFor()))
}
