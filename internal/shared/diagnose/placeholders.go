package diagnose

import (
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/problem"
)

func placeholdersBelowCutoff(s *snapshot) (findings []Finding) {
	for _, g := range s.groupsOf(IsPlaceholder) {
		if g.priority() < s.cutoff {
			findings = append(findings, Finding{
				Severity: severityError, Object: g.object,
				Message: fmt.Sprintf("Its placeholders have priority %d, and the autoscaler ignores pods below %d, so it adds no node for them.", g.priority(), s.cutoff),
				Fix: fmt.Sprintf("Raise class %q to %d (in the chart, scheduling.podPriority.userPlaceholderPriority) and restart the placeholders, "+
					"or set priority_cutoff if your autoscaler uses another.", g.Spec.PriorityClassName, s.cutoff),
			})
		}
	}
	return findings
}

func unpreemptiblePlaceholders(s *snapshot) (findings []Finding) {
	blocked := map[*podGroup][]string{}
	for _, hub := range s.hubs {
		priority, preempts, known := s.userPriorityOf(hub)
		for _, g := range s.placeholdersFor(hub) {
			if known && !preempts {
				blocked[g] = append(blocked[g], fmt.Sprintf("%s (their class has preemption policy Never)", hub))
			} else if known && priority <= g.priority() {
				blocked[g] = append(blocked[g], fmt.Sprintf("%s (priority %d)", hub, priority))
			}
		}
	}
	for g, hubs := range blocked {
		findings = append(findings, Finding{
			Severity: severityError, Object: g.object,
			Message: fmt.Sprintf("Its placeholders have priority %d, and cannot be preempted by the users of %s.", g.priority(), problem.List(hubs, ", ")),
			Fix:     "Give users a priority class with a higher value than the placeholders have, and with preemption policy PreemptLowerPriority. For the chart's own placeholders, set scheduling.podPriority.enabled.",
		})
	}
	return findings
}

// smallPlaceholders accepts a hub if any one size of placeholder is large enough, because the other sizes may be for other hubs.
func smallPlaceholders(s *snapshot) (findings []Finding) {
	short := map[*podGroup][]string{}
	for _, hub := range s.hubs {
		headroom := s.placeholdersFor(hub)
		if slices.ContainsFunc(headroom, func(g *podGroup) bool { return len(hub.User.Lacking(g.shape().Requests)) == 0 }) {
			continue
		}
		for _, g := range headroom {
			held := g.shape().Requests
			name := corev1.ResourceName(hub.User.Lacking(held)[0])
			short[g] = append(short[g], fmt.Sprintf("it reserves %s of %s, and a user of %s asks for %s", new(held[name]), name, hub, new(hub.User.Requests[name])))
		}
	}
	for g, reasons := range short {
		findings = append(findings, Finding{
			Severity: severityWarning, Object: g.object,
			Message: fmt.Sprintf("A placeholder is smaller than a user's pod, so evicting one may not make room: %s.", problem.List(reasons, "; ")),
			Fix:     "Give a pool the hub's user_pod. For the chart's own placeholders, give singleuser.memory.guarantee as a number of bytes: JupyterHub reads 1G as 1Gi, and Kubernetes does not.",
		})
	}
	return findings
}
