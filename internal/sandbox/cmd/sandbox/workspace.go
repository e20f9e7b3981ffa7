package main

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"

	"github.com/headroom-tf/terraform-provider-headroom/internal/sandbox/child"
	"github.com/headroom-tf/terraform-provider-headroom/internal/sandbox/tools"
)

// workspace is a copy of examples/complete, set up to use the provider as built from this checkout.
type workspace struct {
	terraform string
	dir       string
	env       []string
}

func newWorkspace(ctx context.Context, s *site) (*workspace, error) {
	root, err := tools.RepositoryRoot()
	if err != nil {
		return nil, err
	}
	w := &workspace{dir: filepath.Join(s.dir, "example")}
	if w.terraform, err = tools.Terraform(ctx); err != nil {
		return nil, err
	}
	if err := copyExample(filepath.Join(root, "examples", "complete"), w.dir); err != nil {
		return nil, fmt.Errorf("copying the example: %w", err)
	}
	cliConfig, err := buildMirror(ctx, root, s.dir)
	if err != nil {
		return nil, fmt.Errorf("building the provider: %w", err)
	}
	// None of the user's environment is passed on, as it may point at a real cluster or backend.
	w.env = []string{
		"PATH=" + os.Getenv("PATH"),
		"HOME=" + s.dir,
		"TMPDIR=" + s.dir,
		"CHECKPOINT_DISABLE=1",
		"TF_IN_AUTOMATION=1",
		"TF_INPUT=0",
		"TF_CLI_CONFIG_FILE=" + cliConfig,
		"TF_VAR_kubeconfig=" + s.cluster.Kubeconfig,
		"TF_VAR_chart_repository=" + s.repository.URL,
		"TF_VAR_chart_version=" + s.chartVersion,
	}
	_, err = child.Output(w.command(ctx, "init"))
	return w, err
}

// copyExample leaves behind the state and lock file of a user who has applied the example in place.
func copyExample(from, to string) error {
	entries, err := os.ReadDir(from)
	if err != nil {
		return err
	}
	if err := os.Mkdir(to, 0o755); err != nil {
		return err
	}
	for _, entry := range entries {
		if !slices.Contains([]string{".tf", ".yaml", ".ics"}, filepath.Ext(entry.Name())) {
			continue
		}
		content, err := os.ReadFile(filepath.Join(from, entry.Name()))
		if err != nil {
			return err
		}
		if err := os.WriteFile(filepath.Join(to, entry.Name()), content, 0o644); err != nil {
			return err
		}
	}
	return nil
}

// buildMirror builds the provider into a filesystem mirror, and returns a CLI configuration that uses it alone.
func buildMirror(ctx context.Context, root, dir string) (string, error) {
	const version = "0.1.0"
	mirror := filepath.Join(dir, "mirror")
	program := filepath.Join(mirror, "registry.terraform.io", "headroom-tf", "headroom", version,
		runtime.GOOS+"_"+runtime.GOARCH, "terraform-provider-headroom_v"+version)
	build := child.Command(ctx, "go", "build", "-buildvcs=false", "-o", program, ".")
	build.Dir, build.Env = root, append(os.Environ(), "GOTMPDIR="+dir)
	if _, err := child.Output(build); err != nil {
		return "", err
	}
	cliConfig := filepath.Join(dir, "terraform.rc")
	text := fmt.Appendf(nil, "provider_installation {\n  filesystem_mirror {\n    path = %q\n  }\n}\n", mirror)
	return cliConfig, os.WriteFile(cliConfig, text, 0o644)
}

func (w *workspace) apply(ctx context.Context, placeholders int) error {
	return w.change(ctx, "apply", fmt.Sprintf("-var=placeholders=%d", placeholders))
}

func (w *workspace) destroy(ctx context.Context) error {
	return w.change(ctx, "destroy")
}

func (w *workspace) userPod(ctx context.Context) (userPod, error) {
	var pod userPod
	output, err := child.Output(w.command(ctx, "output", "-json", "user_pod"))
	if err == nil {
		err = json.Unmarshal(output, &pod)
	}
	return pod, err
}

func (w *workspace) change(ctx context.Context, verb string, args ...string) error {
	cmd := w.command(ctx, verb, append(args, "-auto-approve")...)
	cmd.Stdout, cmd.Stderr = &progressFilter{}, os.Stderr
	if err := child.Run(cmd); err != nil {
		return fmt.Errorf("terraform %s: %w", verb, err)
	}
	return nil
}

func (w *workspace) command(ctx context.Context, verb string, args ...string) *exec.Cmd {
	cmd := child.Command(ctx, w.terraform, append([]string{verb, "-no-color"}, args...)...)
	cmd.Dir, cmd.Env = w.dir, w.env
	return cmd
}

var progressLine = regexp.MustCompile(`^\S+: (\w+ complete after|Still )|^\w+ complete!|^Warning: `)

// progressFilter prints the lines of Terraform's output that report progress, and drops the long plan.
type progressFilter struct{ unfinished []byte }

func (f *progressFilter) Write(p []byte) (int, error) {
	lines := bytes.Split(append(f.unfinished, p...), []byte("\n"))
	f.unfinished = lines[len(lines)-1]
	for _, line := range lines[:len(lines)-1] {
		if progressLine.Match(line) {
			detail("%s", strings.TrimSpace(string(line)))
		}
	}
	return len(p), nil
}
