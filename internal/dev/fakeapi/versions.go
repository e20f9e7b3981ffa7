package fakeapi

import (
	"errors"
	"strconv"

	coordinationv1 "k8s.io/api/coordination/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/runtime"
)

// checkLeaseVersion refuses a write that is based on an outdated Lease. client-go's tracker has no resource versions, and
// only a lock depends on them.
func checkLeaseVersion(request Request, version string) error {
	if request.Resource != "leases" || version == "" {
		return nil
	}
	live, err := request.kind.objects.Get(request.kind.resource(), request.Namespace, request.Name)
	if err != nil {
		return err
	}
	metadata, err := meta.Accessor(live)
	if err == nil && metadata.GetResourceVersion() != version {
		return apierrors.NewConflict(request.kind.resource().GroupResource(), request.Name, errors.New("it has changed"))
	}
	return err
}

// advanceLeaseVersion checks the version of a Lease that is about to be stored, and gives it the next one.
func (s *Server) advanceLeaseVersion(request Request, object runtime.Object) error {
	lease, ok := object.(*coordinationv1.Lease)
	if !ok {
		return nil
	}
	if err := checkLeaseVersion(request, lease.ResourceVersion); err != nil {
		return err
	}
	s.version++
	lease.ResourceVersion = strconv.Itoa(s.version)
	return nil
}
