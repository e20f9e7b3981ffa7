package diagnose

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"time"

	helmrelease "helm.sh/helm/v3/pkg/release"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// pendingReleaseGrace is this provider's default timeout, which is three times Helm's.
const pendingReleaseGrace = 15 * time.Minute

func (l *loader) readHelmRecords(ctx context.Context) error {
	return l.inEachNamespace(func(namespace string) error {
		records, err := l.client.HelmRecords(ctx, namespace)
		l.helmRecords = append(l.helmRecords, records...)
		return err
	})
}

// UnlockCommand returns the command that clears a release's pending revision. good is the last deployed revision, or zero if there is none.
func UnlockCommand(namespace, name string, pending, good int) string {
	if good > 0 {
		return fmt.Sprintf("helm rollback --namespace %s %s %d", namespace, name, good)
	}
	return fmt.Sprintf("kubectl delete secret --namespace %s sh.helm.release.v1.%s.v%d", namespace, name, pending)
}

func revisionOf(record *metav1.PartialObjectMetadata) int {
	revision, _ := strconv.Atoi(record.Labels["version"]) // The revision is zero if the label is missing.
	return revision
}

func stuckReleases(s *snapshot) (findings []Finding) {
	last, good := map[string]*metav1.PartialObjectMetadata{}, map[string]int{}
	for _, record := range slices.SortedFunc(slices.Values(s.helmRecords), func(a, b *metav1.PartialObjectMetadata) int { return revisionOf(a) - revisionOf(b) }) {
		release := record.Namespace + "/" + record.Labels["name"]
		if last[release] = record; record.Labels["status"] == helmrelease.StatusDeployed.String() {
			good[release] = revisionOf(record)
		}
	}
	for release, record := range last {
		// The labels createdAt and modifiedAt cannot give the age, because an upgrade copies them from the previous revision.
		status, revision, since := helmrelease.Status(record.Labels["status"]), revisionOf(record), record.CreationTimestamp.Time
		if !status.IsPending() || s.now.Sub(since) < pendingReleaseGrace {
			continue
		}
		findings = append(findings, Finding{
			Severity: severityError, Object: "Helm release " + release,
			Message: fmt.Sprintf("Revision %d has been %s since %s, and Helm refuses every upgrade until that ends.", revision, status, since.UTC().Format(time.RFC3339)),
			Fix: "If a headroom_hub started it, apply again. Otherwise, if no Helm command is still working on it, run: " +
				UnlockCommand(record.Namespace, record.Labels["name"], revision, good[release]),
		})
	}
	return findings
}
