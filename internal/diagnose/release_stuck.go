package diagnose

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// releasePatience is three times Helm's default timeout, and our own.
const releasePatience = 15 * time.Minute

func (s *snapshot) readRecords(ctx context.Context) error {
	return s.inEachNamespace(func(namespace string) error {
		records, err := s.client.HelmRecords(ctx, namespace)
		s.records = append(s.records, records...)
		return err
	})
}

// UnlockCommand ends a release's pending revision. good is its last good one, or zero.
func UnlockCommand(namespace, name string, pending, good int) string {
	if good > 0 {
		return fmt.Sprintf("helm rollback --namespace %s %s %d", namespace, name, good)
	}
	return fmt.Sprintf("kubectl delete secret --namespace %s sh.helm.release.v1.%s.v%d", namespace, name, pending)
}

func stuckReleases(s *snapshot) (findings []Finding) {
	number := func(record *metav1.PartialObjectMetadata, label string) int {
		value, _ := strconv.Atoi(record.Labels[label]) // Zero if absent.
		return value
	}
	last, good := map[string]*metav1.PartialObjectMetadata{}, map[string]int{}
	for _, record := range slices.SortedFunc(slices.Values(s.records), func(a, b *metav1.PartialObjectMetadata) int { return number(a, "version") - number(b, "version") }) {
		release := record.Namespace + "/" + record.Labels["name"]
		if last[release] = record; record.Labels["status"] == "deployed" {
			good[release] = number(record, "version")
		}
	}
	for release, record := range last {
		status, revision := record.Labels["status"], number(record, "version")
		since := time.Unix(int64(cmp.Or(number(record, "modifiedAt"), number(record, "createdAt"), int(record.CreationTimestamp.Unix()))), 0)
		if !strings.HasPrefix(status, "pending-") || s.now.Sub(since) < releasePatience {
			continue
		}
		findings = append(findings, Finding{
			Severity: severityError, Object: "Helm release " + release,
			Message: fmt.Sprintf("Revision %d has been %s since %s, and Helm refuses every upgrade meanwhile.", revision, status, since.UTC().Format(time.RFC3339)),
			Fix: "If a headroom_hub started it, apply again. Otherwise, if nothing still works on it, run: " +
				UnlockCommand(record.Namespace, record.Labels["name"], revision, good[release]),
		})
	}
	return findings
}
