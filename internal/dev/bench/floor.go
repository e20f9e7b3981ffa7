package main

import (
	"context"
	"fmt"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"
	"helm.sh/helm/v3/pkg/action"
	"helm.sh/helm/v3/pkg/chart/loader"
	"helm.sh/helm/v3/pkg/chartutil"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/manifest"
)

// parallelism is the number of resources that Terraform applies at once by default.
const parallelism = 10

// renderedHub holds the objects of one hub, ready to be created.
type renderedHub struct {
	namespace      string
	hooks, objects []manifest.Object
}

// floor measures the lower bound for an install, which is the time that the cluster itself needs. It renders the objects
// beforehand. It then times creating them, waiting for them and deleting the hooks, without Terraform, checks or a Helm
// record.
func (f *fixture) floor(ctx context.Context, count int) (time.Duration, error) {
	client, err := kube.Connect(kube.Settings{ConfigPaths: []string{f.Kubeconfig}}, time.Minute, "bench")
	if err != nil {
		return 0, err
	}
	all := make([]renderedHub, count)
	for number := range all {
		if all[number], err = f.render(number); err != nil {
			return 0, err
		}
	}
	start := time.Now()
	group, creating := errgroup.WithContext(ctx)
	group.SetLimit(parallelism)
	for _, hub := range all {
		group.Go(func() error { return hub.create(creating, client) })
	}
	if err := group.Wait(); err != nil {
		return 0, err
	}
	elapsed := time.Since(start)
	progress("The floor, %d hubs: %s", count, seconds(elapsed))
	return elapsed, f.clear(ctx, count)
}

func (f *fixture) render(number int) (hub renderedHub, err error) {
	chart, err := loader.LoadFile(f.archive)
	if err != nil {
		return hub, err
	}
	given, err := chartutil.ReadValues(fmt.Appendf(nil, hubValues, fmt.Sprint("course-", number), firstTimeout))
	if err != nil {
		return hub, err
	}
	hub.namespace = hubNamespace(number)
	template := action.NewInstall(&action.Configuration{Log: func(string, ...any) {}})
	template.ReleaseName, template.Namespace, template.ClientOnly, template.DryRun = "jupyterhub", hub.namespace, true, true
	if template.KubeVersion, err = chartutil.ParseKubeVersion(f.Version); err != nil {
		return hub, err
	}
	record, err := template.Run(chart, given)
	if err != nil {
		return hub, err
	}
	var hooks string
	for _, hook := range record.Hooks {
		hooks += "\n---\n" + hook.Manifest
	}
	if hub.hooks, err = manifest.Parse(hooks); err != nil {
		return hub, err
	}
	hub.objects, err = manifest.Parse(record.Manifest)
	for _, object := range slices.Concat(hub.hooks, hub.objects) {
		object.SetNamespace(hub.namespace)
	}
	return hub, err
}

func (r renderedHub) create(ctx context.Context, client *kube.Client) error {
	if _, err := client.CoreV1().Namespaces().Create(ctx, &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: r.namespace}}, metav1.CreateOptions{}); err != nil {
		return err
	}
	if err := createAndAwait(ctx, client, r.hooks, kube.Finished); err != nil {
		return err
	}
	for _, hook := range r.hooks {
		if err := client.Delete(ctx, hook.Unstructured); err != nil {
			return err
		}
	}
	return createAndAwait(ctx, client, r.objects, kube.Ready)
}

func createAndAwait(ctx context.Context, client *kube.Client, objects []manifest.Object, condition func(*unstructured.Unstructured) kube.Condition) error {
	for i, object := range objects {
		endpoint, err := client.Endpoint(ctx, object.Ref(), "")
		if err != nil {
			return err
		}
		if objects[i].Unstructured, err = endpoint.Create(ctx, object.Unstructured, metav1.CreateOptions{}); err != nil {
			return err
		}
	}
	for _, object := range objects {
		if met := condition(object.Unstructured); met != nil {
			if err := client.Until(ctx, object.Ref(), met); err != nil {
				return err
			}
		}
	}
	return nil
}
