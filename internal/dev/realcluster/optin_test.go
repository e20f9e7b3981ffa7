package realcluster

import (
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"k8s.io/client-go/tools/clientcmd"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"
)

// It runs this package's tests again in a child process, for a user whose default cluster is a server that counts requests.
func TestOptInNeedsBothTheFlagAndKubeconfig(t *testing.T) {
	for name, test := range map[string]struct {
		flag, variable bool
		wantRequests   bool
		wantOutput     string
	}{
		"only the variable": {variable: true, wantOutput: "run make test-cluster"},
		"only the flag":     {flag: true, wantOutput: "set it to the kubeconfig of the cluster to test"},
		"both":              {flag: true, variable: true, wantRequests: true, wantOutput: "listing nodes"},
	} {
		t.Run(name, func(t *testing.T) {
			var requested atomic.Bool
			server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
				requested.Store(true)
				w.WriteHeader(http.StatusForbidden)
			}))
			defer server.Close()
			home := t.TempDir()
			kubeconfig := filepath.Join(home, clientcmd.RecommendedHomeDir, clientcmd.RecommendedFileName)
			err := clientcmd.WriteToFile(clientcmdapi.Config{
				Clusters:       map[string]*clientcmdapi.Cluster{"test": {Server: server.URL}},
				Contexts:       map[string]*clientcmdapi.Context{"test": {Cluster: "test"}},
				CurrentContext: "test",
			}, kubeconfig)
			if err != nil {
				t.Fatal(err)
			}

			cmd := exec.CommandContext(t.Context(), os.Args[0], "-test.v", "-test.skip=^TestOptIn")
			cmd.Env = []string{"HOME=" + home, "PATH=" + os.Getenv("PATH"), "SCALER_IMAGE=registry.example.org/scaler:1"}
			if test.flag {
				cmd.Args = append(cmd.Args, "-cluster")
			}
			if test.variable {
				cmd.Env = append(cmd.Env, "KUBECONFIG="+kubeconfig)
			}
			output, err := cmd.CombinedOutput()
			if failed := err != nil; failed != test.flag || !strings.Contains(string(output), test.wantOutput) {
				t.Errorf("the tests ended with error %v, and should have printed %q:\n%s", err, test.wantOutput, output)
			}
			if requested.Load() != test.wantRequests {
				t.Errorf("the cluster got requests: %t, want %t", requested.Load(), test.wantRequests)
			}
		})
	}
}

func TestOptInIsCheckedByMakeBeforeItCompiles(t *testing.T) {
	if _, err := exec.LookPath("make"); err != nil {
		t.Skip("make is not installed")
	}
	output, err := exec.CommandContext(t.Context(), "make", "-C", "../../..", "test-cluster", "KUBECONFIG=", "SCALER_IMAGE=").CombinedOutput()
	if err == nil || !strings.Contains(string(output), "Set KUBECONFIG") {
		t.Errorf("make ended with error %v, and should have asked for KUBECONFIG:\n%s", err, output)
	}
}
