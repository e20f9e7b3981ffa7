package diagnose

import (
	"context"
	"fmt"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube"
)

// nodePoolLabel is on every node that Karpenter manages.
const nodePoolLabel = "karpenter.sh/nodepool"

// A runningUser is the little that is kept of a user's pod that has a node.
type runningUser struct {
	scope              userScope
	node, doNotDisrupt string
	startedAt          *metav1.Time
}

func runningUserOf(pod *corev1.Pod) runningUser {
	return runningUser{scope: scopeOf(pod), node: pod.Spec.NodeName, doNotDisrupt: pod.Annotations[kube.DoNotDisruptAnnotation], startedAt: pod.Status.StartTime}
}

// isProtected reads the annotation as Karpenter does. It must be "true", or a duration for which the pod has not yet run.
func (u runningUser) isProtected(now time.Time) bool {
	if duration, err := time.ParseDuration(u.doNotDisrupt); err == nil && duration > 0 {
		return u.startedAt == nil || now.Sub(u.startedAt.Time) < duration
	}
	return u.doNotDisrupt == "true"
}

func (l *loader) readHasKarpenter(ctx context.Context) error {
	if len(l.users) == 0 {
		return nil
	}
	api, err := l.client.API(ctx, time.Time{})
	l.hasKarpenter = err == nil && api.HasKarpenter()
	return err
}

// unprotectedUsers counts the users whom Karpenter may evict. If nodes cannot be read, it assumes that Karpenter manages all of them.
func unprotectedUsers(s *snapshot) (findings []Finding) {
	if !s.hasKarpenter {
		return nil
	}
	unmanaged := map[string]bool{}
	for _, node := range s.nodes {
		unmanaged[node.Name] = node.Labels[nodePoolLabel] == ""
	}
	counts := map[userScope]int{}
	for _, user := range s.users {
		if !unmanaged[user.node] && !user.isProtected(s.now) {
			counts[user.scope]++
		}
	}
	for scope, count := range counts {
		findings = append(findings, Finding{
			Severity: severityWarning, Object: scope.String(),
			Message: fmt.Sprintf("The annotation %s does not protect %d of its running users. Karpenter ends their servers when it consolidates or replaces their nodes.",
				kube.DoNotDisruptAnnotation, count),
			Fix: fmt.Sprintf("Leave protect_users on for the headroom_hub and apply, or set that annotation to \"true\" in singleuser.extraAnnotations. "+
				"Either protects the servers that start afterwards. For those that are running:\n  kubectl annotate pods %s --overwrite %s=true", scope.flags(), kube.DoNotDisruptAnnotation),
		})
	}
	return findings
}
