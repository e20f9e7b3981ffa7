package provider_test

import (
	"testing"

	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/sandbox/workspace"
)

func TestCopiedRootModuleNeitherRewritesAHubNorDeletesItsData(t *testing.T) {
	onNewestCharts(t, withoutPods, func(s *fixture) {
		original := s.folder(workspace.Options{}).write(hubWith(valuesOf(smallHub)))
		original.do("apply")
		checkUntouched, claims := s.untouched(), s.field("persistentvolumeclaims", ".items[*].metadata.uid")

		edited := valuesOf(smallHub, "custom: {copy: true}")
		copied := s.folder(workspace.Options{}).write(hubWith(edited, "delete_data = true", shortCreate))
		copied.do("plan", "Warning: Another Terraform resource manages")
		copied.fails("apply", "terraform import headroom_hub.<name> NAME/NAME", "take_ownership")
		copied.do("destroy", "0 destroyed")
		checkUntouched()
		original.plansNothing()

		// A copy with the same configuration cannot be distinguished from a run that was killed before it wrote its state.
		// It may not undo an edit to the proxy, though.
		copied.write(hubWith(valuesOf(smallHub), "delete_data = true"))
		s.kubectl("set image deployment/proxy chp=proxy:hotfix")
		copied.fails("apply", "Warning: Taking over hub NAME/NAME would disconnect its users", "Error: Taking over hub")
		s.says(s.field("deployment/proxy", "..image"), "proxy:hotfix")
		original.do("apply")
		checkUntouched = s.untouched()
		copied.do("apply", "Another state may manage", "delete_data has no effect")
		checkUntouched()
		original.do("plan", "has taken")
		copied.do("destroy", "The data of hub NAME/NAME is kept")
		equal(s.t, "the claims", s.field("persistentvolumeclaims", ".items[*].metadata.uid"), claims)

		original.do("apply")
		copied.write(hubWith(edited, "delete_data = true", "take_ownership = true")).converge()
		s.says(s.helm("get values NAME"), "copy: true")
		original.do("destroy", "Left in place")
		copied.do("destroy")
		eventually(s.t, "the claim is deleted", func() bool { return !s.exists("persistentvolumeclaim/hub-db-dir") })
	})
}

// The old resource's delete waits for a delay that depends on it, so the create always finds the old hub first and has to wait.
func TestHubIsRenamedAndEditedInOneApply(t *testing.T) {
	s := withoutPods(t)
	f := s.importRestrictedHub()
	delayWith := func(arguments string) string {
		return `resource "terraform_data" "delay" {
			` + arguments + `
			provisioner "local-exec" {
				when    = destroy
				command = "sleep 5"
			}
		}`
	}
	f.write(hubWith(valuesOf(smallHub, "custom: {renamed: false}")), delayWith("count = 1\ndepends_on = ["+testHub+"]")).do("apply")
	keys := s.keys("NAME")
	f.write(delayWith("count = 0"), `resource "headroom_hub" "renamed" {
		name       = "NAME"
		namespace  = "NAME"
		repository = "REPOSITORY"
		version    = "4.4.0"
		`+valuesOf(smallHub, "custom: {renamed: true}")+"\n}").converge("1 added, 0 changed, 2 destroyed")
	s.checkLoginsAreRestricted()
	s.says(s.helm("get values NAME"), "renamed: true")
	equal(t, "the keys", s.keys("NAME"), keys)
	f.do("destroy")
}

func TestStateThatLostAHubNeitherUpdatesNorDestroysIt(t *testing.T) {
	endToEnd(t)
	restricted := valuesOf(smallHub, "hub: {config: {Authenticator: {allowed_users: [allowed-user]}}}")
	for name, takeover := range map[string]string{
		"take_ownership":         hubWith(restricted, "take_ownership = true"),
		"import":                 importHub + hubWith(restricted),
		"the same configuration": hubWith(valuesOf(smallHub)),
	} {
		t.Run(name, func(t *testing.T) {
			s := withoutPods(t)
			loser := s.folder(workspace.Options{}).write(hubWith(valuesOf(smallHub), "delete_data = true"))
			loser.do("apply")
			loser.write(hubWith(valuesOf(smallHub, "custom: {a: 1}"), "delete_data = true")).save("")
			winner := s.folder(workspace.Options{}).write(takeover)
			winner.do("apply")
			checkUntouched, data := s.untouched(), s.field("persistentvolumeclaim/hub-db-dir secret/headroom-keys", ".items[*].metadata.uid")

			const refusal = "has taken over Helm release NAME/NAME"
			loser.fails("apply saved", refusal)
			loser.write(hubWith(valuesOf(smallHub), "delete_data = true", "wait = false")).fails("apply", refusal)
			loser.do("destroy", "Left in place")
			checkUntouched()
			equal(t, "the database and the keys", s.field("persistentvolumeclaim/hub-db-dir secret/headroom-keys", ".items[*].metadata.uid"), data)
			winner.plansNothing()
			winner.do("destroy")
		})
	}
}
