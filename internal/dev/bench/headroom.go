package main

import (
	"context"
	"encoding/json"
	"fmt"

	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/sandbox/crowd"
	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/sandbox/workspace"
)

// usersPerNode is how many users fit on a node: each requests 0.5 CPU, and a sandbox node has 3.9 allocatable.
const usersPerNode = 7

// A headroom is one way to reserve spare capacity for a hub's users.
type headroom struct {
	name string
	// perNode is how many placeholders fill a node.
	perNode int
	// poolSize is the argument that sizes a pool's placeholders. If it is empty, the chart's own placeholders and scheduler
	// are used.
	poolSize string
	// inTotal gives the pool a scaler, and an event that books room for the users in total.
	inTotal bool
	// buffer keeps the room with a headroom_buffer, whose pods poolSize sizes, instead of a pool.
	buffer bool
}

var (
	chartPlaceholders = headroom{name: "the chart's placeholders", perNode: usersPerNode}
	plainPool         = headroom{name: "headroom_pool", perNode: usersPerNode, poolSize: "requests = headroom_hub.course.user_pod.requests"}
)

var headrooms = []headroom{
	{name: "none"},
	chartPlaceholders,
	plainPool,
	{name: "headroom_pool with whole_node", perNode: 1, poolSize: `whole_node = { fallback_requests = { cpu = "3800m", memory = "15Gi" } }`},
	{name: "headroom_buffer", perNode: usersPerNode, poolSize: plainPool.poolSize, buffer: true},
}

// placeholders returns how many placeholders reserve exactly the nodes that the users need.
func (h headroom) placeholders(users int) int {
	if h.inTotal && h.perNode == usersPerNode {
		return users
	}
	return h.perNode * ((users + usersPerNode - 1) / usersPerNode)
}

const burstHub = `
	resource "headroom_hub" "course" {
		name       = "jupyterhub"
		namespace  = "course"
		repository = %q
		version    = %q
		scheduler  = %s
		values = [yamlencode({
			singleuser = { cpu = { guarantee = 0.5 }, memory = { guarantee = "1G" } }
			prePuller  = { hook = { enabled = false }, continuous = { enabled = false } }
			scheduling = {
				userPods        = { nodeAffinity = { matchNodePurpose = "require" } }
				podPriority     = { enabled = true }
				userPlaceholder = { replicas = %d }
			}
		})]
	}
	output "user_pod" { value = headroom_hub.course.user_pod }`

const burstScheduler = `
	resource "headroom_scheduler" "users" {
		name      = "user-scheduler"
		namespace = "headroom"
	}`

const burstBuffer = `
	resource "headroom_buffer" "users" {
		name      = "users"
		namespace = "headroom"
		user_pod  = headroom_hub.course.user_pod
		%s
		%s
	}`

const burstPool = `
	resource "headroom_pool" "users" {
		name          = "users"
		namespace     = "headroom"
		max_pending   = %[1]d # Create all placeholders at once, as the chart does, so that their nodes boot in parallel.
		node_affinity = headroom_hub.course.user_pod.node_affinity
		tolerations   = headroom_hub.course.user_pod.tolerations
		scheduler     = headroom_scheduler.users.name
		%[2]s
		%[3]s
	}`

// apply creates the hub and its placeholders, and runs their scheduler as a real process.
func (h headroom) apply(ctx context.Context, f *fixture, w *workspace.Workspace, size int) (users crowd.Crowd, err error) {
	placeholders := h.placeholders(size)
	scaler, count := "", fmt.Sprint("replicas = ", placeholders)
	if h.inTotal {
		scaler, count = classScaler, classOf(size)
		if _, err := f.RunScalers(ctx, "headroom"); err != nil {
			return users, err
		}
	}
	users = crowd.Crowd{Client: f.Client, Namespace: "course", Placeholders: crowd.ChartPlaceholders, Report: func(string, ...any) {}}
	users.Pod = crowd.UserPod{Scheduler: "jupyterhub-user-scheduler", PriorityClass: "jupyterhub-default-priority"}
	resources, schedulerNamespace := fmt.Sprintf(burstHub, f.repository.URL, f.version, "null", placeholders), "course"
	if h.poolSize != "" {
		room := fmt.Sprintf(burstPool, placeholders, h.poolSize, count)
		if h.buffer {
			room = fmt.Sprintf(burstBuffer, h.poolSize, count)
		}
		resources = fmt.Sprintf(burstHub, f.repository.URL, f.version, "headroom_scheduler.users.name", 0) + burstScheduler + room + scaler
		users.Placeholders, users.Pod.Scheduler, schedulerNamespace = crowd.PoolPlaceholders, "user-scheduler", "headroom"
	}
	if err := w.Write("main.tf", fmt.Sprintf(headroomProvider.preamble, f.Kubeconfig)+resources); err != nil {
		return users, err
	}
	if _, err := w.Run(ctx, "apply", "-auto-approve"); err != nil {
		return users, err
	}
	output, err := w.Run(ctx, "output", "-json", "user_pod")
	if err != nil {
		return users, err
	}
	if h.poolSize == "" {
		if err := f.grantSchedulerPermissions(ctx, schedulerNamespace); err != nil {
			return users, err
		}
	}
	if _, err := f.RunScheduler(ctx, schedulerNamespace, "user-scheduler"); err != nil {
		return users, err
	}
	err = json.Unmarshal([]byte(output), &users.Pod)
	return users, err
}

// grantSchedulerPermissions lets the chart's scheduler run the same kube-scheduler version as headroom_scheduler. The
// chart's own role was written for an older version.
func (f *fixture) grantSchedulerPermissions(ctx context.Context, namespace string) error {
	_, err := f.Client.RbacV1().ClusterRoleBindings().Create(ctx, &rbacv1.ClusterRoleBinding{
		ObjectMeta: metav1.ObjectMeta{Name: "chart-scheduler"},
		RoleRef:    rbacv1.RoleRef{Kind: "ClusterRole", Name: "system:kube-scheduler"},
		Subjects:   []rbacv1.Subject{{Kind: rbacv1.ServiceAccountKind, Namespace: namespace, Name: "user-scheduler"}},
	}, metav1.CreateOptions{})
	return err
}
