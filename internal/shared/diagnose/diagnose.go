// Package diagnose explains why pods do not start, and why placeholders do not help.
// It reads the cluster into a snapshot, and then runs checks that see only that snapshot.
package diagnose

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube"
)

// A check looks for one kind of finding.
type check struct {
	id string
	// needs are the sources without which the check is skipped.
	needs []*source
	// optional are sources that the check uses if the credentials may read them.
	optional []*source
	// find returns the findings without their ID.
	find func(*snapshot) []Finding
}

// startupChecks find out why pods have not started, so they also explain a wait that has timed out.
var startupChecks = []check{
	{id: "scheduler-missing", needs: []*source{podSource}, find: missingSchedulers},
	{id: "volume-unavailable", needs: []*source{podSource, volumeSource, eventSource}, find: unavailableVolumes},
	{id: "volume-zone-conflict", needs: []*source{podSource, nodeSource, volumeSource, eventSource}, find: volumeZoneConflicts},
	{id: "no-matching-node", needs: []*source{podSource, nodeSource, eventSource}, optional: []*source{daemonSource}, find: unmatchedPods},
	{id: "scale-up-blocked", needs: []*source{podSource, nodeSource, eventSource, autoscalerSource}, find: blockedScaleUps},
	{id: "quota-exceeded", needs: []*source{deploymentSource, quotaSource, hubSource}, optional: []*source{eventSource}, find: exceededQuotas},
	{id: "pods-refused", needs: []*source{deploymentSource}, optional: []*source{quotaSource, eventSource}, find: refusedPods},
}

var allChecks = slices.Concat(startupChecks, []check{
	{id: "container-crashing", needs: []*source{podSource}, optional: []*source{eventSource}, find: crashingContainers},
	{id: "container-stuck", needs: []*source{podSource}, find: stuckContainers},
	{id: "user-unprotected", needs: []*source{podSource, apiSource}, optional: []*source{nodeSource}, find: unprotectedUsers},
	{id: "pod-security-conflict", needs: []*source{hubSource, namespaceSource}, find: podSecurityConflicts},
	{id: "scheduler-version-skew", needs: []*source{podSource, versionSource}, find: skewedSchedulers},
	{id: "scheduler-duplicate", needs: []*source{podSource, schedulerSource}, find: duplicateSchedulers},
	{id: "scaler-missing", needs: []*source{deploymentSource}, find: missingScalers},
	{id: "scaler-down", needs: []*source{deploymentSource, leaseSource}, find: downScalers},
	{id: "job-tracking", needs: []*source{versionSource, jobSource}, find: untrackedJobs},
	{id: "priority-below-cutoff", needs: []*source{podSource}, find: placeholdersBelowCutoff},
	{id: "placeholder-not-preemptible", needs: []*source{podSource, nodeSource, hubSource, classSource}, find: unpreemptiblePlaceholders},
	{id: "placeholder-too-small", needs: []*source{podSource, nodeSource, hubSource}, find: smallPlaceholders},
	{id: "placeholder-stranded", needs: []*source{podSource, nodeSource}, find: strandedPlaceholders},
	{id: "placeholder-misplaced", needs: []*source{podSource, nodeSource, hubSource}, find: misplacedPlaceholders},
	{id: "buffer-ignored", needs: []*source{bufferSource}, find: ignoredBuffers},
	{id: "buffer-unfilled", needs: []*source{bufferSource}, find: unfilledBuffers},
	{id: "release-stuck", needs: []*source{releaseSource}, find: stuckReleases},
	{id: "shared-proxy-token", needs: []*source{hubSource}, find: sharedTokens},
	{id: "duplicate-image-puller", needs: []*source{podSource}, find: duplicatePullers},
	{id: "image-puller-missing", needs: []*source{podSource, nodeSource, deploymentSource}, find: missingPullers},
})

// NotChecked is the ID of the finding about checks that were skipped.
const NotChecked = "not-checked"

// A Request says what to diagnose.
type Request struct {
	// Namespaces limits the diagnosis. If it is empty, all namespaces are read.
	Namespaces []string
	// Cutoff is the lowest priority for which the autoscaler adds a node.
	Cutoff int32
	// Now is the time at which ages are measured. It defaults to the current time.
	Now time.Time
	// Hubs discovers the hubs in a namespace, or in all namespaces if given an empty name.
	Hubs func(ctx context.Context, namespace string) ([]Hub, error)
}

// Diagnose returns the cluster's problems, errors before warnings. It only reads.
// If permission to read something is denied, a finding names the checks that were skipped.
func Diagnose(ctx context.Context, client *kube.Client, request Request) ([]Finding, error) {
	l := newLoader(client, request)
	if err := l.load(ctx, allChecks); err != nil {
		return nil, err
	}
	return l.diagnose(), nil
}

// diagnose runs all checks, and sorts their findings.
func (s *snapshot) diagnose() []Finding {
	findings, skipped := s.run(allChecks)
	for source, ids := range skipped {
		findings = append(findings, Finding{
			ID: NotChecked, Severity: severityWarning, Object: source.name,
			Message:          fmt.Sprintf("Permission to read %s was denied, so these checks were skipped: %s.", source.name, strings.Join(ids, ", ")),
			APIServerMessage: s.unreadable[source].Error(),
			Fix:              "Grant that permission to the credentials in use, or limit the namespaces to those that they may read.",
		})
	}
	slices.SortFunc(findings, func(a, b Finding) int {
		return cmp.Or(cmp.Compare(a.Severity, b.Severity), cmp.Compare(a.ID, b.ID), cmp.Compare(a.Object, b.Object), cmp.Compare(a.Text(), b.Text()))
	})
	return findings
}

// run returns the checks' findings, and for each source that could not be read, the IDs of the checks that needed it.
func (s *snapshot) run(checks []check) (findings []Finding, skipped map[*source][]string) {
	skipped = map[*source][]string{}
	for _, c := range checks {
		missing := slices.DeleteFunc(slices.Clone(c.needs), func(need *source) bool { return s.unreadable[need] == nil })
		for _, need := range missing {
			skipped[need] = append(skipped[need], c.id)
		}
		if len(missing) > 0 {
			continue
		}
		for _, finding := range c.find(s) {
			finding.ID = c.id
			findings = append(findings, finding)
		}
	}
	s.hideUserNames(findings)
	return findings, skipped
}

// A Finding describes one problem in the cluster, and how to fix it.
type Finding struct {
	ID, Severity, Object, Message, Fix string
	// SchedulerMessage, AutoscalerMessage and APIServerMessage are what those components reported, in their own words.
	// Each is empty if the component said nothing about the problem.
	SchedulerMessage, AutoscalerMessage, APIServerMessage string
}

const (
	// severityError means that pods cannot start, or that headroom does not work.
	severityError = "error"
	// severityWarning means that this may be so, or that resources are wasted.
	severityWarning = "warning"
)

// Text returns the message, followed by what the cluster's components reported.
func (f Finding) Text() string {
	return f.Message + quote("scheduler", f.SchedulerMessage) + quote("autoscaler", f.AutoscalerMessage) + quote("API server", f.APIServerMessage)
}

// quote returns a space and a sentence that attributes the message to the component, or nothing for an empty message.
func quote(component, message string) string {
	if message == "" {
		return ""
	}
	return " The " + component + " says: " + sentence(message)
}

// sentence ends the text with exactly one full stop.
func sentence(text string) string { return strings.TrimRight(text, ". ") + "." }
