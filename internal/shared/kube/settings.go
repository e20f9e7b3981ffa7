// Package kube is the client for a cluster: it connects, reads, applies and watches objects, and knows which resource owns one.
// Its subpackages retry requests, hold Leases, and write the Deployments of pools and schedulers.
package kube

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"
	_ "k8s.io/client-go/plugin/pkg/client/auth/oidc" // Kubeconfigs may name this auth provider.
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/problem"
)

// ErrNoSettings is returned when the settings do not name any cluster.
var ErrNoSettings = problem.New("No cluster is configured",
	"The provider has no default cluster. In the provider block, set config_path (or KUBE_CONFIG_PATH) to a kubeconfig file, "+
		"or host with credentials, or in_cluster = true.")

// Settings describe how to connect to a cluster. Fields that are set override the kubeconfig files.
type Settings struct {
	ConfigPaths []string
	InCluster   bool

	Context, ContextCluster, ContextUser string

	Host, TLSServerName, ProxyURL string
	CACertificate                 string
	Insecure                      bool

	Token, Username, Password    string
	ClientCertificate, ClientKey string
	Exec                         *clientcmdapi.ExecConfig
}

func (s Settings) restConfig() (*rest.Config, error) {
	if s.InCluster {
		config, err := rest.InClusterConfig()
		if err != nil {
			return nil, problem.New("Not running in a cluster",
				"in_cluster is set, but the pod's credentials cannot be loaded: %w. Run Terraform in a pod with a service account token, or use config_path.", err)
		}
		return config, nil
	}
	if len(s.ConfigPaths) == 0 && s.Host == "" {
		return nil, ErrNoSettings
	}
	files, err := s.loadFiles()
	if err != nil {
		return nil, problem.New("Cannot read the kubeconfig", "%w. Check config_path or config_paths.", err)
	}
	overrides, err := s.overrides()
	if err != nil {
		return nil, problem.New("Invalid connection settings", "host: %w.", err)
	}
	// Unlike client-go's deferred loader, this loader never falls back to localhost or to the cluster that the process runs
	// in.
	config, err := clientcmd.NewNonInteractiveClientConfig(*files, s.Context, overrides, nil).ClientConfig()
	if clientcmd.IsEmptyConfig(err) {
		err = errors.New("the kubeconfig selects no cluster")
	}
	if err != nil {
		return nil, problem.New("Invalid connection settings", "%w. Check config_context and the credentials.", err)
	}
	return config, nil
}

func (s Settings) loadFiles() (*clientcmdapi.Config, error) {
	var rules clientcmd.ClientConfigLoadingRules
	for _, path := range s.ConfigPaths {
		if below, ok := strings.CutPrefix(filepath.ToSlash(path), "~/"); ok {
			home, err := os.UserHomeDir()
			if err != nil {
				return nil, fmt.Errorf("expanding %s: %w", path, err)
			}
			path = filepath.Join(home, below)
		}
		rules.Precedence = append(rules.Precedence, path)
	}
	if len(rules.Precedence) == 1 {
		// client-go reports a missing file only if it is the explicit path. In a list it skips missing files, as it does for
		// KUBECONFIG.
		rules.ExplicitPath = rules.Precedence[0]
	}
	return rules.Load()
}

func (s Settings) overrides() (*clientcmd.ConfigOverrides, error) {
	overrides := &clientcmd.ConfigOverrides{
		CurrentContext: s.Context,
		Context:        clientcmdapi.Context{Cluster: s.ContextCluster, AuthInfo: s.ContextUser},
		ClusterInfo: clientcmdapi.Cluster{
			TLSServerName:            s.TLSServerName,
			InsecureSkipTLSVerify:    s.Insecure,
			CertificateAuthorityData: []byte(s.CACertificate),
			ProxyURL:                 s.ProxyURL,
		},
		AuthInfo: clientcmdapi.AuthInfo{
			Token:                 s.Token,
			Username:              s.Username,
			Password:              s.Password,
			ClientCertificateData: []byte(s.ClientCertificate),
			ClientKeyData:         []byte(s.ClientKey),
			Exec:                  s.Exec,
		},
	}
	if s.Host != "" {
		// Some clouds give the endpoint as a bare address, which means HTTPS.
		host, _, err := rest.DefaultServerURL(s.Host, "", schema.GroupVersion{}, true)
		if err != nil {
			return nil, err
		}
		overrides.ClusterInfo.Server = host.String()
	}
	return overrides, nil
}
