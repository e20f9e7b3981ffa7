package release

import (
	"testing"

	helmrelease "helm.sh/helm/v3/pkg/release"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/clusterscope"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube"
)

func TestIntactDigestsTellNothingAboutTheManifest(t *testing.T) {
	r := Release{Scope: &clusterscope.Scope{Client: &kube.Client{}}}
	digest := func(revision int, manifest string) string {
		return r.digester(Revision{&helmrelease.Release{Version: revision, Manifest: manifest, Info: &helmrelease.Info{}}})("version")
	}
	if digest(1, "password: first") != digest(1, "password: second") {
		t.Error("the digest can confirm a guess at the password")
	}
	if digest(1, "") == digest(2, "") {
		t.Error("the digest counts for another revision")
	}
}
