package hub

import (
	"fmt"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/manifest"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/values"
)

// An election makes all of the charts' own schedulers that have one schedulerName elect a single leader.
// Without it, each hub elects a leader in its own namespace, and all those leaders try to place the same pods.
type election struct {
	namespace string
	// lease is named after the schedulerName. Helm sorts ConfigMaps before roles and Deployments, so the name is known when those need it.
	lease string
}

func (e *election) apply(object manifest.Object) error {
	switch {
	case object.GetKind() == "ConfigMap":
		return e.moveLock(object)
	case e.lease == "":
	case object.GetKind() == "ClusterRole":
		rules, _ := object.Object["rules"].([]any)
		object.Object["rules"] = append(rules, map[string]any{
			"apiGroups": []any{"coordination.k8s.io"}, "resources": []any{"leases"},
			"resourceNames": []any{e.lease}, "verbs": []any{"get", "update"},
		})
	case object.GetKind() == "Deployment":
		// The chart's checksum covers the configuration before our edit, so this annotation restarts the pods when the Lease changes.
		return setInPod(object, e.namespace+"/"+e.lease, "metadata", "annotations", kube.KeyPrefix+"leader-lease")
	}
	return nil
}

func (e *election) moveLock(configMap manifest.Object) error {
	text, found, _ := unstructured.NestedString(configMap.Object, "data", "config.yaml")
	if !found {
		return nil
	}
	var config values.Values
	if err := yaml.Unmarshal([]byte(text), &config); err != nil {
		return fmt.Errorf("reading the scheduler's configuration: %w", err)
	}
	profiles := tables(config.Get("profiles"))
	if len(profiles) == 0 {
		return nil
	}
	e.lease = profiles[0].StringAt("schedulerName") + "-lock"
	// Leases are the one kind of lock that every scheduler version has, so mixed charts still elect together.
	config.Set(values.Dotted("leaderElection.resourceLock"), "leases")
	config.Set(values.Dotted("leaderElection.resourceNamespace"), e.namespace)
	config.Set(values.Dotted("leaderElection.resourceName"), e.lease)
	changed, err := yaml.Marshal(config)
	if err != nil {
		return err
	}
	return unstructured.SetNestedField(configMap.Object, string(changed), "data", "config.yaml")
}
