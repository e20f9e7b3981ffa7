package helm

import (
	"fmt"

	helmrelease "helm.sh/helm/v3/pkg/release"
	"helm.sh/helm/v3/pkg/storage"
	"helm.sh/helm/v3/pkg/storage/driver"
)

// recorder stands in for Helm's storage, and calls BeforeRecord and BeforeApply. The creation of a record is the only
// moment at which Helm shows the whole revision and has written nothing yet.
type recorder struct {
	driver.Driver
	session *session
}

func (r recorder) Create(key string, revision *helmrelease.Release) error {
	s := r.session
	if s.action.draft != nil {
		s.action.draft.complete(revision)
	}
	if err := s.Phases.BeforeRecord(revision); err != nil {
		return s.fail(err)
	}
	if err := r.Driver.Create(key, revision); err != nil {
		return s.fail(s.recordingFailed(revision, err))
	}
	s.recorded = true
	return s.fail(s.Phases.BeforeApply(revision))
}

// Query answers an install or an upgrade from the history that the caller has just read, which saves reading it again. If
// another writer has added a revision since, that revision has the same number as ours, so that Create fails.
func (r recorder) Query(labels map[string]string) ([]*helmrelease.Release, error) {
	if r.session.recorded || r.session.action.draft == nil {
		return r.Driver.Query(labels)
	}
	known := storage.Init(driver.NewMemory())
	for _, revision := range r.session.History {
		if err := known.Create(CopyOf(revision)); err != nil {
			return nil, err
		}
	}
	return known.Query(labels)
}

func (r recorder) Update(key string, revision *helmrelease.Release) error {
	s := r.session
	if revision.Info.Status.IsPending() {
		// Before each hook Helm would compress and write the whole record again, only to note the time.
		return nil
	}
	if s.action.installs && !s.recorded {
		// Helm would mark an uninstalled revision as superseded, which means that it was in service, before BeforeRecord can refuse the install.
		return nil
	}
	err := r.Driver.Update(key, revision)
	if err != nil && revision.Info.Status == helmrelease.StatusDeployed {
		// Helm would only log that it could not record its success.
		return s.fail(s.recordingFailed(revision, err))
	}
	return err
}

// CopyOf returns a copy of the revision that can be given another status. It shares everything else with the original.
func CopyOf(revision *helmrelease.Release) *helmrelease.Release {
	copied := new(*revision)
	copied.Info = new(*revision.Info)
	return copied
}

func (c Client) recordingFailed(revision *helmrelease.Release, cause error) error {
	return fmt.Errorf("recording revision %d of release %s: %w", revision.Version, c, cause)
}
