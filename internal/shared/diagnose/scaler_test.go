package diagnose

import (
	"fmt"
	"testing"
	"time"
)

func TestScalerThatIsMissingOrDownIsFound(t *testing.T) {
	deployment := func(component, name, label string, available int, age time.Duration) string {
		labels := fmt.Sprintf("{app.kubernetes.io/managed-by: terraform-provider-headroom, app.kubernetes.io/component: %s, %s}", component, label)
		return fmt.Sprintf(`{apiVersion: apps/v1, kind: Deployment, metadata: {name: %s, namespace: hub, labels: %s, creationTimestamp: %s},
			spec: {replicas: 1, template: {metadata: {labels: %[2]s}}}, status: {availableReplicas: %[4]d}}`, name, labels, ago(age), available)
	}
	scaler := func(available int, age time.Duration) string {
		return deployment("scaler", "main", "a: b", available, age)
	}
	lease := func(age time.Duration) string {
		return fmt.Sprintf(`{apiVersion: coordination.k8s.io/v1, kind: Lease, metadata: {name: headroom-scaler-main, namespace: hub}, spec: {renewTime: %q}}`,
			now.Add(-age).Format("2006-01-02T15:04:05.000000Z"))
	}
	pool := deployment("pool", "users", "headroom.tf/scaler: main", 1, time.Hour)
	runFindingCases(t, map[string]findingCase{
		"a leader":                         {objects: list(pool, scaler(1, time.Hour), lease(20*time.Second))},
		"a new scaler, before an election": {objects: list(pool, scaler(1, 10*time.Second), lease(time.Hour))},
		"a pool without a scaler":          {objects: list(deployment("pool", "users", "a: b", 0, time.Hour))},
		"no permission to read the Lease":  {objects: list(pool, scaler(1, time.Hour)), forbidden: "leases", want: list("not-checked warning")},
		"no ready pod":                     {objects: list(pool, scaler(0, time.Hour), lease(0)), want: list("scaler-down error"), says: list("has no pod that is ready")},
		"never a leader":                   {objects: list(scaler(1, time.Hour)), want: list("scaler-down error"), says: list("no leader since 2027-01-18T12:00:00Z")},
		"a leader that stopped": {
			objects: list(pool, scaler(1, time.Hour), lease(5*time.Minute)),
			want:    list("scaler-down error"), says: list("no leader since 2027-01-18T12:55:00Z", "kubectl logs --namespace hub deployment/main"),
		},
		"only a scheduler of that name": {
			objects: list(pool, deployment("pool-zone", "users-in-a", "headroom.tf/scaler: main", 1, time.Hour), deployment("scheduler", "main", "a: b", 1, time.Hour)),
			want:    list("scaler-missing error"), says: list("Deployment hub/users: Scaler hub/main does not exist"),
		},
	})
}
