package scheduler

import (
	"sigs.k8s.io/yaml"
)

// Strategies for choosing among the nodes that fit.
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

// packing ranks what a pod asks for above a full node, and a full node above one that has the image.
// The two plugins that it disables would spread pods out again.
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

func (s Spec) configuration() (string, error) {
	fit := fitConfig{Name: "NodeResourcesFit"}
	fit.Args.ScoringStrategy.Type = s.Strategy
	only := profile{SchedulerName: s.Name, PluginConfig: []fitConfig{fit}}
	if s.Strategy == MostAllocated {
		only.Plugins = map[string]pluginSet{"score": packing}
	}
	text, err := yaml.Marshal(configuration{
		APIVersion: "kubescheduler.config.k8s.io/v1",
		Kind:       "KubeSchedulerConfiguration",
		// The leader outlasts a minute without the API server, where the default exits after 10 s.
		// The price is up to 90 s without scheduling when its node dies.
		LeaderElection: leaderElection{
			LeaderElect: true, ResourceLock: "leases", ResourceNamespace: s.Namespace, ResourceName: s.objectName(),
			LeaseDuration: "90s", RenewDeadline: "80s", RetryPeriod: "3s",
		},
		ClientConnection: clientConnection{QPS: 200, Burst: 400},
		// A sample of the nodes may miss the fullest one.
		PercentageOfNodesToScore: 100,
		Profiles:                 []profile{only},
	})
	return string(text), err
}

// strategyIn returns the strategy of a configuration file, or nothing if it has none that we can read.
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
