package stay

import (
	"fmt"
	"strings"
)

// An event holds the fields by which JupyterHub's and BinderHub's logs say what happened.
type event struct{ jupyterSchema, binderSchema, action, status string }

// field returns the field that stores the column or key with this name, or nil if the name is not an event field.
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

// isArrival reports whether the event is a user starting a server. line is used in errors.
func (e *event) isArrival(line int) (bool, error) {
	switch {
	// JupyterHub 5 renamed the schema, but kept its last part.
	case strings.HasSuffix(e.jupyterSchema, "/server-action"):
		return matchesArrival(line, "action", e.action, "start", "stop")
	case e.binderSchema == binderPrefix+"launch":
		return matchesArrival(line, "status", e.status, "success", "failure")
	case e.jupyterSchema != "" || strings.HasPrefix(e.binderSchema, binderPrefix):
		return false, nil
	}
	// An exported log may have the action column without the schema column.
	return !strings.EqualFold(trimText(e.action), "stop"), nil
}

const binderPrefix = "binderhub.jupyter.org/"

// matchesArrival reports whether value equals arrival. A value that is neither arrival nor other is an error, because it
// could be a misspelt arrival.
func matchesArrival(line int, field, value, arrival, other string) (isArrival bool, err error) {
	if value = trimText(value); !strings.EqualFold(value, arrival) && !strings.EqualFold(value, other) {
		return false, fmt.Errorf("line %d has the %s %s. Make it %q or %q, or remove the line", line, field, quote(value), arrival, other)
	}
	return strings.EqualFold(value, arrival), nil
}
