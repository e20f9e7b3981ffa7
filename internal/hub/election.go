package hub

import (
	"fmt"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"

	"github.com/headroom-tf/terraform-provider-headroom/internal/kube"
	"github.com/headroom-tf/terraform-provider-headroom/internal/release"
	"github.com/headroom-tf/terraform-provider-headroom/internal/values"
)

// An election makes the chart's own schedulers that answer to one schedulerName elect one leader among them.
// As the chart has it, each hub elects its own in its namespace, and all of those place the same pods.
type election struct {
	namespace string
	// lease is named after the schedulerName. Helm sorts ConfigMaps before roles and Deployments, so it is known in time.
	lease string
}

func (e *election) apply(object release.Object) error {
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
		// The chart's checksum is of its own text, and would not restart the pods for ours.
		return setInPod(object, e.namespace+"/"+e.lease, "metadata", "annotations", kube.KeyPrefix+"leader-lease")
	}
	return nil
}

func (e *election) moveLock(configMap release.Object) error {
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
	e.lease = profiles[0].Text("schedulerName") + "-lock"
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
