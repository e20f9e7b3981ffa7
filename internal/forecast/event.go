package forecast

import "strings"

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

func (e *event) isArrival() bool {
	switch {
	case e.jupyterSchema != "":
		// JupyterHub 5 renamed the schema, but kept its last part.
		return strings.HasSuffix(e.jupyterSchema, "/server-action") && e.action == "start"
	case strings.HasPrefix(e.binderSchema, "binderhub.jupyter.org/"):
		return strings.HasSuffix(e.binderSchema, "/launch") && e.status != "failure"
	}
	// An export may have lost the schema and kept the action.
	return !strings.EqualFold(e.action, "stop")
}
