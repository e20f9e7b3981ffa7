package diagnose

import (
	"context"
	"fmt"
	"path"
	"regexp"
	"strconv"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/yaml"

	"github.com/headroom-tf/terraform-provider-headroom/internal/kube"
)

// A nodeGroup is an entry of the Cluster Autoscaler's status.
type nodeGroup struct {
	Name   string `json:"name"`
	Health struct {
		Status  string `json:"status"`
		Target  int    `json:"cloudProviderTarget"`
		MinSize int    `json:"minSize"`
		MaxSize int    `json:"maxSize"`
	} `json:"health"`
	ScaleUp struct {
		Status  string `json:"status"`
		Backoff struct {
			Code    string `json:"errorCode"`
			Message string `json:"errorMessage"`
		} `json:"backoffInfo"`
	} `json:"scaleUp"`
}

func (n nodeGroup) growing() bool { return n.ScaleUp.Status == "InProgress" }

func (l *loader) readAutoscalerStatus(ctx context.Context) (err error) {
	if len(l.pending) > 0 {
		l.nodeGroups, err = readNodeGroups(ctx, l.client)
	}
	return err
}

func readNodeGroups(ctx context.Context, client *kube.Client) ([]nodeGroup, error) {
	status, err := kube.NilIfNotFound(client.CoreV1().ConfigMaps(metav1.NamespaceSystem).Get(ctx, "cluster-autoscaler-status", metav1.GetOptions{}))
	if status == nil {
		return nil, err
	}
	return nodeGroupsIn(status.Data["status"]), nil
}

var textNodeGroup = regexp.MustCompile(`(?s)Name: +(\S+)\s+Health: +(\w+).*?cloudProviderTarget=(\d+).*?minSize=(\d+), maxSize=(\d+).*?ScaleUp: +(\w+)`)

// nodeGroupsIn parses the status, which is YAML since Cluster Autoscaler 1.30 and was plain text before.
func nodeGroupsIn(status string) []nodeGroup {
	var parsed struct {
		NodeGroups []nodeGroup `json:"nodeGroups"`
	}
	if !strings.HasPrefix(status, "Cluster-autoscaler status at") && yaml.Unmarshal([]byte(status), &parsed) == nil {
		return parsed.NodeGroups
	}
	for _, match := range textNodeGroup.FindAllStringSubmatch(status, -1) {
		found := nodeGroup{Name: match[1]}
		found.Health.Status, found.ScaleUp.Status = match[2], match[6]
		// The pattern matches only digits.
		found.Health.Target, _ = strconv.Atoi(match[3])
		found.Health.MinSize, _ = strconv.Atoi(match[4])
		found.Health.MaxSize, _ = strconv.Atoi(match[5])
		parsed.NodeGroups = append(parsed.NodeGroups, found)
	}
	return parsed.NodeGroups
}

// obstacle says why the group cannot grow. It is empty if the group can grow, or has a fixed size.
func (n nodeGroup) obstacle() string {
	name := "node group " + path.Base(n.Name)
	switch backoff := n.ScaleUp.Backoff; {
	case n.ScaleUp.Status == "Backoff":
		return strings.TrimSuffix(fmt.Sprintf("%s is in backoff after a failed scale-up: %s", name, strings.TrimSpace(backoff.Code+" "+backoff.Message)), ": ")
	case n.Health.Status == "Unhealthy":
		return name + " is unhealthy"
	case n.Health.MaxSize > n.Health.MinSize && n.Health.Target >= n.Health.MaxSize && !n.growing():
		return fmt.Sprintf("%s is at its maximum of %d", name, n.Health.MaxSize)
	}
	return ""
}
