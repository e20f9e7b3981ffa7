package chaos

import (
	"fmt"
	"slices"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/client-go/metadata"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube"
)

// These are the kinds that the provider and the stand-in chart create. Pods and ReplicaSets are left out, because they are
// created and deleted with their owners.
var (
	namespacedKinds = []string{
		"configmaps.v1.", "secrets.v1.", "services.v1.", "serviceaccounts.v1.", "persistentvolumeclaims.v1.",
		"deployments.v1.apps", "daemonsets.v1.apps", "statefulsets.v1.apps", "jobs.v1.batch", "cronjobs.v1.batch",
		"roles.v1.rbac.authorization.k8s.io", "rolebindings.v1.rbac.authorization.k8s.io", "poddisruptionbudgets.v1.policy",
		"ingresses.v1.networking.k8s.io", "leases.v1.coordination.k8s.io",
	}
	bufferKinds  = []string{"capacitybuffers.v1beta1.autoscaling.x-k8s.io", "podtemplates.v1."}
	clusterKinds = []string{
		"priorityclasses.v1.scheduling.k8s.io",
		"clusterroles.v1.rbac.authorization.k8s.io", "clusterrolebindings.v1.rbac.authorization.k8s.io",
	}
	madeByKubernetes = []string{"serviceaccounts/default", "configmaps/kube-root-ca.crt"}
)

// inventory lists the fixture's objects, with names normalized so that fixtures can be compared. All of a release's Helm
// records count as one entry, because recovering from a fault adds a revision.
func (f *fixture) inventory() []string {
	f.t.Helper()
	// The garbage collector deletes a pool's child objects shortly after its Deployment, so wait for that.
	for deadline := time.Now().Add(time.Minute); ; time.Sleep(200 * time.Millisecond) {
		if found, collecting := f.listObjects(); !collecting || time.Now().After(deadline) {
			return found
		}
	}
}

// listObjects lists the fixture's objects once, and reports whether any of them still awaits garbage collection.
func (f *fixture) listObjects() (found []string, collecting bool) {
	f.t.Helper()
	client, err := metadata.NewForConfig(f.cluster.Config)
	must(f.t, err)
	present, owners := sets.New[types.UID](), sets.New[types.UID]()
	kinds := slices.Concat(namespacedKinds, clusterKinds)
	if f.servesBuffers() {
		kinds = append(kinds, bufferKinds...)
	}
	for _, kind := range kinds {
		resource, _ := schema.ParseResourceArg(kind)
		namespace := f.name
		if slices.Contains(clusterKinds, kind) {
			namespace = ""
		}
		list, err := client.Resource(*resource).Namespace(namespace).List(f.t.Context(), metav1.ListOptions{})
		must(f.t, err)
		for _, object := range list.Items {
			present.Insert(object.UID)
			for _, owner := range object.OwnerReferences {
				if namespace != "" {
					owners.Insert(owner.UID)
				}
			}
			name := f.normalize(object.Name)
			entry := resource.Resource + "/" + name
			switch {
			case object.DeletionTimestamp != nil, slices.Contains(madeByKubernetes, entry), namespace == "" && name == object.Name:
			case object.Labels["owner"] == "helm":
				found = append(found, "the release's records")
			default:
				found = append(found, entry)
			}
		}
	}
	slices.Sort(found)
	return slices.Compact(found), !present.IsSuperset(owners)
}

// deleteWorkloads stops what a sequence without a destroy leaves running. Hundreds of scalers would otherwise share the
// cores, and Karpenter, which writes the status of every buffer in every pass, would answer a new one too late.
func (f *fixture) deleteWorkloads() {
	f.t.Helper()
	client, err := metadata.NewForConfig(f.cluster.Config)
	must(f.t, err)
	kinds := []string{"deployments.v1.apps", "daemonsets.v1.apps", "statefulsets.v1.apps", "cronjobs.v1.batch"}
	if f.servesBuffers() {
		kinds = append(kinds, bufferKinds...)
	}
	for _, kind := range kinds {
		resource, _ := schema.ParseResourceArg(kind)
		must(f.t, client.Resource(*resource).Namespace(f.name).DeleteCollection(f.t.Context(), metav1.DeleteOptions{}, metav1.ListOptions{}))
	}
}

// servesBuffers reports whether the fixture's cluster has the CapacityBuffer API, which the common cluster lacks.
func (f *fixture) servesBuffers() bool { return f.cluster != cluster }

func checkInventory(got, want []string) error {
	extra := slices.DeleteFunc(slices.Clone(got), func(entry string) bool { return slices.Contains(want, entry) })
	missing := slices.DeleteFunc(slices.Clone(want), func(entry string) bool { return slices.Contains(got, entry) })
	if len(extra)+len(missing) > 0 {
		return fmt.Errorf("orphaned: %q, missing: %q", extra, missing)
	}
	return nil
}

// persistentData returns what must never change once it exists: each token, the imported password, and each claim's UID.
func (f *fixture) persistentData() map[string]string {
	f.t.Helper()
	found := map[string]string{}
	core := f.cluster.Client.CoreV1()
	claims, err := core.PersistentVolumeClaims(f.name).List(f.t.Context(), metav1.ListOptions{})
	must(f.t, err)
	for _, claim := range claims.Items {
		if claim.DeletionTimestamp == nil {
			found["claim "+claim.Name] = string(claim.UID)
		}
	}
	// The hub's own Secret is read last, so it takes precedence. The saved keys are used while it does not exist.
	for _, name := range []string{"headroom-keys", "hub"} {
		secret, err := kube.NilIfNotFound(core.Secrets(f.name).Get(f.t.Context(), name, metav1.GetOptions{}))
		must(f.t, err)
		if secret == nil {
			continue
		}
		for key, value := range secret.Data {
			if strings.HasPrefix(key, "hub.") {
				found["token "+key] = string(value)
			}
		}
		const password = "the imported password"
		if delete(found, password); strings.Contains(string(secret.Data["values.yaml"])+string(secret.Data["headroom.imported"]), importedPassword) {
			found[password] = importedPassword
		}
	}
	return found
}

func checkDataKept(before, after map[string]string) error {
	for name, value := range before {
		if after[name] != value {
			return fmt.Errorf("%s was changed or lost", name)
		}
	}
	return nil
}
