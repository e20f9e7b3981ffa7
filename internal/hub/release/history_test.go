package release

import (
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	helmrelease "helm.sh/helm/v3/pkg/release"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/clusterscope"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/values"
)

func equal[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if difference := cmp.Diff(want, got, cmpopts.EquateEmpty()); difference != "" {
		t.Errorf("%s (-want +got):\n%s", what, difference)
	}
}

// historyOf makes a revision for each status. One that starts with "helm:" was written by the Helm CLI, which copies the labels
// of the revision before. "removing" is our own unfinished uninstall.
func historyOf(statuses string) (history History) {
	var labels map[string]string
	for i, word := range strings.Fields(statuses) {
		status, byHelm := strings.CutPrefix(word, "helm:")
		if !byHelm {
			labels = map[string]string{kube.InstanceLabel: "instance", revisionLabel: strconv.Itoa(i + 1)}
		}
		info := &helmrelease.Info{Status: helmrelease.Status(status)}
		if status == "removing" {
			info = &helmrelease.Info{Status: helmrelease.StatusUninstalled, Description: uninstallDescription}
		}
		history = append(history, Revision{&helmrelease.Release{Version: i + 1, Labels: labels, Info: info}})
	}
	return history
}

func numbers(history History) (all []int) {
	for _, revision := range history {
		all = append(all, revision.Version)
	}
	return all
}

func TestReleaseIsClassifiedByItsHistory(t *testing.T) {
	for _, c := range []struct {
		statuses string
		imported bool
		want     state
		finished bool
	}{
		{statuses: "", want: absent},
		{statuses: "helm:uninstalled", want: absent},
		{statuses: "helm:deployed", want: foreign, finished: true},
		{statuses: "helm:deployed", imported: true, want: deployed, finished: true},
		{statuses: "superseded helm:deployed", want: deployed, finished: true},
		{statuses: "pending-install", want: interrupted},
		{statuses: "deployed pending-upgrade", want: interrupted, finished: true},
		{statuses: "deployed helm:pending-upgrade", want: locked, finished: true},
		{statuses: "superseded uninstalling", want: interrupted},
		{statuses: "superseded removing", want: neverDeployed},
		{statuses: "failed failed", want: neverDeployed},
		{statuses: "superseded uninstalled failed", want: neverDeployed},
		{statuses: "deployed failed", want: failed, finished: true},
		{statuses: "superseded failed", want: failed, finished: true},
	} {
		history, owner := historyOf(c.statuses), kube.Owner{Instance: "other", Imported: c.imported}
		equal(t, "the state of "+c.statuses, history.classify(owner), c.want)
		equal(t, c.statuses+" is finished", history.Finished(), c.finished)
		equal(t, c.statuses+" needs an install", history.needsInstall(owner), c.want == absent || c.want == neverDeployed)
	}
}

func TestRevisionsInEffectStartAtTheLastDeployedOne(t *testing.T) {
	for statuses, want := range map[string][]int{
		"superseded deployed":                  {2},
		"superseded deployed failed failed":    {2, 3, 4},
		"deployed superseded failed":           {1, 2, 3},
		"superseded superseded failed":         {2, 3},
		"failed failed":                        {1, 2},
		"superseded uninstalled failed failed": {3, 4},
	} {
		equal(t, statuses, numbers(historyOf(statuses).InEffect()), want)
	}
}

func TestHistoryAsOfARevisionHasThatRevisionDeployed(t *testing.T) {
	history := historyOf("superseded failed helm:deployed")
	then := history.AsOf(1)
	equal(t, "the revisions", numbers(then), []int{1})
	equal(t, "it is deployed", then.Last().Deployed(), true)
	equal(t, "the original is deployed", history[0].Deployed(), false)
	equal(t, "as of a failed revision", numbers(history.AsOf(2)), []int{1, 2})
	equal(t, "as of a revision that Helm has dropped", numbers(history.AsOf(9)), []int{1, 2, 3})

	applied, _ := history.LastApplied()
	equal(t, "the revision last applied", applied.Version, 1)
}

func TestLockedReleaseNamesTheRevisionToGoBackTo(t *testing.T) {
	r := Release{Scope: &clusterscope.Scope{}, Namespace: "course", Name: "lab"}
	for statuses, want := range map[string]string{"superseded deployed helm:pending-upgrade": "helm rollback --namespace course lab 2", "helm:pending-install": "sh.helm.release.v1.lab.v1"} {
		if err := r.lockedError(historyOf(statuses)); !strings.Contains(err.Error(), want) {
			t.Errorf("%s: the error does not say %q: %v", statuses, want, err)
		}
	}
}

func TestValuesThatARevisionReplacesStaySecret(t *testing.T) {
	history := historyOf("deployed failed")
	history[0].Config = map[string]any{"password": "first-password", "image": "same-image"}
	history[1].Config = map[string]any{"password": "second-password", "image": "same-image"}
	var spec Spec
	spec.Chart.Values = values.Values{"image": "same-image"}
	shown := Release{}.ReplacedSecrets(spec, history).Redact("first-password second-password same-image")
	equal(t, "a password is shown", strings.Contains(shown, "-password"), false)
	equal(t, "the value that stays is shown", strings.Contains(shown, "same-image"), true)
}
