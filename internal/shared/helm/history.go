package helm

import (
	"context"
	"errors"
	"fmt"

	helmrelease "helm.sh/helm/v3/pkg/release"
	"helm.sh/helm/v3/pkg/releaseutil"
	"helm.sh/helm/v3/pkg/storage"
	"helm.sh/helm/v3/pkg/storage/driver"
)

// Revisions returns the release's revisions, oldest first. It is empty only if the release definitely has no records.
// Each selector, such as "status!=superseded", is a condition on a record's labels.
func (c Client) Revisions(ctx context.Context, selectors ...string) ([]*helmrelease.Release, error) {
	revisions, err := storage.Init(c.records(ctx, selectors...)).History(c.Name)
	if err != nil && !errors.Is(err, driver.ErrReleaseNotFound) {
		return nil, fmt.Errorf("reading release %s: %w", c, err)
	}
	if err == nil && len(revisions) == 0 {
		return nil, fmt.Errorf("reading release %s: none of its records can be decoded", c)
	}
	releaseutil.SortByRevision(revisions)
	for _, revision := range revisions {
		// A query also returns Helm's own labels, and a rollback would copy them to its revision.
		for _, label := range driver.GetSystemLabels() {
			delete(revision.Labels, label)
		}
	}
	return revisions, nil
}

// UpdateRecord stores a change to a revision's status or labels.
func (c Client) UpdateRecord(ctx context.Context, revision *helmrelease.Release) error {
	if err := storage.Init(c.records(ctx)).Update(revision); err != nil {
		return fmt.Errorf("writing revision %d of release %s: %w", revision.Version, c, err)
	}
	return nil
}

// DeleteRecord deletes the record of a revision, if it still exists.
func (c Client) DeleteRecord(ctx context.Context, revision int) error {
	if _, err := storage.Init(c.records(ctx)).Delete(c.Name, revision); err != nil && !errors.Is(err, driver.ErrReleaseNotFound) {
		return fmt.Errorf("deleting revision %d of release %s: %w", revision, c, err)
	}
	return nil
}
