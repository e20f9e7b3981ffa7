package diagnose

import (
	"fmt"
	"slices"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/problem"
)

func duplicateSchedulers(s *snapshot) (findings []Finding) {
	byName := map[string][]scheduler{}
	for _, found := range s.schedulers {
		for _, name := range found.names {
			byName[name] = append(byName[name], found)
		}
	}
	for name, sharing := range byName {
		var objects []string
		active, locks := 0, map[string]bool{}
		for _, one := range sharing {
			if objects = append(objects, one.object); one.lock == "" {
				active += len(one.nodes)
			} else if !locks[one.lock] {
				active, locks[one.lock] = active+1, true
			}
		}
		if active > 1 {
			findings = append(findings, Finding{
				Severity: severityError, Object: objects[0],
				Message: fmt.Sprintf("%d schedulers are active under the name %q, because they do not elect a common leader: %s. They place the same pods, and can overfill a node.",
					active, name, problem.List(slices.Compact(objects), ", ")),
				Fix: "Keep one of them, or give each its own name. Hubs can share one headroom_scheduler.",
			})
		}
	}
	return findings
}
