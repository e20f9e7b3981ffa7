package kube

import (
	"maps"
	"slices"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube/transport"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/problem"
)

// ServerWarnings returns a warning for each object that the API server has warned about. Its summary names the object,
// because Terraform shows only one of the warnings that share a summary.
func ServerWarnings(warnings []transport.Warning) (problems []*problem.Problem) {
	texts := map[string][]string{}
	for _, warning := range warnings {
		texts[warning.Object] = append(texts[warning.Object], warning.Text)
	}
	for _, object := range slices.Sorted(maps.Keys(texts)) {
		problems = append(problems, problem.New("The API server warns about "+object, "%s", problem.List(texts[object], "\n\n")))
	}
	return problems
}
