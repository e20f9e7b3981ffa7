package forecast

import (
	"fmt"
	"strings"
)

// An event holds the fields by which JupyterHub's and BinderHub's logs say what happened.
type event struct{ jupyterSchema, binderSchema, action, status string }

// field is where the value of a column or key belongs, or nil if it says nothing about the event.
func (e *event) field(name string) *string {
	switch name {
	case "__schema__":
		return &e.jupyterSchema
	case "schema":
		return &e.binderSchema
	case "action":
		return &e.action
	case "status":
		return &e.status
	}
	return nil
}

func (e *event) isArrival(line int) (bool, error) {
	switch {
	// JupyterHub 5 renamed the schema, but kept its last part.
	case strings.HasSuffix(e.jupyterSchema, "/server-action"):
		return either(line, "action", e.action, "start", "stop")
	case e.binderSchema == binderPrefix+"launch":
		return either(line, "status", e.status, "success", "failure")
	case e.jupyterSchema != "" || strings.HasPrefix(e.binderSchema, binderPrefix):
		return false, nil
	}
	// An export may have lost the schema and kept the action.
	return !strings.EqualFold(tidy(e.action), "stop"), nil
}

const binderPrefix = "binderhub.jupyter.org/"

// either refuses a value that the event's schema does not have, which could be a misspelt arrival.
func either(line int, field, value, arrival, other string) (isArrival bool, err error) {
	if value = tidy(value); !strings.EqualFold(value, arrival) && !strings.EqualFold(value, other) {
		return false, fmt.Errorf("line %d has the %s %s. Make it %q or %q, or remove the line", line, field, quote(value), arrival, other)
	}
	return strings.EqualFold(value, arrival), nil
}
