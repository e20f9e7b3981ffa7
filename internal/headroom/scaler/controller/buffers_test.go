package controller

import (
	"errors"
	"fmt"
	"testing"
	"testing/synctest"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/dynamic"
	dynamicfake "k8s.io/client-go/dynamic/fake"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/scaler/contract"
	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/sizing"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/buffer"
)

var bufferResource = schema.GroupVersionResource{Group: buffer.Group, Version: "v1beta1", Resource: buffer.Resource}

func asBuffer(settings contract.Settings) contract.Settings {
	settings.BufferVersion, settings.PlaceholderSelector = bufferResource.Version, ""
	settings.BufferRequests = corev1.ResourceList{corev1.ResourceCPU: resource.MustParse("500m")}
	return settings
}

// emptyBuffer returns a client for a cluster with the fixture's CapacityBuffer, in that version of the API.
func emptyBuffer(version string) dynamic.Interface {
	object := &unstructured.Unstructured{Object: map[string]any{"spec": map[string]any{"replicas": int64(0)}}}
	object.SetGroupVersionKind(buffer.Kind.WithVersion(version))
	object.SetNamespace("headroom")
	object.SetName("users")
	object.SetLabels(map[string]string{contract.ScalerLabel: "scaler"})
	listKinds := map[schema.GroupVersionResource]string{bufferResource.GroupResource().WithVersion(version): "CapacityBufferList"}
	return dynamicfake.NewSimpleDynamicClientWithCustomListKinds(runtime.NewScheme(), listKinds, object)
}

// answerBuffer writes the status that Karpenter does for a buffer of that size, some of whose pods need a new node.
func (f *fixture) answerBuffer(size, withoutNode int) {
	condition := `"status":"True","reason":"FitsExistingCapacity"`
	if withoutNode > 0 {
		condition = fmt.Sprintf(`"status":"False","reason":"RequiresNewCapacity","message":"%d/%d virtual pods required new capacity, 0 failed"`, withoutNode, size)
	}
	patch := fmt.Appendf(nil, `{"status":{"replicas":%d,"conditions":[{"type":"Provisioning",%s}]}}`, size, condition)
	_, err := f.dynamic.Resource(bufferResource).Namespace("headroom").Patch(f.t.Context(), "users", types.MergePatchType, patch, metav1.PatchOptions{})
	f.must(err)
}

func TestABuffersMetricsFollowTheAutoscalersAnswer(t *testing.T) {
	withPool(t, asBuffer(classOf(10)), func(f *fixture) {
		if count, _ := f.settle(); count != 0 {
			f.t.Errorf("the Deployment with the buffer's name was scaled to %d", count)
		}
		f.expectMetrics(map[string]float64{"placeholders_wanted": 10, "placeholders_running": 0, "placeholders_pending": 10})
		f.answerBuffer(10, 4)
		f.expectMetrics(map[string]float64{"placeholders_running": 6, "placeholders_pending": 4, "class_placeholders_missing": 4})
		time.Sleep(100 * time.Second)
		f.answerBuffer(10, 0)
		f.expectMetrics(map[string]float64{"placeholders_running": 10, "placeholder_seconds_total": 600, "placeholder_cpu_seconds_total": 300})

		// The autoscaler has not answered the smaller size, and the room is still there.
		f.arrive(placed)
		f.settle()
		f.expectMetrics(map[string]float64{"placeholders_wanted": 9, "placeholders_running": 9, "placeholders_pending": 0})
	})
}

func TestABufferShrinksForAUserWhoHasNoNodeYet(t *testing.T) {
	withPool(t, asBuffer(classOf(10)), func(f *fixture) {
		sizeIs := func(want float64) {
			f.t.Helper()
			f.expectMetrics(map[string]float64{"placeholders_wanted": want})
		}
		sizeIs(10)
		if !f.arrive(`{}`) {
			f.t.Error("a user without a node did not wake the buffer")
		}
		f.arrive(`{}`)
		f.arrive(`{"spec":{"nodeSelector":{"other":"nodes"}}}`)
		sizeIs(8)

		// The user who is placed counts once, and the one who gets another pool's node gives the room back.
		f.move(1, "user", scheduled)
		sizeIs(8)
		f.move(2, "core", scheduled)
		sizeIs(9)
	})
}

func TestOnlyAnAlphaBuffersStatusIsLoweredAndItIsNeverRaised(t *testing.T) {
	for _, c := range []struct {
		version      string
		size, status int32
	}{{buffer.AlphaVersion, 4, 4}, {buffer.AlphaVersion, 12, 10}, {bufferResource.Version, 4, 10}} {
		synctest.Test(t, func(t *testing.T) {
			settings := asBuffer(classOf(10))
			settings.BufferVersion = c.version
			r := &reconciler{options: Options{Name: "scaler", Namespace: "headroom"}, dynamic: emptyBuffer(c.version), enqueue: func(reconcile.Request) {}}
			buffers := r.watchBuffers(&pool{settings: settings})
			defer buffers.stop()
			synctest.Wait()
			err := buffers.setReplicas(t.Context(), "users", "status", 10)
			synctest.Wait()
			err = errors.Join(err, buffers.scale(t.Context(), settings, sizing.Size{Shares: []int32{c.size}}))
			synctest.Wait()
			if live := buffers.get("users"); err != nil || live.Size() != c.size || *live.Status.Replicas != c.status {
				t.Errorf("%+v: the size is %d, the status has %d, and the error is %v", c, live.Size(), *live.Status.Replicas, err)
			}
		})
	}
}

func TestDemandOnABufferTimesANodeByTheUsersWhoWaited(t *testing.T) {
	withPool(t, asBuffer(withDemand(withoutSchedule())), func(f *fixture) {
		f.settle()
		time.Sleep(time.Second)
		f.arrive(`{}`)
		f.arrive(`{}`)
		f.move(1, "user", scheduled)
		f.expectMetrics(map[string]float64{"node_startup_seconds": 300})
		time.Sleep(70 * time.Second)
		f.addNode("new")
		f.move(2, "new", scheduled)
		f.expectMetrics(map[string]float64{"node_startup_seconds": 70})
	})
}
