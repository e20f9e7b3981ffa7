package hub

import (
	"cmp"
	"context"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/headroom-tf/terraform-provider-headroom/internal/hub/release"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/problem"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/values"
)

const serverSelector = "component=singleuser-server"

// servers are the users' servers that a hub has running or starting. They are only counted, because their names are the users' names.
type servers struct {
	release release.Release
	// namespace is empty if each user has a namespace of their own.
	namespace string
	count     int
	// err is set if they could not be listed.
	err error
}

// servers counts the hub's servers. The hub is nil if its release is gone.
func (s *recordedHub) servers(ctx context.Context, r release.Release) servers {
	var spawner values.Values
	if s != nil {
		spawner = s.values.MapAt("hub", "config", "KubeSpawner")
	}
	found := servers{release: r, namespace: cmp.Or(spawner.StringAt("namespace"), r.Namespace)}
	if spawner.IsTrue("enable_user_namespaces") {
		found.namespace = metav1.NamespaceAll
	}
	unfinished := metav1.ListOptions{LabelSelector: serverSelector, FieldSelector: kube.UnfinishedPods}
	found.err = kube.Each(ctx, r.Scope.Client.CoreV1().Pods(found.namespace).List, unfinished, func(pod *corev1.Pod) {
		if pod.DeletionTimestamp == nil && cmp.Or(pod.Labels["release"], r.Name) == r.Name {
			found.count++
		}
	})
	return found
}

func (s servers) none() bool { return s.err == nil && s.count == 0 }

// String returns a sentence with the count.
func (s servers) String() string {
	switch {
	case s.err != nil:
		return "The users who are running could not be counted."
	case s.count == 1:
		return "1 user is running now."
	}
	return fmt.Sprintf("%d users are running now.", s.count)
}

// checkLimit refuses to disconnect more users than the limit, or an unknown number of them. A nil limit allows any number.
func (s servers) checkLimit(limit *int32) error {
	summary := "Too many users would be disconnected from hub " + s.release.String()
	switch {
	case limit == nil:
		return nil
	case s.err != nil:
		return problem.New(summary, "The proxy would restart, and max_interrupted_users is set, but the users who are running could not be counted: %s. "+
			"The hub was left as it is. Allow list on their pods, or remove max_interrupted_users.", s.err.Error()).At("max_interrupted_users")
	case s.count > int(*limit):
		return problem.New(summary, "The proxy would restart, which disconnects every user. %s That is more than max_interrupted_users, which is %d, "+
			"so the hub was left as it is. Apply again when fewer are running, or raise the limit.", s, *limit).At("max_interrupted_users")
	}
	return nil
}

// disconnectWarning is for a plan that restarts the proxy. cause is the subject of its summary.
func (s servers) disconnectWarning(cause string, limit *int32) *problem.Problem {
	detail := "That disconnects every user. " + s.String() + " Their servers keep running, and they can connect again."
	if s.checkLimit(limit) != nil {
		detail += fmt.Sprintf("\n\nmax_interrupted_users is %d, so the apply refuses unless it finds at most that many.", *limit)
	}
	return problem.New(cause+" restarts the proxy of hub "+s.release.String(), "%s", detail)
}

// leftRunningWarning is for a delete. It returns nil if no server stays without a hub.
func (s servers) leftRunningWarning(successor *Successor) []*problem.Problem {
	if s.none() || successor != nil && successor.InPlace {
		return nil
	}
	where := "--namespace " + s.namespace
	if s.namespace == metav1.NamespaceAll {
		where = "--all-namespaces"
	}
	return []*problem.Problem{problem.New("Users' servers outlive hub "+s.release.String(),
		"%s A destroy ends nobody's work, so their servers stay and hold their nodes. Without the hub, nobody can reach them and nothing stops them. "+
			"A hub that you create here again takes them back. To stop them:\n\n  kubectl delete pods %s --selector %s,release=%s",
		s, where, serverSelector, s.release.Name)}
}
