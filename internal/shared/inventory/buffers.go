package inventory

import (
	"context"
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	scheduling "k8s.io/component-helpers/scheduling/corev1"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/buffer"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/capacity"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube"
)

// A Buffer is a CapacityBuffer with its PodTemplate, which is nil if there is none.
type Buffer struct {
	*buffer.CapacityBuffer
	Template *corev1.PodTemplate
}

// Shape returns what each of the buffer's pods asks of a node. The buffer must have a template.
func (b Buffer) Shape() capacity.Shape {
	return capacity.ShapeOf(&corev1.Pod{Spec: b.Template.Template.Spec})
}

// Buffers lists the CapacityBuffers of a namespace, or of all if it is empty. It returns none if the cluster does not serve them.
func Buffers(ctx context.Context, client *kube.Client, namespace string) (buffers []Buffer, err error) {
	endpoint, err := client.Endpoint(ctx, kube.Ref{GroupKind: buffer.Kind, Namespace: namespace}, "")
	if meta.IsNoMatchError(err) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	list, err := endpoint.List(ctx, metav1.ListOptions{})
	if err != nil {
		return nil, fmt.Errorf("listing CapacityBuffers: %w", err)
	}
	if len(list.Items) == 0 {
		return nil, nil
	}
	templates := map[[2]string]*corev1.PodTemplate{}
	err = kube.Each(ctx, client.CoreV1().PodTemplates(namespace).List, metav1.ListOptions{}, func(template *corev1.PodTemplate) {
		templates[[2]string{template.Namespace, template.Name}] = template
	})
	if err != nil {
		return nil, fmt.Errorf("listing PodTemplates: %w", err)
	}
	for i := range list.Items {
		one, err := kube.As[buffer.CapacityBuffer](&list.Items[i])
		if err != nil {
			return nil, err
		}
		buffers = append(buffers, Buffer{CapacityBuffer: one, Template: templates[[2]string{one.Namespace, one.TemplateName()}]})
	}
	return buffers, nil
}

// Buffered adds up the sizes of the buffers that can keep their room on a node which a pod of this shape may use.
func Buffered(ctx context.Context, client *kube.Client, shape capacity.Shape) (total int64, err error) {
	buffers, err := Buffers(ctx, client, metav1.NamespaceAll)
	if len(buffers) == 0 {
		return 0, err
	}
	nodes, err := Nodes(ctx, client)
	usable := shape.WithExtendedResourceTolerations().MatchingNodes(nodes)
	for _, one := range slices.DeleteFunc(buffers, func(one Buffer) bool { return one.Template == nil }) {
		if len(one.Shape().MatchingNodes(usable)) > 0 {
			total += int64(one.Size())
		}
	}
	return total, err
}

// Occupancy is the cluster's nodes and what runs on them.
type Occupancy struct {
	Nodes []*corev1.Node
	pods  []capacity.Pod
	// buffers is empty if the credentials may not list them.
	buffers []Buffer
}

// ReadOccupancy lists the nodes, the pods and the buffers.
func ReadOccupancy(ctx context.Context, client *kube.Client) (*Occupancy, error) {
	nodes, err := Nodes(ctx, client)
	if err != nil {
		return nil, err
	}
	occupancy := &Occupancy{Nodes: nodes}
	err = eachUnfinishedPod(ctx, client, metav1.NamespaceAll, func(pod *corev1.Pod) {
		occupancy.pods = append(occupancy.pods, capacity.Pod{Node: pod.Spec.NodeName, Requests: capacity.ShapeOf(pod).Requests, Priority: scheduling.PodPriority(pod)})
	})
	if err != nil {
		return nil, err
	}
	if occupancy.buffers, err = Buffers(ctx, client, metav1.NamespaceAll); err != nil && !apierrors.IsForbidden(err) {
		return nil, err
	}
	return occupancy, nil
}

// RoomFor returns how many of a buffer's pods fit on the nodes that are ready. Like the Cluster Autoscaler, it counts the
// room of pods below the cutoff as free. It leaves out the room that other buffers are certain to take, also if they are
// still to get a node for it, because Karpenter may have given their node to this buffer.
func (o *Occupancy) RoomFor(b Buffer, cutoff int32) int64 {
	room := capacity.Count(capacity.Candidate{Shape: b.Shape(), Priority: cutoff, Preempts: true}, o.Nodes, o.pods).Total
	for _, other := range o.buffers {
		if other.UID != b.UID && other.displaces(b.Shape(), o.Nodes) {
			room -= int64(other.Granted())
		}
	}
	return max(0, room)
}

// displaces reports whether each of the buffer's pods takes the room of a pod with this shape, wherever the autoscaler puts it.
// The autoscaler does not say where that is, and a guess could make a wait fail although the room is there.
func (b Buffer) displaces(shape capacity.Shape, nodes []*corev1.Node) bool {
	if b.Template == nil {
		return false
	}
	own := b.Shape()
	usable := own.MatchingNodes(nodes)
	return len(shape.Lacking(own.Requests)) == 0 && len(usable) > 0 && len(shape.MatchingNodes(usable)) == len(usable)
}
