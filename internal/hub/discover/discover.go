// Package discover finds the hubs that run in a cluster, for a diagnosis. It does without Helm, so that kubectl-headroom can too.
package discover

import (
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/yaml"

	"github.com/headroom-tf/terraform-provider-headroom/internal/hub/kubespawner"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/capacity"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/diagnose"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/values"
)

// Hubs returns the function for diagnose.Request.Hubs. It lists the Secrets that hubs read their values from, which takes one
// request and also finds hubs that were installed without Helm.
func Hubs(client *kube.Client) func(ctx context.Context, namespace string) ([]diagnose.Hub, error) {
	return func(ctx context.Context, namespace string) (hubs []diagnose.Hub, err error) {
		err = kube.Each(ctx, client.CoreV1().Secrets(namespace).List, metav1.ListOptions{LabelSelector: "component=hub"}, func(secret *corev1.Secret) {
			var all values.Values
			if yaml.Unmarshal(secret.Data["values.yaml"], &all) == nil && all.MapAt("singleuser") != nil {
				hubs = append(hubs, hubOf(secret, all))
			}
		})
		return hubs, err
	}
}

func hubOf(secret *corev1.Secret, all values.Values) diagnose.Hub {
	hub := diagnose.Hub{Namespace: secret.Namespace, Release: secret.Labels["release"], PriorityClass: all.StringAt("hub", "config", "KubeSpawner", "priority_class_name")}
	// Charts before 1.0 use the second name.
	if token := cmp.Or(string(secret.Data["hub.config.ConfigurableHTTPProxy.auth_token"]), string(secret.Data["proxy.token"])); token != "" {
		hub.TokenDigest = fmt.Sprintf("%x", sha256.Sum256([]byte(token)))
	}
	users, err := kubespawner.Hub{Values: all, ChartName: all.StringAt("Chart", "Name"), ChartVersion: all.StringAt("Chart", "Version")}.Pods()
	if err != nil {
		// If the values describe no valid pod, there is nothing to compare with placeholders and quotas.
		return hub
	}
	hub.User, hub.UserLimits, hub.BlocksMetadataWithIptables = shapeOf(users.Default), users.Default.Limits, users.HasIptablesContainer
	for _, profile := range users.Profiles {
		hub.Profiles = append(hub.Profiles, shapeOf(profile))
	}
	return hub
}

func shapeOf(pod kubespawner.Pod) capacity.Shape {
	return capacity.Shape{Requests: pod.Requests, NodeSelector: pod.NodeSelector, NodeAffinity: pod.NodeAffinity, Tolerations: pod.Tolerations}
}
