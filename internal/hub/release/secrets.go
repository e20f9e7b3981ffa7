package release

import "github.com/headroom-tf/terraform-provider-headroom/internal/shared/values"

// ReplacedSecrets returns the values of the revisions in effect that the spec no longer has. Live objects and old pods
// still hold them, a rollback writes them again, and nothing records which of them were secret.
func (r Release) ReplacedSecrets(spec Spec, history History) values.Secrets {
	if history.Gone() {
		return nil
	}
	current := spec.Chart.Values
	if current == nil {
		current = history.Last().Values() // An uninstall has no values. Its caller masks those of the last revision.
	}
	var earlier []values.Values
	for _, revision := range history.InEffect() {
		if !values.Equal(revision.Values(), current) {
			earlier = append(earlier, revision.Values())
		}
	}
	if len(earlier) == 0 {
		return nil
	}
	return values.SecretsIn(earlier...).Without(append(values.SecretsIn(current), r.Namespace, r.Name))
}
