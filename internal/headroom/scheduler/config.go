package scheduler

import (
	"sigs.k8s.io/yaml"
)

// These are the strategies for choosing among the nodes that a pod fits on.
const (
	MostAllocated  = "MostAllocated"
	LeastAllocated = "LeastAllocated"
)

// configuration is the part of a KubeSchedulerConfiguration that we set.
// The upstream type would write empty values for required fields, and older schedulers reject its newer ones.
type configuration struct {
	APIVersion               string           `json:"apiVersion"`
	Kind                     string           `json:"kind"`
	LeaderElection           leaderElection   `json:"leaderElection"`
	ClientConnection         clientConnection `json:"clientConnection"`
	PercentageOfNodesToScore int              `json:"percentageOfNodesToScore"`
	Profiles                 []profile        `json:"profiles"`
}

type leaderElection struct {
	LeaderElect       bool   `json:"leaderElect"`
	ResourceLock      string `json:"resourceLock"`
	ResourceNamespace string `json:"resourceNamespace"`
	ResourceName      string `json:"resourceName"`
	LeaseDuration     string `json:"leaseDuration"`
	RenewDeadline     string `json:"renewDeadline"`
	RetryPeriod       string `json:"retryPeriod"`
}

type clientConnection struct {
	QPS   int `json:"qps"`
	Burst int `json:"burst"`
}

type profile struct {
	SchedulerName string               `json:"schedulerName"`
	Plugins       map[string]pluginSet `json:"plugins,omitempty"`
	PluginConfig  []fitConfig          `json:"pluginConfig"`
}

type pluginSet struct {
	Enabled  []plugin `json:"enabled"`
	Disabled []plugin `json:"disabled"`
}

type plugin struct {
	Name   string `json:"name"`
	Weight int    `json:"weight,omitempty"`
}

type fitConfig struct {
	Name string `json:"name"`
	Args struct {
		ScoringStrategy struct {
			Type string `json:"type"`
		} `json:"scoringStrategy"`
	} `json:"args"`
}

// packing holds the score plugins for MostAllocated. A pod's own tolerations and affinities count most, then how full a
// node is, and last whether the node has the image. The two disabled plugins would spread pods out again.
var packing = pluginSet{
	Disabled: []plugin{{Name: "NodeResourcesBalancedAllocation"}, {Name: "PodTopologySpread"}},
	Enabled: []plugin{
		{Name: "TaintToleration", Weight: 3000},
		{Name: "NodeAffinity", Weight: 2000},
		{Name: "InterPodAffinity", Weight: 2000},
		{Name: "NodeResourcesFit", Weight: 100},
		{Name: "ImageLocality", Weight: 1},
	},
}

// configuration returns the text of the scheduler's configuration file.
func (s Spec) configuration() (string, error) {
	fit := fitConfig{Name: "NodeResourcesFit"}
	fit.Args.ScoringStrategy.Type = s.Strategy
	soleProfile := profile{SchedulerName: s.Name, PluginConfig: []fitConfig{fit}}
	if s.Strategy == MostAllocated {
		soleProfile.Plugins = map[string]pluginSet{"score": packing}
	}
	text, err := yaml.Marshal(configuration{
		APIVersion: "kubescheduler.config.k8s.io/v1",
		Kind:       "KubeSchedulerConfiguration",
		// With these durations the leader survives a minute without the API server; by default it exits after 10 s.
		// In return, no pods are scheduled for up to 90 s when the leader's node fails.
		LeaderElection: leaderElection{
			LeaderElect: true, ResourceLock: "leases", ResourceNamespace: s.Namespace, ResourceName: s.objectName(),
			LeaseDuration: "90s", RenewDeadline: "80s", RetryPeriod: "3s",
		},
		ClientConnection: clientConnection{QPS: 200, Burst: 400},
		// Score all nodes, because a sample of them may miss the fullest one.
		PercentageOfNodesToScore: 100,
		Profiles:                 []profile{soleProfile},
	})
	return string(text), err
}

// strategyIn returns the strategy in a configuration file, or an empty string if the file has none or cannot be parsed.
func strategyIn(text string) string {
	var read configuration
	if yaml.Unmarshal([]byte(text), &read) != nil || len(read.Profiles) == 0 {
		return ""
	}
	for _, config := range read.Profiles[0].PluginConfig {
		if config.Name == "NodeResourcesFit" {
			return config.Args.ScoringStrategy.Type
		}
	}
	return ""
}
