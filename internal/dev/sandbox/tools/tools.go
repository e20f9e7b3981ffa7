// Package tools installs the pinned programs that the sandbox and the tests run, on first use, into
// the repository's .tools folder (or $HEADROOM_TOOLS). Any number of processes may ask at once.
package tools

import (
	"cmp"
	"context"
	"os"
	"path/filepath"
	"strings"
)

// The pinned versions. Those of etcd, KWOK and Karpenter are in gotools/go.mod, and that of tfplugindocs in gotools/docs/go.mod.
const (
	DefaultKubernetes         = "1.34.3"
	DefaultTerraform          = "1.15.5"
	OpenTofuVersion           = "1.11.5"
	HelmProviderVersion       = "3.1.2"
	KubernetesProviderVersion = "3.1.0"
	HelmVersion               = "3.19.0"
	PrometheusVersion         = "2.34.0"
	GolangciLintVersion       = "2.12.2"
)

// KubernetesVersion is $HEADROOM_TEST_KUBERNETES, or else the default.
func KubernetesVersion() string {
	return versionFrom("HEADROOM_TEST_KUBERNETES", DefaultKubernetes)
}

// Kubernetes returns the folder that holds kube-apiserver, kube-controller-manager and kube-scheduler.
func Kubernetes(ctx context.Context, version string) (string, error) {
	return kubernetesServer(version, thisPlatform).install(ctx)
}

// TerraformVersion returns the version of the program that [Terraform] returns. Up to 1.11, OpenTofu and Terraform of the
// same version number are alike in the features that we use.
func TerraformVersion() string {
	if UnderOpenTofu() {
		return OpenTofuVersion
	}
	return versionFrom(terraformVariable, DefaultTerraform)
}

const terraformVariable = "HEADROOM_TEST_TERRAFORM"

// UnderOpenTofu is true if $HEADROOM_TEST_TERRAFORM says "opentofu" in place of a version.
func UnderOpenTofu() bool { return os.Getenv(terraformVariable) == "opentofu" }

// Terraform returns the path of the program that $HEADROOM_TEST_TERRAFORM names, or else of the default terraform.
func Terraform(ctx context.Context) (string, error) {
	if UnderOpenTofu() {
		return OpenTofu(ctx)
	}
	return terraform(TerraformVersion(), thisPlatform).program(ctx)
}

// OpenTofu returns the path of tofu.
func OpenTofu(ctx context.Context) (string, error) {
	return openTofu(OpenTofuVersion, thisPlatform).program(ctx)
}

// Helm returns the path of the helm command.
func Helm(ctx context.Context) (string, error) {
	return helm(HelmVersion, thisPlatform).program(ctx)
}

// Kubectl returns the path of kubectl.
func Kubectl(ctx context.Context) (string, error) {
	return kubectl(DefaultKubernetes, thisPlatform).program(ctx)
}

// GolangciLint returns the path of golangci-lint.
func GolangciLint(ctx context.Context) (string, error) {
	return golangciLint(GolangciLintVersion, thisPlatform).program(ctx)
}

// Prometheus returns the path of prometheus.
func Prometheus(ctx context.Context) (string, error) {
	return fromPrometheusRelease("prometheus", PrometheusVersion, thisPlatform).program(ctx)
}

// Tfplugindocs returns the path of tfplugindocs, which writes the reference pages.
func Tfplugindocs(ctx context.Context) (string, error) {
	return goTool{module: docsModule, name: "tfplugindocs", pkg: "github.com/hashicorp/terraform-plugin-docs/cmd/tfplugindocs"}.program(ctx)
}

// Etcd returns the path of etcd.
func Etcd(ctx context.Context) (string, error) {
	return goTool{module: clusterModule, name: "etcd", pkg: "go.etcd.io/etcd/server/v3"}.program(ctx)
}

// Kwok returns the path of kwok, which simulates kubelets.
func Kwok(ctx context.Context) (string, error) {
	return goTool{module: clusterModule, name: "kwok", pkg: "sigs.k8s.io/kwok/cmd/kwok"}.program(ctx)
}

// Karpenter returns the path of Karpenter, built with its KWOK cloud provider.
func Karpenter(ctx context.Context) (string, error) {
	return goTool{module: clusterModule, name: "karpenter", pkg: "./karpenter", addFiles: copyKarpenterCRDs}.program(ctx)
}

// KarpenterCRDs returns the paths of the definitions that Karpenter needs, one in each YAML file.
func KarpenterCRDs(ctx context.Context) ([]string, error) {
	program, err := Karpenter(ctx)
	if err != nil {
		return nil, err
	}
	return yamlFiles(filepath.Dir(program))
}

func versionFrom(variable, fallback string) string {
	return strings.TrimPrefix(cmp.Or(os.Getenv(variable), fallback), "v")
}
