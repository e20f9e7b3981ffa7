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

// autoscalerPatience is several of the Cluster Autoscaler's looks.
const autoscalerPatience = time.Minute

// A nodeGroup is an entry of the Cluster Autoscaler's status.
type nodeGroup struct {
	Name   string `json:"name"`
	Health struct {
		Status  string `json:"status"`
		Target  int    `json:"cloudProviderTarget"`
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

func (s *snapshot) readAutoscaler(ctx context.Context) error {
	if len(s.waiting) == 0 {
		return nil
	}
	status, err := kube.Found(s.client.CoreV1().ConfigMaps(metav1.NamespaceSystem).Get(ctx, "cluster-autoscaler-status", metav1.GetOptions{}))
	if status != nil {
		s.nodeGroups = nodeGroupsIn(status.Data["status"])
	}
	return err
}

var textNodeGroup = regexp.MustCompile(`(?s)Name: +(\S+)\s+Health: +(\w+).*?cloudProviderTarget=(\d+).*?maxSize=(\d+).*?ScaleUp: +(\w+)`)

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
		found.Health.Status, found.ScaleUp.Status = match[2], match[5]
		// The pattern admits only digits.
		found.Health.Target, _ = strconv.Atoi(match[3])
		found.Health.MaxSize, _ = strconv.Atoi(match[4])
		parsed.NodeGroups = append(parsed.NodeGroups, found)
	}
	return parsed.NodeGroups
}

// trouble is empty if the group can grow.
func (n nodeGroup) trouble() string {
	name := "node group " + path.Base(n.Name)
	switch backoff := n.ScaleUp.Backoff; {
	case n.ScaleUp.Status == "Backoff":
		return strings.TrimSuffix(fmt.Sprintf("%s backs off after a failed scale-up: %s", name, strings.TrimSpace(backoff.Code+" "+backoff.Message)), ": ")
	case n.Health.Status == "Unhealthy":
		return name + " is unhealthy"
	case n.Health.MaxSize > 0 && n.Health.Target >= n.Health.MaxSize && n.ScaleUp.Status != "InProgress":
		return fmt.Sprintf("%s is at its maximum of %d", name, n.Health.MaxSize)
	}
	return ""
}

func blockedScaleUps(s *snapshot) (findings []Finding) {
	var troubles []string
	for _, group := range s.nodeGroups {
		troubles = append(troubles, group.trouble())
	}
	troubles = slices.DeleteFunc(troubles, func(trouble string) bool { return trouble == "" })
	for _, g := range s.stranded() {
		outlook, word := s.autoscalerOn(g)
		noNode, _ := s.whyNoNode(g)
		finding := Finding{
			Severity: severityError, Object: g.object, Message: g.pods() + " needs a new node, and none is coming.",
			Fix: "Raise the node group's or node pool's limit, or the cloud quota behind it, or ask for fewer pods.",
		}
		switch {
		case !s.ourConcern(g), noNode != "" && len(troubles) == 0:
			continue
		case outlook == Blocked:
			finding.Message += " The autoscaler says: " + sentence(word)
		case s.now.Sub(schedulersWord(g.Pod).LastTransitionTime.Time) < autoscalerPatience:
			continue
		case len(troubles) == 0:
			finding.Severity, finding.Message = severityWarning, finding.Message+" No autoscaler has answered. The scheduler says: "+sentence(schedulersWord(g.Pod).Message)
			finding.Fix = "Check that an autoscaler runs and manages these nodes, or add a node."
		}
		if len(troubles) > 0 {
			finding.Message += " By the Cluster Autoscaler's status, " + sentence(problem.List(troubles, "; "))
		}
		findings = append(findings, finding)
	}
	return findings
}
