package kube

import (
	"context"
	"fmt"
	"time"

	"github.com/hashicorp/terraform-plugin-log/tflog"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/dynamic"
)

// A Condition judges an object, which is nil while it does not exist. An error ends the wait.
type Condition func(live *unstructured.Unstructured) (met bool, err error)

// Gone is met when the object does not exist.
func Gone(live *unstructured.Unstructured) (bool, error) { return live == nil, nil }

// Until watches one object until the condition is met. Unlike an informer, it reports a refusal instead of retrying it.
func (c *Client) Until(ctx context.Context, ref Ref, condition Condition) error {
	endpoint, err := c.Endpoint(ctx, ref, "")
	if err != nil {
		return err
	}
	for {
		met, err := watchOnce(ctx, endpoint, ref, condition)
		if met || err != nil {
			return err
		}
		if err := Sleep(ctx, 200*time.Millisecond); err != nil {
			return err
		}
		tflog.Info(ctx, fmt.Sprintf("The watch of %s ended; still waiting for it", ref))
	}
}

// watchOnce returns false and no error when the watch breaks.
func watchOnce(ctx context.Context, endpoint dynamic.ResourceInterface, ref Ref, condition Condition) (bool, error) {
	options := metav1.ListOptions{FieldSelector: fields.OneTermEqualSelector("metadata.name", ref.Name).String()}
	list, err := endpoint.List(ctx, options)
	if err != nil {
		return false, fmt.Errorf("reading %s: %w", ref, err)
	}
	var live *unstructured.Unstructured
	if len(list.Items) > 0 {
		live = &list.Items[0]
	}
	if met, err := condition(live); met || err != nil {
		return met, err
	}

	// The limit recovers from a connection that died in silence.
	watching, cancel := context.WithTimeout(ctx, time.Minute)
	defer cancel()
	options.ResourceVersion = list.GetResourceVersion()
	watcher, err := endpoint.Watch(watching, options)
	if watching.Err() != nil {
		return false, nil
	}
	if err != nil {
		return false, fmt.Errorf("watching %s: %w", ref, err)
	}
	defer watcher.Stop()
	for event := range watcher.ResultChan() {
		live, ok := event.Object.(*unstructured.Unstructured)
		if !ok || event.Type == watch.Error {
			break
		}
		if event.Type == watch.Deleted {
			live = nil
		}
		if met, err := condition(live); met || err != nil {
			return met, err
		}
	}
	return false, nil
}
