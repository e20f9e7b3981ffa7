package tools

import (
	"fmt"
	"path/filepath"
	"runtime"
)

type platform struct{ os, arch string }

var thisPlatform = platform{runtime.GOOS, runtime.GOARCH}

func kubernetesServer(version string, on platform) prebuilt {
	tool := prebuilt{
		name: "kubernetes-server", version: version,
		programs: []string{"kube-apiserver", "kube-controller-manager", "kube-scheduler"},
	}
	if on.os == "linux" { // the only system that Kubernetes publishes servers for
		for _, program := range tool.programs {
			tool.downloads = append(tool.downloads, kubernetesDownload(program, version, on))
		}
	}
	return tool
}

func kubectl(version string, on platform) prebuilt {
	return prebuilt{
		name: "kubernetes-client", version: version, programs: []string{"kubectl"},
		downloads: []download{kubernetesDownload("kubectl", version, on)},
	}
}

func kubernetesDownload(program, version string, on platform) download {
	url := fmt.Sprintf("https://dl.k8s.io/release/v%s/bin/%s/%s/%s", version, on.os, on.arch, program)
	return download{url: url, checksums: url + ".sha256", program: program}
}

func terraform(version string, on platform) prebuilt {
	stem := fmt.Sprintf("https://releases.hashicorp.com/terraform/%[1]s/terraform_%[1]s", version)
	url := fmt.Sprintf("%s_%s_%s.zip", stem, on.os, on.arch)
	return prebuilt{
		name: "terraform", version: version, programs: []string{"terraform"},
		downloads: []download{{url: url, checksums: stem + "_SHA256SUMS", program: "terraform"}},
	}
}

func openTofu(version string, on platform) prebuilt {
	stem := fmt.Sprintf("https://github.com/opentofu/opentofu/releases/download/v%[1]s/tofu_%[1]s", version)
	url := fmt.Sprintf("%s_%s_%s.zip", stem, on.os, on.arch)
	return prebuilt{
		name: "opentofu", version: version, programs: []string{"tofu"},
		downloads: []download{{url: url, checksums: stem + "_SHA256SUMS", program: "tofu"}},
	}
}

func hashicorpProvider(name, version string, on platform) prebuilt {
	stem := fmt.Sprintf("https://releases.hashicorp.com/terraform-provider-%[1]s/%[2]s/terraform-provider-%[1]s_%[2]s", name, version)
	url := fmt.Sprintf("%s_%s_%s.zip", stem, on.os, on.arch)
	program := fmt.Sprintf("terraform-provider-%s_v%s", name, version)
	return prebuilt{
		name: "terraform-provider-" + name, version: version, programs: []string{program},
		condaDir: filepath.Join("plugins", mirrorFolder(name, version, on)),
		// In HashiCorp's archive, the program's name ends with its plugin protocol version.
		downloads: []download{{url: url, checksums: stem + "_SHA256SUMS", program: program + "_x5"}},
	}
}

func helm(version string, on platform) prebuilt {
	url := fmt.Sprintf("https://get.helm.sh/helm-v%s-%s-%s.tar.gz", version, on.os, on.arch)
	return prebuilt{
		name: "kubernetes-helm", version: version, programs: []string{"helm"},
		downloads: []download{{url: url, checksums: url + ".sha256sum", program: "helm"}},
	}
}

func golangciLint(version string, on platform) prebuilt {
	stem := fmt.Sprintf("https://github.com/golangci/golangci-lint/releases/download/v%[1]s/golangci-lint-%[1]s", version)
	url := fmt.Sprintf("%s-%s-%s.tar.gz", stem, on.os, on.arch)
	return prebuilt{
		name: "golangci-lint", version: version, programs: []string{"golangci-lint"},
		downloads: []download{{url: url, checksums: stem + "-checksums.txt", program: "golangci-lint"}},
	}
}

// fromPrometheusRelease returns prometheus or promtool, which are published in one archive.
func fromPrometheusRelease(program, version string, on platform) prebuilt {
	folder := "https://github.com/prometheus/prometheus/releases/download/v" + version
	url := fmt.Sprintf("%s/prometheus-%s.%s-%s.tar.gz", folder, version, on.os, on.arch)
	return prebuilt{
		name: program, version: version, programs: []string{program},
		downloads: []download{{url: url, checksums: folder + "/sha256sums.txt", program: program}},
	}
}
