package hub

import (
	"errors"

	"github.com/headroom-tf/terraform-provider-headroom/internal/problem"
	"github.com/headroom-tf/terraform-provider-headroom/internal/values"
)

// redact hides the secrets in messages, which templates, schemas and the API server quote freely.
func redact(secrets values.Secrets, warnings []*problem.Problem, err error) ([]*problem.Problem, error) {
	for i, warning := range warnings {
		warnings[i] = redacted(secrets, warning)
	}
	if err == nil || secrets.Redact(err.Error()) == err.Error() {
		return warnings, err
	}
	if _, explained := errors.AsType[*problem.Problem](err); !explained {
		return warnings, errors.New(secrets.Redact(err.Error()))
	}
	return warnings, redacted(secrets, problem.From(err, ""))
}

func redacted(secrets values.Secrets, shown *problem.Problem) *problem.Problem {
	return problem.New(shown.Summary, "%s", secrets.Redact(shown.Error())).At(shown.Attribute)
}
