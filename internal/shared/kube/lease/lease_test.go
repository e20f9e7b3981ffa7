package lease_test

import (
	"context"
	"errors"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube/lease"
)

// withServer runs the test on a fake clock.
func withServer(t *testing.T, test func(*testing.T, *server)) {
	synctest.Test(t, func(t *testing.T) { test(t, newServer(t)) })
}

// hold takes the Lease as a new process would.
func hold(ctx context.Context, s *server, work func(context.Context) error) error {
	return new(lease.Locker).Hold(ctx, s.spec(), work)
}

func wantError(t *testing.T, err error, phrase string) {
	t.Helper()
	if phrase == "" && err != nil || phrase != "" && (err == nil || !strings.Contains(err.Error(), phrase)) {
		t.Errorf("got the error %v, want %q", err, phrase)
	}
}

func TestOnlyOneHolderWorksAtATime(t *testing.T) {
	withServer(t, func(t *testing.T, s *server) {
		var processes [3]lease.Locker
		var working atomic.Int32
		var all sync.WaitGroup
		for i := range 6 {
			all.Go(func() {
				wantError(t, processes[i%3].Hold(t.Context(), s.spec(), func(ctx context.Context) error {
					if working.Add(1) > 1 || s.current().Annotations["team"] == "" {
						return errors.New("the Lease has two holders, or lacks the defaults")
					}
					defer working.Add(-1)
					time.Sleep(time.Minute)
					return lease.Check(ctx)
				}), "")
			})
		}
		if all.Wait(); s.current() != nil {
			t.Error("the Lease remains after its last holder")
		}
	})
}

// A rollback goes on for minutes after the upgrade's timeout, while another run's plan looks for dead Leases.
func TestLeaseLastsAsLongAsWorkThatOutlivesItsContext(t *testing.T) {
	withServer(t, func(t *testing.T, s *server) {
		ctx, cancel := context.WithTimeout(t.Context(), time.Second)
		defer cancel()
		wantError(t, hold(ctx, s, func(ctx context.Context) error {
			time.Sleep(time.Minute)
			new(lease.Locker).ClearIfDead(t.Context(), s.spec())()
			return lease.Check(context.WithoutCancel(ctx))
		}), "")
		if s.current() != nil {
			t.Error("the Lease was not released")
		}
	})
}

func TestLeaseOfADeadHolderIsTakenOnceItExpires(t *testing.T) {
	withServer(t, func(t *testing.T, s *server) {
		s.put("dead", ourLabels)
		started := time.Now()
		wantError(t, hold(t.Context(), s, lease.Check), "")
		if waited := time.Since(started); waited <= 15*time.Second || waited > 17*time.Second {
			t.Errorf("waited %s for a Lease of 15s", waited)
		}
	})
}

func TestTimeoutNamesTheHolder(t *testing.T) {
	withServer(t, func(t *testing.T, s *server) {
		s.put("laptop", ourLabels)
		ctx, cancel := context.WithTimeout(t.Context(), 5*time.Second)
		defer cancel()
		wantError(t, hold(ctx, s, lease.Check), "Lease locks/a is still held by laptop")
	})
}

func TestMissingNamespaceIsRecognisable(t *testing.T) {
	withServer(t, func(t *testing.T, s *server) {
		s.refuseWrites(apierrors.NewNotFound(leases, "locks"))
		if err := hold(t.Context(), s, lease.Check); !errors.Is(err, lease.ErrNoNamespace) {
			t.Errorf("got %v", err)
		}
	})
}

func TestWhenAHolderMayStillWrite(t *testing.T) {
	for _, c := range []struct {
		name      string
		meanwhile func(*server)
		want      string
		remains   bool
	}{
		{"after a takeover", func(s *server) { s.put("other", ourLabels) }, "passed to another run", true},
		{"after a renewal whose response was lost", func(s *server) { s.put(*s.current().Spec.HolderIdentity, ourLabels) }, "", false},
		{"while it cannot renew", func(s *server) { s.refuseWrites(errDown) }, "the server is down", true},
		{"after an outage", func(s *server) {
			s.refuseWrites(errDown)
			time.Sleep(time.Minute)
			s.refuseWrites(nil)
		}, "", false},
	} {
		t.Run(c.name, func(t *testing.T) {
			withServer(t, func(t *testing.T, s *server) {
				wantError(t, hold(t.Context(), s, func(ctx context.Context) error {
					c.meanwhile(s)
					time.Sleep(10 * time.Second)
					return lease.Check(ctx)
				}), c.want)
				if remains := s.current() != nil; remains != c.remains {
					t.Errorf("the Lease remains: %t, want %t", remains, c.remains)
				}
			})
		})
	}
}

func TestOnlyOurOwnDeadLeasesAreCleared(t *testing.T) {
	for _, c := range []struct {
		name    string
		labels  map[string]string
		refusal error
		cleared bool
		within  time.Duration
	}{
		{"ours", ourLabels, nil, true, 17 * time.Second},
		{"another program's", nil, nil, false, 0},
		{"without permission to delete", ourLabels, apierrors.NewForbidden(leases, "a", errDown), false, 6 * time.Second},
	} {
		withServer(t, func(t *testing.T, s *server) {
			s.put("dead", c.labels)
			s.refuseWrites(c.refusal)
			started := time.Now()
			new(lease.Locker).ClearIfDead(t.Context(), s.spec())()
			if cleared := s.current() == nil; cleared != c.cleared || time.Since(started) > c.within {
				t.Errorf("%s: cleared is %t after %s", c.name, cleared, time.Since(started))
			}
		})
	}
}
