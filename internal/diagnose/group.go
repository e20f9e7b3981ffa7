package diagnose

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	scheduling "k8s.io/component-helpers/scheduling/corev1"

	"github.com/headroom-tf/terraform-provider-headroom/internal/capacity"
	"github.com/headroom-tf/terraform-provider-headroom/internal/kube"
)

// A group is the pods that one controller made from one template, or a pod that has none. Only one is kept whole.
type group struct {
	*corev1.Pod
	// object is what a user would edit, such as "Deployment headroom/users".
	object string
	uids   []types.UID
	nodes  []string
}

var unfinished = metav1.ListOptions{FieldSelector: "status.phase!=Succeeded,status.phase!=Failed"}

func (s *snapshot) readPods(ctx context.Context) error {
	all, waiting := map[string]*group{}, map[string]*group{}
	add := func(to map[string]*group, key string, pod *corev1.Pod) {
		if to[key] == nil {
			to[key] = &group{Pod: pod, object: objectOf(pod)}
		} else if pod.CreationTimestamp.Before(&to[key].CreationTimestamp) {
			to[key].Pod = pod
		}
		if to[key].uids = append(to[key].uids, pod.UID); pod.Spec.NodeName != "" {
			to[key].nodes = append(to[key].nodes, pod.Spec.NodeName)
		}
	}
	err := s.inEachNamespace(func(namespace string) error {
		return kube.Each(ctx, s.client.Bulk.Pods(namespace).List, unfinished, func(pod *corev1.Pod) {
			key := objectOf(pod) + " " + pod.Labels[appsv1.DefaultDeploymentUniqueLabelKey] + pod.Labels[appsv1.ControllerRevisionHashLabelKey]
			if pod.DeletionTimestamp != nil {
				return
			}
			if isPlaceholder(pod) || isPuller(pod) || isScheduler(pod) || componentOf(pod.Labels) == "hub" {
				add(all, key, pod)
			}
			if pod.Spec.NodeName == "" && (s.suspects == nil || s.suspects(pod)) {
				// The pods of one StatefulSet have different claims.
				add(waiting, key+strings.Join(claimsOf(pod), " "), pod)
			}
		})
	})
	s.groups, s.waiting = inOrder(all), inOrder(waiting)
	return err
}

func inOrder[Value any](byKey map[string]Value) (sorted []Value) {
	for _, key := range slices.Sorted(maps.Keys(byKey)) {
		sorted = append(sorted, byKey[key])
	}
	return sorted
}

func objectOf(pod *corev1.Pod) string {
	kind, name := "Pod", pod.Name
	if owner := metav1.GetControllerOf(pod); owner != nil {
		kind, name = owner.Kind, owner.Name
	}
	if deployment, found := strings.CutSuffix(name, "-"+pod.Labels[appsv1.DefaultDeploymentUniqueLabelKey]); found && kind == "ReplicaSet" {
		kind, name = "Deployment", deployment
	}
	return fmt.Sprintf("%s %s/%s", kind, pod.Namespace, name)
}

func (g *group) shape() capacity.Shape { return capacity.ShapeOf(g.Pod) }

func (g *group) priority() int32 { return scheduling.PodPriority(g.Pod) }

// pods counts the group's pods in words, as the subject of a sentence.
func (g *group) pods() string {
	if len(g.uids) == 1 {
		return "Pod " + g.Namespace + "/" + g.Name
	}
	return fmt.Sprintf("Pod %s/%s (and %d more)", g.Namespace, g.Name, len(g.uids)-1)
}

func (s *snapshot) groupsOf(kind func(*corev1.Pod) bool) []*group {
	return slices.DeleteFunc(slices.Clone(s.groups), func(g *group) bool { return !kind(g.Pod) })
}

// componentOf reads the JupyterHub chart's label, and ours.
func componentOf(labels map[string]string) string {
	if labels["app"] == "jupyterhub" && labels["component"] != "" || labels["component"] == userComponent {
		return labels["component"]
	}
	if labels[kube.ManagedByLabel] == kube.Manager {
		return labels[kube.ComponentLabel]
	}
	return ""
}

const userComponent = "singleuser-server"

// isPlaceholder also knows those that people make by hand: a pause container at a negative priority.
func isPlaceholder(pod *corev1.Pod) bool {
	if component := componentOf(pod.Labels); component != "" {
		return isPlaceholderComponent(component)
	}
	owner := metav1.GetControllerOf(pod)
	return scheduling.PodPriority(pod) < 0 && (owner == nil || owner.Kind != "DaemonSet") &&
		len(pod.Spec.Containers) == 1 && strings.Contains(pod.Spec.Containers[0].Image, "pause")
}

func isPlaceholderComponent(component string) bool {
	return component == "user-placeholder" || component == kube.PoolComponent || component == kube.ZoneComponent
}

// stranded returns the waiting pods that the scheduler has turned down, but for those whose node may still be booting.
func (s *snapshot) stranded() []*group {
	return slices.DeleteFunc(slices.Clone(s.waiting), func(g *group) bool {
		outlook, _ := s.autoscalerOn(g)
		return outlook == Coming && s.waited(g) < nodePatience || schedulersWord(g.Pod).Reason != corev1.PodReasonUnschedulable
	})
}

// waited is how long ago the scheduler first turned the oldest of the pods down.
func (s *snapshot) waited(g *group) time.Duration {
	return s.now.Sub(schedulersWord(g.Pod).LastTransitionTime.Time)
}

// ourConcern leaves other workloads' lack of nodes to their owners.
func (s *snapshot) ourConcern(g *group) bool {
	return s.suspects != nil || componentOf(g.Labels) != "" || isPlaceholder(g.Pod)
}

// autoscalerOn is Blocked if any of the pods was refused, since a limit lets some through first.
func (s *snapshot) autoscalerOn(g *group) (outlook Outlook, word string) {
	for _, uid := range g.uids {
		found, text := autoscalersWord(s.events[uid])
		if found == Blocked {
			return found, text
		}
		if found == Coming {
			outlook, word = found, text
		}
	}
	return outlook, word
}

// schedulersWord is empty until a scheduler has looked at the pod.
func schedulersWord(pod *corev1.Pod) corev1.PodCondition {
	for _, condition := range pod.Status.Conditions {
		if condition.Type == corev1.PodScheduled {
			return condition
		}
	}
	return corev1.PodCondition{}
}
