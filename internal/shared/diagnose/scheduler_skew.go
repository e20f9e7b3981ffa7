package diagnose

import (
	"fmt"
	"strings"

	"k8s.io/apimachinery/pkg/util/version"
)

func skewedSchedulers(s *snapshot) (findings []Finding) {
	for _, g := range s.groupsOf(isScheduler) {
		image, _, _ := strings.Cut(schedulerContainer(g.Pod).Image, "@")
		runs, err := version.ParseGeneric(image[strings.LastIndex(image, ":")+1:])
		if err != nil || runs.Major() != s.version.Major() || runs.Minor() == s.version.Minor() || runs.Minor()+1 == s.version.Minor() {
			continue
		}
		findings = append(findings, Finding{
			Severity: severityError, Object: g.object,
			Message: fmt.Sprintf("It runs kube-scheduler %s on Kubernetes %s. A scheduler may be one minor release older than the API server, and never newer. "+
				"Outside that range, it can fail to evict placeholders while it looks healthy.", runs, s.version),
			Fix: "Give the hub a headroom_scheduler and leave its version unset, so that it follows the cluster's version. A newer image alone may not start with the old configuration and role.",
		})
	}
	return findings
}
