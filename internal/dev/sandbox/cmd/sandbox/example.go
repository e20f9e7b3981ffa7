package main

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/sandbox/crowd"
	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/sandbox/tools"
	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/sandbox/workspace"
)

// example is a copy of examples/complete, set up to use the provider as built from this checkout.
type example struct{ *workspace.Workspace }

func newExample(ctx context.Context, env *environment) (example, error) {
	root, err := tools.RepositoryRoot()
	if err != nil {
		return example{}, err
	}
	w, err := workspace.New(ctx, workspace.Options{Install: true, Env: map[string]string{
		"TF_VAR_kubeconfig":       env.cluster.Kubeconfig,
		"TF_VAR_chart_repository": env.repository.URL,
		"TF_VAR_chart_version":    env.chartVersion,
		"TF_VAR_placeholders":     "0",
		// This is never pulled, because the sandbox runs the scaler as built from this checkout.
		"TF_VAR_scaler_image": "registry.example.org/headroom-scaler",
	}})
	if err != nil {
		return example{}, err
	}
	if err := w.Copy(filepath.Join(root, "examples", "complete")); err != nil {
		return example{}, fmt.Errorf("copying the example: %w", err)
	}
	if err := w.Write("image_override.tf", imageOverride); err != nil {
		return example{}, err
	}
	return example{w}, w.Init(ctx)
}

// imageOverride gives the hubs' users sandbox.LargeImage, which is slow to pull.
const imageOverride = `
resource "headroom_hub" "course" {
  values = [file("values.yaml"), "singleuser: {image: {name: registry.example.org/large-notebook, tag: '1'}}"]
}`

func (e example) apply(ctx context.Context) error {
	return e.change(ctx, "apply")
}

func (e example) destroy(ctx context.Context) error {
	return e.change(ctx, "destroy")
}

func (e example) userPod(ctx context.Context) (crowd.UserPod, error) {
	pod := crowd.UserPod{Scheduler: schedulerName}
	output, err := e.Run(ctx, "output", "-json", "user_pod")
	if err == nil {
		err = json.Unmarshal([]byte(output), &pod)
	}
	return pod, err
}

func (e example) change(ctx context.Context, args ...string) error {
	_, err := e.Stream(ctx, &progressFilter{}, append(args, "-auto-approve")...)
	return err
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
