package diagnose

import (
	"cmp"
	"fmt"
	"slices"
	"time"
)

const (
	// autoscalerGrace is long enough for several of the Cluster Autoscaler's scans.
	autoscalerGrace = time.Minute
	// nodeStartupGrace is longer than a healthy node takes to join the cluster.
	nodeStartupGrace = 10 * time.Minute
)

// blockedScaleUps finds pods that a new node would help, and that do not get one.
func blockedScaleUps(s *snapshot) []Finding {
	// No new node helps a pod whose claim is unusable, or a DaemonSet's pod, which is tied to its node.
	groups := slices.DeleteFunc(s.unschedulableRelevant(), func(g *podGroup) bool { return isDaemonSetPod(g.Pod) || s.waitsForStorage(g) })
	// An autoscaler does not write an event for every pod, so its refusal of one pod counts for all pods of that shape.
	refusals := map[string]string{}
	for _, g := range groups {
		if status, message := s.events.scaleUpStatusOf(g.uids); status == ScaleUpBlocked && !s.hasOtherCause(g) {
			refusals[g.shapeKey()] = cmp.Or(refusals[g.shapeKey()], message)
		}
	}
	causes := podsByCause{}
	for _, g := range groups {
		status, message := s.events.scaleUpStatusOf(g.uids)
		if refusal := refusals[g.shapeKey()]; refusal != "" && status != ScaleUpInProgress {
			status, message = ScaleUpBlocked, refusal
		}
		hasOtherCause := s.hasOtherCause(g)
		obstacles := s.autoscaler.obstacles(hasOtherCause)
		finding := Finding{
			Severity: severityError, Message: "needs a new node, and none is being added.", AutoscalerMessage: message,
			Fix: "Raise the limit of the node group or node pool, or the cloud quota behind it, or ask for fewer pods.",
		}
		switch waited := s.unschedulableFor(g); {
		case status == ScaleUpInProgress:
			finding.Message = fmt.Sprintf("has waited %s for a new node that has not joined the cluster.", waited.Round(time.Minute))
			finding.Fix = "Check the autoscaler's log and the cloud's new machines. A lack of quota, addresses or permissions may keep them from starting or joining the cluster."
			message = "" // The message names the new node, which differs from pod to pod.
		case hasOtherCause && len(obstacles) == 0:
			continue
		case status == ScaleUpBlocked, s.autoscaler.halted:
		case waited < autoscalerGrace, waited < nodeStartupGrace && s.autoscaler.growing():
			continue
		case len(obstacles) == 0:
			finding.Severity, finding.SchedulerMessage = severityWarning, scheduledCondition(g.Pod).Message
			finding.Message, finding.Fix = s.describeSilence()
		}
		finding.Message += quoteObstacles(obstacles)
		causes.add(fmt.Sprint(status, message, obstacles), g, finding)
	}
	return causes.findings()
}

// hasOtherCause reports whether more nodes like the existing ones would not help the pods. Another check then says why.
func (s *snapshot) hasOtherCause(g *podGroup) bool {
	cause, _ := s.whyNoNodeFits(g)
	return cause != "" || s.zoneConflictOf(g) != nil
}

// describeSilence returns the message and the fix for pods to which no autoscaler has responded.
func (s *snapshot) describeSilence() (message, fix string) {
	const unanswered = "needs a new node, and no autoscaler has responded."
	switch {
	case s.autoscaler.running:
		return "needs a new node. The Cluster Autoscaler is running, but has not responded.", SilentAutoscalerCauses
	case !s.autoscaler.writtenAt.IsZero():
		return fmt.Sprintf("%s The Cluster Autoscaler last wrote its status %s ago.", unanswered, s.now.Sub(s.autoscaler.writtenAt).Round(time.Minute)),
			"It has probably stopped. Check its pod and its log, or add a node."
	}
	return unanswered, "Check that an autoscaler is running and manages these nodes, or add a node."
}

// SilentAutoscalerCauses says why a Cluster Autoscaler that is running may write no event for a pending pod.
const SilentAutoscalerCauses = "It ignores a pod until the pod is older than its --new-pod-scale-up-delay, so check that flag. " +
	"It never responds to a pod whose priority is below its --expendable-pods-priority-cutoff, which the provider's priority_cutoff must match."
