package provider_test

import (
	"strings"
	"testing"

	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/sandbox/workspace"
)

func TestOnCallPersonSeesBoostsAndDiagnosesAPoolAndThePlanStaysEmpty(t *testing.T) {
	s := shared(t)
	s.kubectl("create namespace NAME")
	// This is the account to which grant binds roles. Terraform itself runs as the administrator.
	s.kubectl("create serviceaccount terraform")
	s.grant(inNamespace, "kubectl-status", "kubectl-boost")
	onCall, err := s.KubeconfigFor(t.Context(), s.name, "terraform")
	must(t, err)
	plugin := func(kubeconfig, line string, wantExitCode int, phrases ...string) {
		t.Helper()
		output, exitCode, err := workspace.KubectlHeadroom(t.Context(), kubeconfig, strings.Fields(s.expand(line+" --namespace NAME"))...)
		must(t, err)
		if exitCode != wantExitCode {
			t.Fatalf("%s ends with %d, want %d:\n%s", line, exitCode, wantExitCode, output)
		}
		s.says(output, phrases...)
	}
	s.runScalers("NAME")
	f := s.folder(workspace.Options{}).write(scalerWith(), poolWith(`name = "users"`, onScaler, "max_replicas = 8", underWay("users = 3")))
	f.do("apply")
	plugin(onCall, "status", 0, "pool NAME/users (scaler: scaler)", "3 seats wanted", "0 of 3 users arrived", "Problems: none seen")

	plugin(onCall, "boost users 50 --for 2h", 2, "max_replicas caps the size at 8 seats")
	plugin(onCall, "boost users 2 --for 2h", 0, "Ended: the boost of 50 seats", "it wants 5 seats in all")
	s.sizeBecomes("users", 5)
	f.plansNothing()
	plugin(onCall, "boost users --end", 0, "it wants 3 seats in all")
	s.sizeBecomes("users", 3)

	plugin(s.Kubeconfig, "diagnose", 0, "No findings.")
	s.kubectl("scale deployment/scaler --replicas 0")
	plugin(s.Kubeconfig, "diagnose", 2, "error scaler-down: Deployment NAME/scaler")
	plugin(onCall, "status users", 2, "ScalerDown", "Not read: which room is warm")
}
