package controller

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"sync"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/scaler/contract"
	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/scaler/userpods"
	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/sizing"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/problem"
)

// maxListedImages is the most images that a kubelet lists by default.
const maxListedImages = 50

// An imageIndex knows which images are on a pool's nodes, from the nodes' own lists and from the pods of users and pullers.
type imageIndex struct {
	listed func(node string) []corev1.ContainerImage
	// started holds, by node, the images with which a container has started there.
	started map[string]sets.Set[string]
	// pullers holds the pullers' pods by node, as far as the cursors.
	pullers                   map[string][]*userpods.Pod
	helperCursor, chartCursor userpods.Cursor
	nodes                     *poolNodes
	// sawPuller is true once a puller has had a pod on one of the pool's nodes.
	sawPuller bool
}

func newImageIndex(listed func(node string) []corev1.ContainerImage) *imageIndex {
	return &imageIndex{listed: listed, started: map[string]sets.Set[string]{}}
}

// listedImages reads the cache at each call, since a change of a node's images alone does not make a pool read its nodes again.
func (r *reconciler) listedImages(name string) []corev1.ContainerImage {
	var node corev1.Node
	_ = r.client.Get(context.Background(), client.ObjectKey{Name: name}, &node) // A node that is not there lists nothing.
	return node.Status.Images
}

func (x *imageIndex) addStarted(node string, images ...string) {
	if !x.nodes.has(node) {
		return
	}
	if x.started[node] == nil {
		x.started[node] = sets.New[string]()
	}
	x.started[node].Insert(images...)
}

// follow reads the pullers' pods again if they or the nodes have changed.
func (x *imageIndex) follow(p *pool, nodes *poolNodes) {
	helpersChanged, chartChanged := p.helpers.Advance(&x.helperCursor), p.chartPullers.Advance(&x.chartCursor)
	if !helpersChanged && !chartChanged && nodes == x.nodes {
		return
	}
	x.nodes, x.pullers = nodes, map[string][]*userpods.Pod{}
	names := nodes.names()
	for _, pod := range append(podsOf(p.helpers.On(names...), p.settings.Helpers.Puller), p.chartPullers.On(names...)...) {
		x.pullers[pod.Node], x.sawPuller = append(x.pullers[pod.Node], pod), true
		x.addStarted(pod.Node, pod.Pulled...)
	}
}

func podsOf(pods []*userpods.Pod, workload string) []*userpods.Pod {
	return slices.DeleteFunc(slices.Clone(pods), func(pod *userpods.Pod) bool { return pod.Workload != workload })
}

func (x *imageIndex) of(node string) sizing.NodeImages {
	listed := x.listed(node)
	images := sizing.NodeImages{Listed: len(listed) > 0 && len(listed) < maxListedImages, HasPuller: len(x.pullers[node]) > 0}
	images.Has = func(image string) bool {
		return x.started[node].Has(image) || slices.ContainsFunc(listed, func(one corev1.ContainerImage) bool { return slices.Contains(one.Names, image) })
	}
	for _, pod := range x.pullers[node] {
		images.Unpulled = append(images.Unpulled, pod.Unpulled...)
	}
	return images
}

// wantedImages returns the images of the pool's settings and of its users.
func (t *translator) wantedImages(settings contract.Settings) []string {
	wanted := sets.New[string]()
	for _, image := range settings.UserImages {
		wanted.Insert(userpods.ImageName(image))
	}
	for _, user := range t.users {
		wanted.Insert(user.pod.Image)
	}
	return wanted.Delete("").UnsortedList()
}

// judgeWarmth finds the nodes that lack the users' image, and tells the engine of those whose pull has begun or ended.
func (t *translator) judgeWarmth(settings contract.Settings, now time.Time) {
	wanted := sync.OnceValue(func() []string { return t.wantedImages(settings) })
	t.cold = map[string]bool{}
	for _, object := range t.nodes.objects {
		node, warmth := t.nodes.byName[object.Name], sizing.Warm
		if since := now.Sub(node.ReadyChanged); since < sizing.MaxColdTime {
			if !node.Ready {
				since = 0
			}
			warmth = t.images.of(node.Name).Warmth(wanted(), since, settings.Helpers.Puller != "" || t.images.sawPuller)
		}
		if warmth != sizing.Warm {
			t.cold[node.Name] = true
		}
		if pulling := warmth == sizing.Pulling; node.Cold != pulling {
			node.Cold = pulling
			t.nodes.byName[node.Name] = node
			t.emit(sizing.NodeUpdated{Node: node})
		}
	}
}

// stuckPulls reports the usable nodes whose pullers have been at work for too long.
func (t *translator) stuckPulls(settings contract.Settings, now time.Time) []contract.Problem {
	wanted := sync.OnceValue(func() []string { return t.wantedImages(settings) })
	var stuck []string
	for _, name := range slices.Sorted(maps.Keys(t.images.pullers)) {
		overdue := func(pod *userpods.Pod) bool {
			return len(pod.Unpulled) > 0 && now.Sub(pod.Created) >= sizing.MaxColdTime
		}
		if t.nodes.byName[name].Ready && slices.ContainsFunc(t.images.pullers[name], overdue) && t.images.of(name).AwaitsPull(wanted()) {
			stuck = append(stuck, name)
		}
	}
	if len(stuck) == 0 {
		return nil
	}
	return []contract.Problem{{Reason: contract.NodeStaysCold, Message: fmt.Sprintf(
		"The users' image has not been pulled in %.0f minutes on these nodes: %s. Users are sent there all the same, and wait for it. "+
			"Check the image's name and its pull secret. The headroom_diagnosis data source gives the reason.", sizing.MaxColdTime.Minutes(), problem.List(stuck, ", "))}}
}
