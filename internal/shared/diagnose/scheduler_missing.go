package diagnose

import (
	"fmt"
	"time"
)

// schedulerGrace is far longer than a scheduler takes to place or reject a pod.
const schedulerGrace = 10 * time.Second

// missingSchedulers finds pods that no scheduler has handled. Because it does not search for the scheduler's own pod,
// it also finds a scheduler that runs but lacks a permission, and never reports one that runs outside the cluster.
func missingSchedulers(s *snapshot) []Finding {
	causes := podsByCause{}
	for _, g := range s.pending {
		grace := schedulerGrace
		if !s.isRelevant(g) {
			grace = nodeStartupGrace // Other kinds of scheduler report nothing while they queue a pod or create its node.
		}
		if name := g.Spec.SchedulerName; scheduledCondition(g.Pod).Type == "" && s.now.Sub(g.CreationTimestamp.Time) > grace {
			causes.add(name, g, Finding{
				Severity: severityError,
				Message:  fmt.Sprintf("names scheduler %q, which has not handled it. That scheduler is not running, has crashed, or lacks a permission.", name),
				Fix:      fmt.Sprintf("Create a headroom_scheduler named %q, or give the pods a scheduler that is running. If the scheduler exists, its log says what stops it.", name),
			})
		}
	}
	return causes.findings()
}
