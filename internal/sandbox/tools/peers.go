package tools

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
)

// Peers returns a Terraform filesystem mirror that holds hashicorp/helm and hashicorp/kubernetes.
func Peers(ctx context.Context) (mirrorDir string, err error) {
	name := fmt.Sprintf("peers-%s-%s", HelmProviderVersion, KubernetesProviderVersion)
	return installOnce(ctx, name, func(mirror string) error {
		for name, version := range map[string]string{"helm": HelmProviderVersion, "kubernetes": KubernetesProviderVersion} {
			dir := filepath.Join(mirror, mirrorFolder(name, version, thisPlatform))
			if err := os.MkdirAll(dir, 0o755); err != nil {
				return err
			}
			if err := hashicorpProvider(name, version, thisPlatform).fill(ctx, dir); err != nil {
				return err
			}
		}
		return nil
	})
}

// mirrorFolder is where a filesystem mirror keeps one of HashiCorp's providers.
func mirrorFolder(name, version string, on platform) string {
	return filepath.Join("registry.terraform.io", "hashicorp", name, version, on.os+"_"+on.arch)
}
