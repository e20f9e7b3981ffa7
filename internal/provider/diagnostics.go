package provider

import (
	"errors"
	"slices"
	"strings"

	"github.com/hashicorp/terraform-plugin-framework/diag"
	"github.com/hashicorp/terraform-plugin-framework/path"
	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube/transport"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/problem"
)

// secretAttributes never get a diagnostic's path, because Terraform would quote their line of the configuration.
var secretAttributes = []string{"sensitive_values", "values_wo"}

// addError reports err, if there is one. The summary is used if err has none of its own.
func addError(diags *diag.Diagnostics, summary string, err error) (failed bool) {
	if err == nil {
		return false
	}
	if apierrors.IsForbidden(err) && strings.Contains(err.Error(), " cannot ") {
		err = problem.New("Permission denied", "%w\n\nGrant that permission to the provider's credentials.", err)
	}
	found := problem.From(err, summary)
	diags.Append(at(found, diag.NewErrorDiagnostic(found.Summary, detailOf(found))))
	return true
}

func addWarnings(diags *diag.Diagnostics, warnings ...*problem.Problem) {
	for _, warning := range warnings {
		diags.Append(at(warning, diag.NewWarningDiagnostic(warning.Summary, detailOf(warning))))
	}
}

// warnAtPlan reports a failed check against the live cluster as a warning, because an error would block the apply that fixes the cause.
func warnAtPlan(diags *diag.Diagnostics, err error) {
	if found, ok := errors.AsType[*problem.Problem](err); ok && !errors.Is(err, transport.ErrUnreachable) {
		addWarnings(diags, problem.New(found.Summary, "%s\n\nThe apply fails unless this has changed by then.", detailOf(found)).At(found.Attribute))
	}
}

func at(found *problem.Problem, diagnostic diag.Diagnostic) diag.Diagnostic {
	if found.Attribute == "" || slices.Contains(secretAttributes, found.Attribute) {
		return diagnostic
	}
	return diag.WithPath(path.Root(found.Attribute), diagnostic)
}

// detailOf returns the problem's text with a final full stop, unless its last line is a command or a list to copy.
func detailOf(found *problem.Problem) string {
	detail := found.Error()
	lastLine := detail[strings.LastIndex(detail, "\n")+1:]
	if strings.HasSuffix(detail, ".") || strings.HasPrefix(lastLine, "  ") || strings.Contains(lastLine, ": ") {
		return detail
	}
	return detail + "."
}
