package main

import (
	"context"
	"fmt"
	"time"

	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/sandbox"
)

const hubsChart = "3.3.8"

// results holds the measurements of every round for one provider.
type results struct {
	repository, archive []costs
	requests            float64
}

// compareHubs alternates between the providers within each round, so that a temporary slowdown of the machine affects
// them all.
func compareHubs(ctx context.Context) error {
	return withFixture(ctx, hubsChart, sandbox.Options{}, func(f *fixture) error {
		var floors []time.Duration
		measured := map[providerUnderTest]*results{helmProvider: {}, manifestProvider: {}, headroomProvider: {}}
		for round := range *rounds {
			for _, provider := range compared {
				if !onlyPattern.MatchString(provider.name) {
					continue
				}
				if err := measured[provider].addRound(ctx, scenario{providerUnderTest: provider, fixture: f, hubs: *hubs}, round == 0); err != nil {
					return err
				}
			}
			floor, err := f.floor(ctx, *hubs)
			if err != nil {
				return err
			}
			floors = append(floors, floor)
		}
		return reportHubs(measured, median(floors, identity))
	})
}

// addRound measures one round. Before the first round it counts API requests, which also warms up the cluster.
func (r *results) addRound(ctx context.Context, s scenario, first bool) (err error) {
	if first && s.providerUnderTest != manifestProvider {
		if r.requests, err = s.requestsPerHub(ctx); err != nil {
			return err
		}
	}
	fromRepository, err := s.measure(ctx)
	if err != nil {
		return err
	}
	s.local = true
	fromArchive, err := s.measure(ctx)
	r.repository, r.archive = append(r.repository, fromRepository), append(r.archive, fromArchive)
	return err
}

// A step is one Terraform command of a scenario.
type step struct {
	name string
	of   func(costs) cost
}

var steps = []step{
	{"Install", func(c costs) cost { return c.install }},
	{"Upgrade of one value", func(c costs) cost { return c.upgrade }},
	{"Plan with no change", func(c costs) cost { return c.plan }},
}

func (s step) elapsed(rounds []costs) time.Duration {
	return median(rounds, func(c costs) time.Duration { return s.of(c).elapsed })
}

func (s step) indexDownloads(rounds []costs) int {
	return median(rounds, func(c costs) int { return s.of(c).indexDownloads })
}

func peakMemory(rounds []costs) int64 {
	return median(rounds, func(c costs) int64 { return max(c.install.memory, c.upgrade.memory, c.plan.memory) })
}

func comparisonHeading(title string) {
	heading(title, helmProvider.name, manifestProvider.name, headroomProvider.name, "Ratio", "Ratio with manifest")
}

// comparisonRow prints a figure for each provider, and the ratios of the peer's two to ours. It returns the figures.
func comparisonRow[Figure ~int64 | ~float64](name string, format func(Figure) string, of func(providerUnderTest) Figure) []Figure {
	plain, withManifest, ours := of(helmProvider), of(manifestProvider), of(headroomProvider)
	cell := func(figure Figure) string {
		if figure == 0 {
			return ""
		}
		return format(figure)
	}
	row(name, cell(plain), cell(withManifest), cell(ours), ratio(plain, ours), ratio(withManifest, ours))
	return []Figure{plain, withManifest, ours}
}

func reportHubs(measured map[providerUnderTest]*results, floor time.Duration) error {
	comparisonHeading(fmt.Sprint(*hubs, " hubs"))
	times := plot{title: fmt.Sprintf("Seconds for %d hubs", *hubs), series: []string{helmProvider.name, manifestProvider.name, headroomProvider.name}}
	for _, s := range steps {
		name := s.name + ", from the repository"
		times.add(name, comparisonRow(name, seconds, func(p providerUnderTest) time.Duration { return s.elapsed(measured[p].repository) })...)
	}
	for _, s := range steps {
		name := s.name + ", from an archive"
		times.add(name, comparisonRow(name, seconds, func(p providerUnderTest) time.Duration { return s.elapsed(measured[p].archive) })...)
	}
	whole := func(figure float64) string { return fmt.Sprintf("%.0f", figure) }
	comparisonRow("API requests per hub installed", whole, func(p providerUnderTest) float64 { return measured[p].requests })
	downloads := func(p providerUnderTest) string {
		rounds := measured[p].repository
		if len(rounds) == 0 {
			return ""
		}
		return fmt.Sprintf("%d, %d, %d", steps[0].indexDownloads(rounds), steps[1].indexDownloads(rounds), steps[2].indexDownloads(rounds))
	}
	row("Index downloads: install, upgrade, plan", downloads(helmProvider), downloads(manifestProvider), downloads(headroomProvider), "", "")
	comparisonRow("Peak memory, from the repository", megabytes, func(p providerUnderTest) int64 { return peakMemory(measured[p].repository) })
	comparisonRow("Peak memory, from an archive", megabytes, func(p providerUnderTest) int64 { return peakMemory(measured[p].archive) })
	fmt.Printf("\nThe floor of an install is %s.\n", seconds(floor))
	return times.save("hubs.svg")
}
