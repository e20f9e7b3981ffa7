// Package problem defines errors that tell a user what is wrong and what to do about it.
package problem

import (
	"errors"
	"fmt"
	"strings"
)

// A Problem has a short stable summary, and a detail with the object, the cause and the next step.
type Problem struct {
	Summary string
	// Attribute is the top-level argument at fault, if there is one.
	Attribute string
	detail    error
}

// New formats the detail as fmt.Errorf does, so %w keeps a cause.
func New(summary, format string, args ...any) *Problem {
	return &Problem{Summary: summary, detail: fmt.Errorf(format, args...)}
}

// At sets the argument at fault, and returns the Problem.
func (p *Problem) At(attribute string) *Problem {
	p.Attribute = attribute
	return p
}

func (p *Problem) Error() string { return p.detail.Error() }

func (p *Problem) Unwrap() error { return p.detail }

// From returns a Problem whose detail is err's whole text. If err wraps a Problem, the result has its summary and attribute.
// Otherwise it has the given summary.
func From(err error, summary string) *Problem {
	if inner, ok := errors.AsType[*Problem](err); ok {
		return &Problem{Summary: inner.Summary, Attribute: inner.Attribute, detail: err}
	}
	return &Problem{Summary: summary, detail: err}
}

// List joins items, cutting a long list off with a count.
func List(items []string, separator string) string {
	const most = 8
	if len(items) <= most {
		return strings.Join(items, separator)
	}
	return fmt.Sprintf("%s%sand %d more", strings.Join(items[:most], separator), separator, len(items)-most)
}
