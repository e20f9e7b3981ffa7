package diagnose

import (
	"fmt"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/problem"
)

func sharedTokens(s *snapshot) (findings []Finding) {
	sharing := map[string][]string{}
	for _, hub := range s.hubs {
		sharing[hub.TokenDigest] = append(sharing[hub.TokenDigest], hub.String())
	}
	for digest, hubs := range sharing {
		if digest != "" && len(hubs) > 1 {
			findings = append(findings, Finding{
				Severity: severityWarning, Object: hubs[0],
				Message: fmt.Sprintf("%d hubs have the same proxy token, so each could reroute the others' users: %s.", len(hubs), problem.List(hubs, ", ")),
				Fix:     "Remove proxy.secretToken from their values, or set it to null if it was imported. headroom_hub then generates a token for each hub. Each proxy restarts once.",
			})
		}
	}
	return findings
}
