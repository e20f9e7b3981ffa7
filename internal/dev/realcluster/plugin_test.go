package realcluster

import (
	"errors"
	"os"
	"os/exec"
	"strings"

	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/sandbox/child"
)

// plugin runs kubectl-headroom in the test's namespace.
func (f *fixture) plugin(args ...string) (output string, exitCode int) {
	f.Helper()
	cmd := child.Command(f.ctx, cluster.plugin, append(args, "--context", cluster.kubeContext, "--namespace", f.name)...)
	var printed strings.Builder
	cmd.Stdout, cmd.Stderr = &printed, &printed
	cmd.Env = append(os.Environ(), "TZ=UTC", "KUBECONFIG="+strings.Join(cluster.kubeconfigs, string(os.PathListSeparator)))
	err := child.Run(cmd)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		return printed.String(), exit.ExitCode()
	}
	f.must(err)
	return printed.String(), 0
}

// pluginSays fails the test unless the command exits with the code and prints the phrase.
func (f *fixture) pluginSays(wantCode int, phrase string, args ...string) {
	f.Helper()
	output, code := f.plugin(args...)
	if code != wantCode {
		f.Fatalf("kubectl headroom %s exited with code %d, want %d:\n%s", args[0], code, wantCode, output)
	}
	f.says(output, phrase)
}

// awaitStatus waits until the pool's status has no problem, and has all the phrases.
func (f *fixture) awaitStatus(phrases ...string) {
	f.Helper()
	var last string
	f.eventually("the status says "+strings.Join(phrases, " and "), func() bool {
		output, code := f.plugin("status", "pool")
		if output != last {
			f.Log("\n" + output)
		}
		last = output
		return code == 0 && firstMissing(output, phrases) == ""
	})
}
