package workspace

import (
	"context"
	"errors"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/sandbox/child"
	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/sandbox/tools"
)

// KubectlHeadroom runs "kubectl headroom" through the real kubectl, with the plugin as built from this checkout. It returns
// all that was printed, and the exit code. The first call in a process builds the plugin; see Cleanup.
func KubectlHeadroom(ctx context.Context, kubeconfig string, args ...string) (output string, exitCode int, err error) {
	kubectl, err := tools.Kubectl(ctx)
	if err != nil {
		return "", 0, err
	}
	const file = "plugin/kubectl-headroom"
	s, err := sharedWith(ctx, file, "./internal/cmd/kubectl-headroom")
	if err != nil {
		return "", 0, err
	}
	var printed strings.Builder
	command := child.Command(ctx, kubectl, append([]string{"headroom", "--kubeconfig", kubeconfig}, args...)...)
	// The user's own settings and plugins stay out.
	command.Env = []string{"HOME=" + s.dir, "PATH=" + filepath.Dir(filepath.Join(s.dir, file))}
	command.Stdout, command.Stderr = &printed, &printed
	err = child.Run(command)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		return printed.String(), exit.ExitCode(), nil
	}
	return printed.String(), 0, err
}
