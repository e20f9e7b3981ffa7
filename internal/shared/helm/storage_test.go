package helm

import (
	"testing"

	"github.com/google/go-cmp/cmp"
	helmrelease "helm.sh/helm/v3/pkg/release"
	"helm.sh/helm/v3/pkg/storage/driver"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/kubernetes/fake"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube"
)

func TestHelmReadsTheRecordsThatWeWrite(t *testing.T) {
	secrets := fake.NewSimpleClientset().CoreV1().Secrets("default")
	defaults := kube.Metadata{Labels: map[string]string{"team": "a", "owner": "us"}}
	ours := driver.NewSecrets(recordSecrets{SecretInterface: secrets, bulk: secrets, ctx: t.Context(), defaults: defaults})
	helms := driver.NewSecrets(secrets)
	written := &helmrelease.Release{
		Name: "site", Version: 1, Manifest: "kind: ConfigMap", Labels: map[string]string{"own": "label"},
		Info: &helmrelease.Info{Status: helmrelease.StatusPendingInstall},
	}
	must(t, ours.Create("key", written))
	written.Info.Status = helmrelease.StatusDeployed
	must(t, ours.Update("key", written))

	// Helm finds its records by the label "owner", which a default must not replace.
	found, err := helms.Query(map[string]string{"owner": "helm", "status": "deployed"})
	must(t, err)
	if found[0].Manifest != written.Manifest || found[0].Info.Status != helmrelease.StatusDeployed {
		t.Errorf("Helm reads %+v", found[0])
	}
	secret, err := secrets.Get(t.Context(), "key", metav1.GetOptions{})
	must(t, err)
	if secret.Labels["team"] != "a" {
		t.Errorf("the Secret has the labels %v", secret.Labels)
	}
	read, err := ours.Get("key")
	must(t, err)
	if difference := cmp.Diff(written.Labels, read.Labels); difference != "" {
		t.Errorf("the labels that Helm would copy to the next revision (-want +got):\n%s", difference)
	}
}
