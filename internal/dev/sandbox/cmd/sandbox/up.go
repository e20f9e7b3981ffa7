package main

import (
	"context"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/sandbox/tools"
)

func runUntilInterrupted(ctx context.Context, env *environment) error {
	var folders []string
	for _, install := range []func(context.Context) (string, error){tools.Terraform, tools.Kubectl, tools.Helm} {
		program, err := install(ctx)
		if err != nil {
			return err
		}
		folders = append(folders, filepath.Dir(program))
	}
	env.describe()
	fmt.Printf(`The sandbox is up. In another terminal:

  export KUBE_CONFIG_PATH=%[1]s
  export KUBECONFIG="$KUBE_CONFIG_PATH"
  export TF_VAR_kubeconfig="$KUBE_CONFIG_PATH"
  export TF_VAR_chart_repository=%[2]s
  export TF_VAR_chart_version=%[3]s
  export PATH="$PATH":%[4]s

The TF_VAR lines are for examples/complete, and the last adds terraform, kubectl and helm.
In your own provider block, set config_path = %[5]q,
because a cluster that is named there is used instead of the one in these variables.
In your own headroom_hub, set repository = %[2]q and version = %[3]q.
A headroom_scaler may name any image, because the sandbox runs the scaler as built from this checkout.
Ctrl-C stops the sandbox and deletes everything in it.
`, shellQuote(env.cluster.Kubeconfig), env.repository.URL, env.chartVersion, shellQuote(strings.Join(folders, ":")), env.cluster.Kubeconfig)
	<-ctx.Done()
	return nil
}

func shellQuote(text string) string {
	return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'"
}
