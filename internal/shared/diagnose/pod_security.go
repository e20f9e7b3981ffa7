package diagnose

import (
	"context"
	"fmt"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube"
)

// readPodSecurityLevels gets the namespaces one by one, because a role within a namespace can allow that, but not a list.
func (l *loader) readPodSecurityLevels(ctx context.Context) error {
	l.podSecurityLevels = map[string]string{}
	for _, hub := range l.hubs {
		if _, read := l.podSecurityLevels[hub.Namespace]; read || !hub.BlocksMetadataWithIptables {
			continue
		}
		namespace, err := kube.NilIfNotFound(l.client.CoreV1().Namespaces().Get(ctx, hub.Namespace, metav1.GetOptions{}))
		if err != nil {
			return err
		}
		if namespace != nil {
			l.podSecurityLevels[hub.Namespace] = namespace.Labels[kube.PodSecurityLabel]
		}
	}
	return nil
}

// podSecurityConflicts finds hubs whose users' pods would be refused. Such a pod never exists, so no other check sees it.
func podSecurityConflicts(s *snapshot) (findings []Finding) {
	for _, hub := range s.hubs {
		if level := s.podSecurityLevels[hub.Namespace]; hub.BlocksMetadataWithIptables && (level == "baseline" || level == "restricted") {
			findings = append(findings, Finding{
				Severity: severityError, Object: hub.String(),
				Message: fmt.Sprintf("No user can start. Namespace %s enforces the %s pod security level, which refuses the privileged init container that the chart adds to each user's pod.",
					hub.Namespace, level),
				Fix: "Set singleuser.cloudMetadata.blockWithIptables to false, and use singleuser.networkPolicy to keep users from the cloud's metadata server.",
			})
		}
	}
	return findings
}
