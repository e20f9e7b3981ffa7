package realcluster

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/sandbox/child"
)

const (
	providerSource = "headroom-tf/headroom"
	// priorityRange is how many priorities a test has. Its users have the highest, above all placeholders, pullers and guards.
	priorityRange = 10
)

// provider returns the blocks with which each of the test's configurations begins.
func (f *fixture) provider() string {
	paths, err := json.Marshal(cluster.kubeconfigs)
	f.must(err)
	return fmt.Sprintf(`
terraform {
  required_providers {
    headroom = { source = %q }
  }
}

provider "headroom" {
  config_paths    = %s
  config_context  = %q
  lock_namespace  = local.name
  priority_cutoff = %d
  default_labels  = { %q = local.name }
}

locals {
  name          = %q
  hub_namespace = %q
  main_node     = { "kubernetes.io/hostname" = %q }
  tolerations   = [{ key = %q, operator = "Exists" }]
  small         = { memory = "%dMi" }
  timeouts      = { create = %[11]q, update = %[11]q, delete = %[11]q }
}
`, providerSource, paths, cluster.kubeContext, f.cutoff, testLabel, f.name, f.hubNamespace, f.main.hostname(), userNodes.Key, small>>20, patience)
}

// block returns a resource of that type with the arguments, and with those that all of ours need.
func block(resourceType string, arguments ...string) string {
	return fmt.Sprintf(`
resource %q "test" {
  namespace   = local.name
  tolerations = local.tolerations
  timeouts    = local.timeouts
  %s
}
`, resourceType, strings.Join(arguments, "\n  "))
}

// These are arguments for block.
const (
	onMainNode = `node_selector = local.main_node`
	// A scheduler or a scaler has the users' class, since with the default priority it could evict somebody else's pod.
	asAddon = onMainNode + `
  priority_class = headroom_priority_class.users.name
  requests       = local.small`
	// A guard repels whatever matches user_selector, so that must match none of the cluster's real users.
	withScaler = `scaler = headroom_scaler.test.name
  user_selector = { component = "singleuser-server", release = local.name }`
)

func poolBlock(arguments ...string) string {
	return block("headroom_pool", append(arguments, `name = "pool"`)...)
}

func schedulerBlock() string { return block("headroom_scheduler", `name = local.name`, asAddon) }

// scalerBlock has one replica, so that the pod which is asked for metrics is the leader.
func scalerBlock(image string) string {
	return block("headroom_scaler", `name = "scaler"`, asAddon, `replicas = 1`, `namespaces = [local.hub_namespace]`, fmt.Sprintf("image = %q", image))
}

// terraform runs a command in the folder. Unlike a sandbox's workspace it keeps the user's environment, which a
// credential plugin needs, apart from the variables that could lead Terraform to another cluster or state.
func (f *fixture) terraform(dir string, args ...string) (output string, err error) {
	cmd := child.Command(f.ctx, cluster.terraform, args...)
	var printed strings.Builder
	cmd.Dir, cmd.Stdout, cmd.Stderr = dir, &printed, &printed
	cmd.Env = slices.DeleteFunc(os.Environ(), func(variable string) bool {
		return strings.HasPrefix(variable, "KUBE_") || strings.HasPrefix(variable, "TF_")
	})
	cmd.Env = append(cmd.Env, "TF_CLI_CONFIG_FILE="+cluster.cliConfig, "TF_CLI_ARGS=-no-color", "TF_INPUT=0", "TF_IN_AUTOMATION=1", "CHECKPOINT_DISABLE=1")
	err = child.Run(cmd)
	return printed.String(), err
}

func (f *fixture) mustRun(dir string, args ...string) (output string) {
	f.Helper()
	output, err := f.terraform(dir, args...)
	if err != nil {
		f.Fatalf("terraform %s: %v\n%s", args[0], err, output)
	}
	return output
}

// write replaces the configuration with the blocks and the users' priority class.
func (f *fixture) write(blocks ...string) {
	class := fmt.Sprintf(`
resource "headroom_priority_class" "users" {
  name  = local.name
  value = %d
}
`, f.cutoff+priorityRange-1)
	f.must(os.WriteFile(filepath.Join(f.dir, "main.tf"), []byte(f.provider()+class+strings.Join(blocks, "")), 0o600))
}

func (f *fixture) apply(blocks ...string) {
	f.Helper()
	f.write(blocks...)
	f.mustRun(f.dir, "apply", "-auto-approve")
}

func (f *fixture) applyFails(blocks ...string) (output string) {
	f.Helper()
	f.write(blocks...)
	output, err := f.terraform(f.dir, "apply", "-auto-approve")
	if err == nil {
		f.Fatalf("the apply should have failed:\n%s", output)
	}
	return output
}

// finish demands a plan with no change, and a destroy that leaves none of the provider's pods or cluster-scoped objects.
func (f *fixture) finish() {
	f.Helper()
	f.mustRun(f.dir, "plan", "-detailed-exitcode")
	f.removeUsers()
	f.mustRun(f.dir, "destroy", "-auto-approve")
	own := metav1.ListOptions{LabelSelector: testLabel + "=" + f.name}
	classes, err := cluster.SchedulingV1().PriorityClasses().List(f.ctx, own)
	f.must(err)
	roles, err := cluster.RbacV1().ClusterRoles().List(f.ctx, own)
	f.must(err)
	bindings, err := cluster.RbacV1().ClusterRoleBindings().List(f.ctx, own)
	f.must(err)
	if len(classes.Items)+len(roles.Items)+len(bindings.Items) > 0 {
		f.Errorf("the destroy left %d priority classes, %d roles and %d bindings", len(classes.Items), len(roles.Items), len(bindings.Items))
	}
	f.eventually("the provider's pods are gone", func() bool { return len(f.pods(f.name, ""))+len(f.pods(f.hubNamespace, own.LabelSelector)) == 0 })
}

// diagnose returns the findings of headroom_diagnosis in the test's namespaces, each as "id: object: message fix".
func (f *fixture) diagnose() (findings []string) {
	f.Helper()
	dir := f.TempDir()
	f.must(os.WriteFile(filepath.Join(dir, "main.tf"), []byte(f.provider()+`
data "headroom_diagnosis" "test" {
  namespaces = [local.name, local.hub_namespace]
}

output "findings" {
  value = [for f in data.headroom_diagnosis.test.findings : "${f.id}: ${f.object}: ${f.message} ${f.fix}"]
}
`), 0o600))
	f.mustRun(dir, "apply", "-auto-approve")
	f.must(json.Unmarshal([]byte(f.mustRun(dir, "output", "-json", "findings")), &findings))
	return findings
}

// finding waits until the diagnosis has a finding that begins with the prefix, and returns it.
func (f *fixture) finding(prefix string) (found string) {
	f.Helper()
	f.eventually("the diagnosis has "+prefix, func() bool {
		for _, found = range f.diagnose() {
			if strings.HasPrefix(found, prefix) {
				return true
			}
		}
		return false
	})
	return found
}
