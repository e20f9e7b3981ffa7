package sandbox

import (
	"context"
	"slices"
	"sync"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/wait"

	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/sandbox/workspace"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube/workloads"
)

// RunSchedulers keeps one real process running for each headroom_scheduler, in the background, until
// ctx ends or the cluster stops. A process is restarted if it exits or its pod template changes.
func (c *Cluster) RunSchedulers(ctx context.Context) {
	c.supervise(ctx, metav1.NamespaceAll, "scheduler", c.RunScheduler)
}

// RunScalers is like RunSchedulers, for each headroom_scaler in a namespace, or in all namespaces if it is empty. It first
// builds the scaler. The function that it returns lists the processes that it has started so far.
func (c *Cluster) RunScalers(ctx context.Context, namespace string) (started func() []*Process, err error) {
	if _, err := workspace.ScalerProgram(ctx); err != nil {
		return nil, err
	}
	return c.supervise(ctx, namespace, workloads.ScalerComponent, func(ctx context.Context, namespace, name string) (*Process, error) {
		return c.RunScaler(ctx, namespace, name)
	}).processes, nil
}

// A podRunner starts the program of one pod of a Deployment.
type podRunner func(ctx context.Context, namespace, deploymentName string) (*Process, error)

func (c *Cluster) supervise(ctx context.Context, namespace, component string, run podRunner) *supervisor {
	ctx, cancel := context.WithCancel(ctx)
	context.AfterFunc(c.lifetime, cancel)
	s := &supervisor{cluster: c, namespace: namespace, component: component, run: run, pods: map[types.UID]supervisedPod{}}
	go func() {
		wait.UntilWithContext(ctx, s.sync, time.Second)
		s.stopOutdated(nil)
	}()
	return s
}

// A supervisor keeps one process running for each of the provider's Deployments of one component.
type supervisor struct {
	cluster              *Cluster
	namespace, component string
	run                  podRunner
	pods                 map[types.UID]supervisedPod // by Deployment

	mu      sync.Mutex
	started []*Process
}

type supervisedPod struct {
	template corev1.PodTemplateSpec
	process  *Process // nil if it could not start
	retryAt  time.Time
}

func (s *supervisor) processes() []*Process {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.started)
}

func (s *supervisor) sync(ctx context.Context) {
	selector := labels.Set{kube.ManagedByLabel: kube.Manager, kube.ComponentLabel: s.component}
	list, err := s.cluster.Client.AppsV1().Deployments(s.namespace).List(ctx, metav1.ListOptions{LabelSelector: selector.String()})
	if err != nil {
		return // During an outage, keep the current processes running, as a kubelet does.
	}
	wanted := map[types.UID]appsv1.Deployment{}
	for _, deployment := range list.Items {
		if deployment.DeletionTimestamp == nil && *deployment.Spec.Replicas > 0 {
			wanted[deployment.UID] = deployment
		}
	}
	s.stopOutdated(wanted)
	for _, deployment := range wanted {
		s.keepRunning(ctx, deployment)
	}
}

func (s *supervisor) stopOutdated(wanted map[types.UID]appsv1.Deployment) {
	for uid, pod := range s.pods {
		if deployment, ok := wanted[uid]; ok && equality.Semantic.DeepEqual(pod.template, deployment.Spec.Template) {
			continue
		}
		if pod.process != nil {
			pod.process.Stop()
		}
		delete(s.pods, uid)
	}
}

func (s *supervisor) keepRunning(ctx context.Context, deployment appsv1.Deployment) {
	pod := s.pods[deployment.UID]
	if (pod.process != nil && !pod.process.Exited()) || time.Now().Before(pod.retryAt) {
		return
	}
	name := s.component + " " + deployment.Namespace + "/" + deployment.Name
	if pod.process != nil {
		s.cluster.report("The %s stopped: %v", name, pod.process.exitError())
	}
	process, err := s.run(ctx, deployment.Namespace, deployment.Name)
	if err != nil {
		s.cluster.report("The %s cannot start yet: %v", name, err)
	} else {
		s.cluster.report("Running %s for the %s, with only its service account's permissions", process.name, name)
		s.mu.Lock()
		s.started = append(s.started, process)
		s.mu.Unlock()
	}
	s.pods[deployment.UID] = supervisedPod{template: deployment.Spec.Template, process: process, retryAt: time.Now().Add(3 * time.Second)}
}
