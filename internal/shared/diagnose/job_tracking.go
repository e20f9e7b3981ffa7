package diagnose

import (
	"context"
	"fmt"

	batchv1 "k8s.io/api/batch/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/version"
	"k8s.io/utils/ptr"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube"
)

// readJobs keeps the unfinished Jobs. It reads nothing on Kubernetes 1.27 and later, which track every Job with finalizers and no longer annotate it.
func (l *loader) readJobs(ctx context.Context) error {
	if l.version == nil || l.version.AtLeast(version.MajorMinor(1, 27)) {
		return nil
	}
	return l.inEachNamespace(func(namespace string) error {
		return kube.Each(ctx, l.client.BatchV1().Jobs(namespace).List, metav1.ListOptions{}, func(job *batchv1.Job) {
			if ended, err := kube.JobComplete(job); !ended && err == nil {
				l.jobs = append(l.jobs, job)
			}
		})
	})
}

func untrackedJobs(s *snapshot) (findings []Finding) {
	for _, job := range s.jobs {
		// A Job with a single pod finishes with that pod, so it cannot lose count.
		if _, tracked := job.Annotations[batchv1.JobTrackingFinalizer]; tracked || ptr.Deref(job.Spec.Completions, ptr.Deref(job.Spec.Parallelism, 1)) <= 1 {
			continue
		}
		findings = append(findings, Finding{
			Severity: severityWarning, Object: fmt.Sprintf("Job %s/%s", job.Namespace, job.Name),
			Message: "It is not tracked with finalizers, so it counts only the finished pods that still exist. When scale-down removes their nodes, their work runs again. " +
				"Disruption budgets and safe-to-evict do not cover finished pods.",
			Fix: "Create the Job again on Kubernetes 1.26 or newer, or with the JobTrackingWithFinalizers feature gate on. Until then, switch scale-down off for its nodes.",
		})
	}
	return findings
}
