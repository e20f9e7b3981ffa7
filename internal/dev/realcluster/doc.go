// Package realcluster holds the journeys that need nodes which run containers. They run the real Terraform against the
// cluster in $KUBECONFIG, but only with the flag -cluster, which make test-cluster gives.
//
// The cluster may have other pods. Each test has namespaces and priority classes of its own, and changes no node. Its
// priorities are below those of everybody else's pods, so it can evict only its own.
package realcluster
