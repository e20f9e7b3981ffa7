package main

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/api/validate/content"

	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/pool"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/clusterscope"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube/workloads"
)

// A selection has at least one pool or buffer.
type selection struct {
	pools pool.Pools
	found []pool.Found
	// unread has the error of a kind that could not be listed.
	unread []string
}

// find connects, and returns what the argument names: NAME, pool/NAME, buffer/NAME or, if it is empty, all pools and buffers.
func (p *plugin) find(ctx context.Context, argument string, allNamespaces bool) (s selection, err error) {
	kinds, name := []string{workloads.PoolComponent, workloads.BufferComponent}, argument
	if kind, rest, _ := strings.Cut(argument, "/"); rest != "" && slices.Contains(kinds, kind) {
		kinds, name = []string{kind}, rest
	}
	if name != "" && len(content.IsDNS1123Label(name)) > 0 {
		return s, fmt.Errorf("%q is not the name of a pool; give NAME, pool/NAME or buffer/NAME, and its namespace with --namespace", argument)
	}
	client, err := p.connect(ctx, p.config)
	if err != nil {
		return s, err
	}
	var namespace string
	if !allNamespaces {
		if namespace, _, err = p.config.ToRawKubeConfigLoader().Namespace(); err != nil {
			return s, err
		}
	}
	s = selection{pools: pool.Pools{Scope: &clusterscope.Scope{Client: client}, Cutoff: p.cutoff}, unread: []string{}}
	for _, kind := range kinds {
		found, err := s.pools.Find(ctx, workloads.Workload{Component: kind, Namespace: namespace, Name: name})
		if err != nil {
			s.unread = append(s.unread, err.Error())
		}
		s.found = append(s.found, found...)
	}
	if len(s.found) > 0 {
		if name != "" {
			s.unread = []string{} // What was asked for is there.
		}
		return s, nil
	}
	what, where := strings.Join(kinds, " or "), "any namespace"
	if name != "" {
		what += " named " + name
	}
	if !allNamespaces {
		where = "namespace " + namespace + "; to list them all, run: kubectl headroom status --all-namespaces"
	}
	if len(s.unread) > 0 {
		return s, fmt.Errorf("found no %s, and not all could be read: %s", what, strings.Join(s.unread, "; "))
	}
	return s, fmt.Errorf("there is no %s in %s", what, where)
}
