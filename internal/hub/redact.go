package hub

import (
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/problem"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/values"
)

// redact masks the secrets in messages. It is the second line of defence: packages kube and release have already
// removed the content that the API server and Helm quote.
func redact(secrets values.Secrets, warnings []*problem.Problem, err error) ([]*problem.Problem, error) {
	for i, warning := range warnings {
		warnings[i] = problem.From(problem.Rewrite(warning, secrets.Redact), "")
	}
	return warnings, problem.Rewrite(err, secrets.Redact)
}

// unknownIn treats as secret whatever a release holds and the spec does not show, because a destroy is not given the write-only values.
func (s Spec) unknownIn(stored values.Values) values.Secrets {
	return values.SecretsIn(stored).Without(append(values.SecretsIn(s.Values...), s.Namespace, s.Name, s.Scheduler, s.PriorityClass)).With(s.Secrets())
}
