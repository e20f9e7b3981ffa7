package provider_test

import (
	"encoding/json"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/sandbox/child"
)

// A plannedHub is what the JSON of a saved plan says about one hub. An attribute that is unknown is nil.
type plannedHub struct {
	Namespace string
	Restarts  *[]string
	Changes   *[]string
	URL       *string
}

func (h plannedHub) restarts() []string {
	if h.Restarts == nil {
		return []string{"(unknown)"}
	}
	return *h.Restarts
}

func (h plannedHub) changes() string {
	if h.Changes == nil {
		return "(unknown)"
	}
	return strings.Join(*h.Changes, "\n")
}

// A savedPlan is a plan in the file "saved".
type savedPlan struct {
	printed, json string
	// hubs has each hub by its namespace.
	hubs map[string]plannedHub
}

// save makes a plan that must print the phrases, and saves it for "apply saved".
func (f *folder) save(flags string, phrases ...string) savedPlan {
	f.fixture.t.Helper()
	plan := savedPlan{printed: f.do("plan -out=saved "+flags, phrases...), json: f.do("show -json saved"), hubs: map[string]plannedHub{}}
	var decoded struct {
		Changes []struct {
			Type   string
			Change struct{ After json.RawMessage }
		} `json:"resource_changes"`
	}
	must(f.fixture.t, json.NewDecoder(strings.NewReader(plan.json[strings.Index(plan.json, "{"):])).Decode(&decoded))
	for _, change := range decoded.Changes {
		var hub plannedHub
		if change.Type == "headroom_hub" {
			must(f.fixture.t, json.Unmarshal(change.Change.After, &hub))
			plan.hubs[hub.Namespace] = hub
		}
	}
	return plan
}

// checkPullRequest runs the example's check on the text, and returns what it prints and whether it passes.
func (s *fixture) checkPullRequest(planJSON string) (output string, passes bool) {
	s.t.Helper()
	if _, err := exec.LookPath("jq"); err != nil {
		s.t.Fatal("the example of a pull-request check needs jq")
	}
	var printed strings.Builder
	check := child.Command(s.t.Context(), filepath.Join(examplesFolder, "pull-request", "check-plan.sh"))
	check.Stdin, check.Stdout, check.Stderr = strings.NewReader(planJSON), &printed, &printed
	err := child.Run(check)
	return strings.TrimSpace(printed.String()), err == nil
}
