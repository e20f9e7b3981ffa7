package diagnose

import (
	"strings"
	"testing"
	"time"
)

func TestUsersWhomKarpenterMayEvictAreCounted(t *testing.T) {
	const nodePool = "{apiVersion: karpenter.sh/v1, kind: NodePool, metadata: {name: users}}"
	managed := strings.Replace(node("managed", ""), "labels: {", "labels: {karpenter.sh/nodepool: users, ", 1)
	running := func(node, value string) []string {
		template := pod{node: node, status: "phase: Running, startTime: " + ago(time.Hour)}
		if value != "" {
			template.metadata = "annotations: {karpenter.sh/do-not-disrupt: '" + value + "'}"
		}
		return append(users(template), nodePool, managed)
	}
	ofHub := func(name, release string) string {
		return pod{name: name, node: "managed", labels: userLabels + ", release: " + release}.yaml()
	}
	unprotected := list("user-unprotected warning")
	runFindingCases(t, map[string]findingCase{
		"no annotation": {
			objects: running("managed", ""), want: unprotected,
			says: list("does not protect 5 of", "protect_users", "kubectl annotate pods --namespace hub --selector component=singleuser-server --overwrite karpenter.sh/do-not-disrupt=true"),
		},
		"true":                           {objects: running("managed", "true")},
		"false":                          {objects: running("managed", "false"), want: unprotected},
		"a value that Karpenter ignores": {objects: running("managed", "True"), want: unprotected},
		"a duration that lasts":          {objects: running("managed", "2h")},
		"a duration that is over":        {objects: running("managed", "30m"), want: unprotected},
		"a node that is not Karpenter's": {objects: running("one", "")},
		"a cluster without Karpenter":    {objects: append(users(pod{node: "managed"}), managed)},
		"a user who has no node yet":     {objects: append(users(pod{age: time.Second}), nodePool)},
		"a placeholder":                  {objects: list(nodePool, managed, pod{name: "spare", labels: placeholderLabels, node: "managed"}.yaml())},
		"nodes may not be read":          {objects: running("one", ""), forbidden: "nodes", want: list("not-checked warning", "user-unprotected warning")},
		"two hubs that share a namespace": {
			objects: list(nodePool, managed, ofHub("user-0", "a"), ofHub("user-1", "b"), ofHub("user-2", "b")),
			want:    list("user-unprotected warning", "user-unprotected warning"), says: list("hub hub/a:", "protect 1 of", "hub hub/b:", "protect 2 of", ",release=b "),
		},
	})
}
