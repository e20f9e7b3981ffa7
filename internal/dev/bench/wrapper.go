package main

import (
	"context"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"time"

	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/sandbox"
)

var wrapperHubs = flag.String("wrapper-hubs", "*", "a pattern that selects the hubs for the wrapper benchmark among the folders in $HEADROOM_TEST_HUBS")

// compareWrapper is compareHubs for real hubs on a wrapper chart. Each measurement gets a new cluster, because such hubs leave
// volumes and other cluster-scoped objects behind.
func compareWrapper(ctx context.Context) error {
	root := os.Getenv("HEADROOM_TEST_HUBS")
	if root == "" {
		fmt.Println("\nThe wrapper benchmark is skipped, because HEADROOM_TEST_HUBS names no folder of real hubs.")
		return nil
	}
	folders, err := filepath.Glob(filepath.Join(root, *wrapperHubs))
	if err != nil || len(folders) < *hubs {
		return fmt.Errorf("%s has %d hubs that match -wrapper-hubs %q, and -hubs is %d", root, len(folders), *wrapperHubs, *hubs)
	}
	measured := map[providerUnderTest][]costs{}
	for range *rounds {
		for _, provider := range compared {
			if !onlyPattern.MatchString(provider.name) {
				continue
			}
			took, err := measureWrapper(ctx, provider, folders[:*hubs])
			if err != nil {
				return err
			}
			measured[provider] = append(measured[provider], took)
		}
	}
	comparisonHeading(fmt.Sprint(*hubs, " real hubs"))
	for _, s := range steps {
		comparisonRow(s.name, seconds, func(p providerUnderTest) time.Duration { return s.elapsed(measured[p]) })
	}
	comparisonRow("Peak memory", megabytes, func(p providerUnderTest) int64 { return peakMemory(measured[p]) })
	heading("Lower bound: the cluster's CPU time, spread over the cores", headroomProvider.name)
	for _, s := range steps {
		bound := "Not measured"
		if used := median(measured[headroomProvider], func(c costs) time.Duration { return s.of(c).clusterCPU }); used > 0 {
			bound = seconds(used / time.Duration(runtime.NumCPU()))
		}
		row(s.name, bound)
	}
	return nil
}

func measureWrapper(ctx context.Context, provider providerUnderTest, folders []string) (costs, error) {
	keys := map[string]string{}
	for _, folder := range folders {
		keys[folder] = "{}"
		if provider == manifestProvider {
			services, err := servicesIn(folder)
			if err != nil {
				return costs{}, err
			}
			keys[folder] = "jupyterhub: " + fixedKeys(services)
		}
	}
	cluster, err := sandbox.Start(ctx, sandbox.Options{})
	if err != nil {
		return costs{}, err
	}
	defer cluster.Stop()
	core := sandbox.Node{Name: "core", Labels: map[string]string{sandbox.PurposeLabel: "core"}, CPU: "1000", Memory: "4Ti", Pods: 10000}
	if err := cluster.AddNode(ctx, core); err != nil {
		return costs{}, err
	}
	return scenario{providerUnderTest: provider, fixture: &fixture{Cluster: cluster}, hubs: len(folders), folders: folders, keys: keys}.measure(ctx)
}

// wrapperResources declares a hub for each folder, which has the chart in "chart" and the values in its YAML files.
// The chart must have JupyterHub's values under the key "jupyterhub".
func (s scenario) wrapperResources(timeout int) string {
	var entries []string
	for _, folder := range s.folders {
		// Hubs that link to one chart get one path for it, as they would in a real configuration.
		chart, _ := filepath.EvalSymlinks(filepath.Join(folder, "chart")) // Terraform reports a chart that is missing.
		entries = append(entries, fmt.Sprintf("%s = { folder = %q, chart = %q, keys = %q }", strconv.Quote(filepath.Base(folder)), folder, chart, s.keys[folder]))
	}
	return fmt.Sprintf(`
		resource %q "real" {
			for_each = {
				%s
			}
			name             = each.key
			namespace        = each.key
			create_namespace = true
			wait             = true
			max_history      = 10
			values = concat(
				[for name in sort(fileset(each.value.folder, "*.yaml")) : file("${each.value.folder}/${name}")],
				["jupyterhub: {cull: {timeout: %d}}", each.value.keys],
			)
			%s = each.value.chart
		}`, s.resource, strings.Join(entries, "\n"), timeout, s.archiveKey)
}
