package diagnose

import "strings"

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
