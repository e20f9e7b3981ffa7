package main

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/sandbox/tools"
)

var installers = map[string]func(context.Context) (string, error){
	"kubernetes": func(ctx context.Context) (string, error) {
		return tools.Kubernetes(ctx, tools.KubernetesVersion())
	},
	"helm-provider": func(ctx context.Context) (string, error) {
		return tools.Peer(ctx, "helm", tools.HelmProviderVersion)
	},
	"kubernetes-provider": func(ctx context.Context) (string, error) {
		return tools.Peer(ctx, "kubernetes", tools.KubernetesProviderVersion)
	},
	"etcd":          tools.Etcd,
	"kwok":          tools.Kwok,
	"karpenter":     tools.Karpenter,
	"terraform":     tools.Terraform,
	"opentofu":      tools.OpenTofu,
	"helm":          tools.Helm,
	"kubectl":       tools.Kubectl,
	"prometheus":    tools.Prometheus,
	"promtool":      tools.Promtool,
	"golangci-lint": tools.GolangciLint,
	"tfplugindocs":  tools.Tfplugindocs,
}

var toolsForTests = []string{"kubernetes", "etcd", "kwok", "karpenter", "terraform", "helm", "kubectl", "opentofu", "helm-provider", "kubernetes-provider", "prometheus", "promtool"}

// installTools installs the named tools. It prints only their paths on standard output, one per line, so that scripts can
// read them.
func installTools(ctx context.Context, names []string) error {
	if len(names) == 0 {
		names = toolsForTests
	}
	for _, name := range names {
		if installers[name] == nil {
			return fmt.Errorf("unknown tool %q: choose from %s", name, strings.Join(slices.Sorted(maps.Keys(installers)), ", "))
		}
	}
	for _, name := range names {
		path, err := installers[name](ctx)
		if err != nil {
			return err
		}
		fmt.Println(path)
	}
	return nil
}
