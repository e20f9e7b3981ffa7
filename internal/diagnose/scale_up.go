package diagnose

import (
	"context"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/yaml"

	"github.com/headroom-tf/terraform-provider-headroom/internal/kube"
	"github.com/headroom-tf/terraform-provider-headroom/internal/problem"
)

const (
	// autoscalerPatience is several of the Cluster Autoscaler's looks.
	autoscalerPatience = time.Minute
	// nodePatience is longer than a healthy node takes to join.
	nodePatience = 10 * time.Minute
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

func (s *snapshot) readAutoscaler(ctx context.Context) (err error) {
	if len(s.waiting) > 0 {
		s.nodeGroups, err = readNodeGroups(ctx, s.client)
	}
	return err
}

func readNodeGroups(ctx context.Context, client *kube.Client) ([]nodeGroup, error) {
	status, err := kube.Found(client.CoreV1().ConfigMaps(metav1.NamespaceSystem).Get(ctx, "cluster-autoscaler-status", metav1.GetOptions{}))
	if status == nil {
		return nil, err
	}
	return nodeGroupsIn(status.Data["status"]), nil
}

var textNodeGroup = regexp.MustCompile(`(?s)Name: +(\S+)\s+Health: +(\w+).*?cloudProviderTarget=(\d+).*?minSize=(\d+), maxSize=(\d+).*?ScaleUp: +(\w+)`)

// nodeGroupsIn reads the status as YAML, which it is from Cluster Autoscaler 1.30, or else as the text before that.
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
		// The pattern admits only digits.
		found.Health.Target, _ = strconv.Atoi(match[3])
		found.Health.MinSize, _ = strconv.Atoi(match[4])
		found.Health.MaxSize, _ = strconv.Atoi(match[5])
		parsed.NodeGroups = append(parsed.NodeGroups, found)
	}
	return parsed.NodeGroups
}

// trouble is empty if the group can grow, or was never meant to.
func (n nodeGroup) trouble() string {
	name := "node group " + path.Base(n.Name)
	switch backoff := n.ScaleUp.Backoff; {
	case n.ScaleUp.Status == "Backoff":
		return strings.TrimSuffix(fmt.Sprintf("%s backs off after a failed scale-up: %s", name, strings.TrimSpace(backoff.Code+" "+backoff.Message)), ": ")
	case n.Health.Status == "Unhealthy":
		return name + " is unhealthy"
	case n.Health.MaxSize > n.Health.MinSize && n.Health.Target >= n.Health.MaxSize && !n.growing():
		return fmt.Sprintf("%s is at its maximum of %d", name, n.Health.MaxSize)
	}
	return ""
}

func blockedScaleUps(s *snapshot) (findings []Finding) {
	for _, g := range s.stranded() {
		outlook, word := s.autoscalerOn(g)
		noNode, _ := s.whyNoNode(g)
		var troubles []string
		for _, group := range s.nodeGroups {
			// A group that is full has nodes, so it is not the one that a pod with no matching node waits for.
			if trouble := group.trouble(); trouble != "" && (noNode == "" || group.Health.Target == 0) {
				troubles = append(troubles, trouble)
			}
		}
		finding := Finding{
			Severity: severityError, Object: g.object, Message: g.pods() + " needs a new node, and none is coming.",
			Fix: "Raise the node group's or node pool's limit, or the cloud quota behind it, or ask for fewer pods.",
		}
		switch waited := s.waited(g); {
		case !s.ourConcern(g), strings.HasPrefix(g.object, "DaemonSet "), noNode != "" && len(troubles) == 0 && outlook != Coming:
			continue
		case outlook == Blocked:
			finding.Message += " The autoscaler says: " + sentence(word)
		case outlook == Coming:
			finding.Message = fmt.Sprintf("%s has waited %s for a node that has not come. The autoscaler said: %s", g.pods(), waited.Round(time.Minute), sentence(word))
			finding.Fix = "Look at the autoscaler's log and at the cloud's new machines: quota, addresses or rights may keep them from starting or joining."
		case waited < autoscalerPatience, waited < nodePatience && slices.ContainsFunc(s.nodeGroups, nodeGroup.growing):
			continue
		case len(troubles) == 0:
			finding.Severity = severityWarning
			finding.Message = g.pods() + " needs a new node, and no autoscaler has answered. The scheduler says: " + sentence(schedulersWord(g.Pod).Message)
			finding.Fix = "Check that an autoscaler runs and manages these nodes, or add a node."
		}
		if len(troubles) > 0 {
			finding.Message += " By the Cluster Autoscaler's status, " + sentence(problem.List(troubles, "; "))
		}
		findings = append(findings, finding)
	}
	return findings
}
