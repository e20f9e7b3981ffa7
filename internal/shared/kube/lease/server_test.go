package lease_test

import (
	"errors"
	"sync/atomic"
	"testing"

	coordinationv1 "k8s.io/api/coordination/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/fakeapi"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube/lease"
)

var (
	leases    = coordinationv1.Resource("leases")
	ourLabels = map[string]string{"managed-by": "us"}
	errDown   = errors.New("the server is down")
)

// A server is an API server on which a test can play another process, or refuse every write.
type server struct {
	t       *testing.T
	client  *kube.Client
	refusal atomic.Pointer[error]
}

func newServer(t *testing.T) *server {
	s := &server{t: t}
	s.refuseWrites(nil)
	s.client = fakeapi.Start(t, fakeapi.Options{OnRequest: func(request fakeapi.Request) error {
		if request.IsWrite() {
			return *s.refusal.Load()
		}
		return nil
	}}).Client
	return s
}

func (s *server) spec() lease.Spec {
	return lease.Spec{Client: s.client.CoordinationV1(), Namespace: "locks", Name: "a", Labels: ourLabels, AddDefaults: func(object metav1.Object) {
		object.SetAnnotations(map[string]string{"team": "research"})
	}}
}

func (s *server) refuseWrites(err error) { s.refusal.Store(&err) }

// current returns the Lease, or nil if there is none.
func (s *server) current() *coordinationv1.Lease {
	record, err := kube.NilIfNotFound(s.client.CoordinationV1().Leases("locks").Get(s.t.Context(), "a", metav1.GetOptions{}))
	wantError(s.t, err, "")
	return record
}

// put stores a Lease as another process would.
func (s *server) put(holder string, labels map[string]string) {
	record := &coordinationv1.Lease{ObjectMeta: metav1.ObjectMeta{Name: "a", Labels: labels}, Spec: coordinationv1.LeaseSpec{HolderIdentity: &holder}}
	stored := s.client.CoordinationV1().Leases("locks")
	_, err := stored.Update(s.t.Context(), record, metav1.UpdateOptions{})
	if apierrors.IsNotFound(err) {
		_, err = stored.Create(s.t.Context(), record, metav1.CreateOptions{})
	}
	wantError(s.t, err, "")
}
