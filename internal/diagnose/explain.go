package diagnose

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/headroom-tf/terraform-provider-headroom/internal/kube"
	"github.com/headroom-tf/terraform-provider-headroom/internal/problem"
)

// Explain says what holds the objects up, a line for each reason. It works for a moment after ctx has ended.
func Explain(ctx context.Context, client *kube.Client, refs ...kube.Ref) string {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), 10*time.Second)
	defer cancel()
	return strings.Join(append([]string{problem.List(explain(ctx, client, refs), "\n")}, findingsFor(ctx, client, refs)...), "\n\n")
}

// findingsFor returns what a diagnosis would say of the objects' pods. It only adds detail, so it passes over what it cannot read.
func findingsFor(ctx context.Context, client *kube.Client, refs []kube.Ref) (paragraphs []string) {
	var selectors []labels.Selector
	for _, ref := range refs {
		if live, _ := client.Get(ctx, ref); live != nil {
			if object, err := kube.As[workload](live); err == nil {
				if selector, err := metav1.LabelSelectorAsSelector(object.Spec.Selector); err == nil {
					selectors = append(selectors, selector)
				}
			}
		}
	}
	s := newSnapshot(client, Request{Namespaces: []string{refs[0].Namespace}})
	s.suspects = func(pod *corev1.Pod) bool {
		return slices.ContainsFunc(selectors, func(selector labels.Selector) bool { return selector.Matches(labels.Set(pod.Labels)) })
	}
	if len(selectors) == 0 || s.load(ctx, pendingChecks) != nil {
		return nil
	}
	findings, _ := s.run(pendingChecks)
	for _, finding := range findings[:min(len(findings), mostFindings)] {
		// The scheduler's and the autoscaler's own words have been given already.
		message, _, _ := strings.Cut(finding.Message, " The scheduler says: ")
		paragraphs = append(paragraphs, fmt.Sprintf("%s: %s %s", finding.ID, message, finding.Fix))
	}
	return paragraphs
}

const mostFindings = 3

// explain gives one sentence for each distinct reason that holds the objects up.
func explain(ctx context.Context, client *kube.Client, refs []kube.Ref) (reasons []string) {
	// Events only add detail, so the explanation goes on without the right to list them.
	events, _ := newestEvents(ctx, client, refs[0].Namespace)
	for _, ref := range refs {
		found, err := explainOne(ctx, client, ref, events)
		if err != nil {
			found = []string{fmt.Sprintf("Could not look at %s: %v.", ref, err)}
		}
		reasons = append(reasons, found...)
	}
	if len(reasons) == 0 {
		return []string{"The cluster gives no reason."}
	}
	return reasons
}

func explainOne(ctx context.Context, client *kube.Client, ref kube.Ref, events eventsByObject) ([]string, error) {
	live, err := client.Get(ctx, ref)
	switch {
	case err != nil:
		return nil, err
	case live == nil:
		return []string{fmt.Sprintf("%s does not exist.", ref)}, nil
	case live.GetDeletionTimestamp() != nil:
		return []string{fmt.Sprintf("%s is being deleted, and waits for its finalizers: %s.", ref, strings.Join(live.GetFinalizers(), ", "))}, nil
	case ref.Kind == "Service":
		return []string{strings.TrimSpace(fmt.Sprintf("%s has no load balancer address yet. %s", ref, lastWarning(events[live.GetUID()])))}, nil
	}
	object, err := kube.As[workload](live)
	if err != nil {
		return nil, err
	}
	pods, err := podsOf(ctx, client, live, object.Spec.Selector)
	if err != nil {
		return nil, err
	}
	reasons := explainPods(pods, events)
	// Quotas and admission refuse a pod before it exists.
	refusal := ""
	if len(reasons) == 0 {
		refusal = lastWarning(events[live.GetUID()])
	}
	for _, condition := range object.Status.Conditions {
		if condition.Type == "ReplicaFailure" {
			refusal = condition.Message
		}
	}
	if refusal != "" {
		reasons = append(reasons, sentence(ref.String()+": "+refusal))
	}
	return reasons, nil
}

// workload is what Deployments, StatefulSets, DaemonSets and Jobs have in common.
type workload struct {
	Spec struct {
		Selector *metav1.LabelSelector `json:"selector"`
	} `json:"spec"`
	Status struct {
		Conditions []struct {
			Type    string `json:"type"`
			Message string `json:"message"`
		} `json:"conditions"`
	} `json:"status"`
}

func podsOf(ctx context.Context, client *kube.Client, live *unstructured.Unstructured, selector *metav1.LabelSelector) ([]corev1.Pod, error) {
	var options metav1.ListOptions
	switch {
	case live.GetKind() == "Pod":
		options.FieldSelector = "metadata.name=" + live.GetName()
	case selector != nil:
		options.LabelSelector = metav1.FormatLabelSelector(selector)
	default:
		return nil, nil
	}
	list, err := client.CoreV1().Pods(live.GetNamespace()).List(ctx, options)
	if err != nil {
		return nil, err
	}
	return list.Items, nil
}

func sentence(text string) string { return strings.TrimRight(text, ". ") + "." }
