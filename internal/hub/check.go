package hub

import (
	"crypto/sha256"
	"fmt"
	"slices"

	"github.com/headroom-tf/terraform-provider-headroom/internal/hub/kubespawner"
	"github.com/headroom-tf/terraform-provider-headroom/internal/hub/release"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/helm"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/problem"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/values"
)

// Check validates the values without a cluster, and returns users' pods with the warnings about them.
// imported holds the secret values that were kept from an import, if there are any.
func (s Spec) Check(imported values.Values) (Users, []*problem.Problem, error) {
	chart, hub, err := s.resolve(imported)
	if err != nil {
		return Users{}, nil, err
	}
	result, err := s.check(chart.With(hub.dummyKeys()), hub, len(imported) > 0)
	return result.users, result.warningsFor(PrivateState{}), err
}

// checked is what follows from a hub's values.
type checked struct {
	users Users
	// warnings are shown with every change. Each piece of advice is shown until an apply has gone ahead with it.
	warnings, advice []*problem.Problem
}

func (c checked) warningsFor(private PrivateState) []*problem.Problem {
	return slices.Concat(c.warnings, slices.DeleteFunc(slices.Clone(c.advice), func(advice *problem.Problem) bool {
		return slices.Contains(private.Advised, adviceDigest(advice))
	}))
}

func (c checked) adviceDigests() (digests []string) {
	for _, advice := range c.advice {
		digests = append(digests, adviceDigest(advice))
	}
	return digests
}

func adviceDigest(advice *problem.Problem) string {
	return fmt.Sprintf("%.8x", sha256.Sum256([]byte(advice.Summary+advice.Error())))
}

// check is Check for a prepared hub.
func (p *prepared) check(r release.Release, spec Spec) (checked, error) {
	imported := p.importedPaths()
	result, err := spec.check(p.Chart, p.hub, len(imported) > 0)
	if len(imported) > 0 {
		result.advice = append(result.advice, importedWarning(r, imported))
	}
	return result, err
}

// check is Check for values that are already resolved, and have their keys.
func (s Spec) check(chart helm.Chart, hub *located, hasImported bool) (checked, error) {
	result, err := s.checkValues(chart, hub, hasImported)
	if foreign := hub.checkIsJupyterHubs(); foreign != nil {
		result.warnings = append(result.warnings, foreign)
	}
	return result, err
}

func (s Spec) checkValues(chart helm.Chart, hub *located, hasImported bool) (checked, error) {
	if err := chart.Validate(); err != nil {
		return checked{}, err
	}
	whole, err := hub.pods(s.Scheduler, s.PriorityClass)
	if err != nil {
		return checked{}, err
	}
	users := usersOf(whole)
	if len(s.secretLayers()) == 0 && !hasImported {
		return s.withFindings(users, whole.Findings, whole.DisplayNames), nil
	}
	// The pods are stored in the state, so compute them again without the secret values.
	s.Secret, s.WriteOnly = nil, nil
	_, nonSensitive, err := s.resolve(nil)
	if err != nil {
		return checked{}, err
	}
	public, err := nonSensitive.pods("", "")
	if err != nil {
		return checked{}, err
	}
	result := s.withFindings(usersOf(public), whole.Findings, public.DisplayNames)
	if result.users.takeRequests(users); !result.users.equal(users) {
		result.advice = append(result.advice, problem.New("user_pod leaves out secret values of "+s.title(),
			"Sensitive, write-only or imported secret values set users' images, profiles or placement. user_pod and user_profiles never show those, "+
				"so a pool built from them may run on the wrong nodes. Move these settings to values.").At("sensitive_values"))
	}
	return result, nil
}

// withFindings treats the findings as advice, unless they mean that users cannot start.
func (s Spec) withFindings(users Users, findings []kubespawner.Finding, displayNames map[string]string) checked {
	var severe, others []kubespawner.Finding
	for _, finding := range findings {
		if finding.Kind == kubespawner.CannotStart {
			severe = append(severe, finding)
		} else {
			others = append(others, finding)
		}
	}
	return checked{users: users, warnings: s.userWarnings(severe, displayNames), advice: s.userWarnings(others, displayNames)}
}

// admitChart refuses another project's chart for a new hub. A hub that already runs on one keeps working, and check warns of it.
func (l *located) admitChart(private PrivateState) error {
	if foreign := l.checkIsJupyterHubs(); foreign != nil && private.Creating {
		return foreign
	}
	return nil
}
