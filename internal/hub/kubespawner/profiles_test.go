package kubespawner_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/headroom-tf/terraform-provider-headroom/internal/hub/kubespawner"
)

func TestTheDefaultChoiceIsKubeSpawners(t *testing.T) {
	choice := func(name, memory, more string) string {
		return name + ": {kubespawner_override: {mem_guarantee: " + memory + "}, " + more + "}, "
	}
	option := func(name string, choices ...string) string {
		return name + ": {choices: {" + strings.Join(choices, "") + "}}, "
	}
	twoMarked := option("size", choice("a", "2G", ""), choice("b", "3G", "default: true"), choice("c", "4G", "default: true"))
	for _, test := range []struct{ name, version, options, want string }{
		{"digits are ordered by number", "4.4.0", option("size", choice("ram_120", "120G", ""), choice("ram_2", "2G", "")), "memory=2Gi"},
		{"the first marked one wins", "4.4.0", twoMarked, "memory=3Gi"},
		{"before chart 3.1 the last marked one wins", "3.0.0", twoMarked, "memory=4Gi"},
		{"Python takes the string false as true", "4.4.0", option("size", choice("a", "2G", ""), choice("b", "3G", "default: 'false'")), "memory=3Gi"},
		{"the last option wins", "4.4.0", option("size10", choice("a", "10G", "")) + option("size9", choice("a", "9G", "")), "memory=10Gi"},
		{"before chart 2.0 options have no effect", "1.2.0", twoMarked, "memory=1Gi"},
	} {
		t.Run(test.name, func(t *testing.T) {
			hub := hubWith(t, "singleuser: {profileList: [{display_name: A, profile_options: {"+test.options+"}}]}")
			hub.ChartVersion = test.version
			equal(t, "requests", requests(podsOf(t, hub).Default), test.want)
		})
	}
}

func TestEachProfileAndChoiceHasItsOwnPod(t *testing.T) {
	pods := podsOf(t, hubWith(t, `
singleuser:
  profileList:
    - {display_name: Small}
    - display_name: Large
      slug: l
      default: true
      kubespawner_override: {mem_guarantee: 8G}
      profile_options:
        cpu: {choices: {few: {kubespawner_override: {cpu_guarantee: 2}}, many: {kubespawner_override: {cpu_guarantee: 8}}}}
        ram: {choices: {less: {}, more: {kubespawner_override: {mem_guarantee: 16G}}}}
    - {display_name: small, kubespawner_override: {mem_guarantee: 99G}}
`))
	got := map[string]string{"": requests(pods.Default)}
	for key, pod := range pods.Profiles {
		got[key] = requests(pod)
	}
	equal(t, "requests", got, map[string]string{
		"": "cpu=2 memory=8Gi", "small": "memory=1Gi", "l": "cpu=2 memory=8Gi",
		"l/cpu/few": "cpu=2 memory=8Gi", "l/cpu/many": "cpu=8 memory=8Gi", "l/ram/less": "cpu=2 memory=8Gi", "l/ram/more": "cpu=2 memory=16Gi",
	})
	equal(t, "names", pods.DisplayNames, map[string]string{"small": "Small", "l": "Large"})
}

func TestSlugsAreKubeSpawners(t *testing.T) {
	for name, want := range map[string][]string{
		"Petit modèle (2 GB)": {"petit-modele-2-gb"},
		"Student's R_4":       {"student-s-r-4"},
		"1,000 cores":         {"1000-cores"},
		"Größe 2×T4":          {"grosse-2xt4"},
		"5 µs":                {"5-ms"},
		"R &amp; Python":      {"r-python"},
	} {
		pods := podsOf(t, hubWith(t, fmt.Sprintf("singleuser: {profileList: [{display_name: %q}]}", name)))
		equal(t, name, slices.Sorted(maps.Keys(pods.Profiles)), want)
	}
}

// hubWithChoices returns a hub whose profiles each have that many options, each with that many choices.
func hubWithChoices(t *testing.T, profiles, options, choices int) kubespawner.Hub {
	var list []any
	for profile := range profiles {
		byOption := map[string]any{}
		for option := range options {
			byChoice := map[string]any{}
			for choice := range choices {
				override := map[string]any{"cpu_guarantee": float64(choice + 1), "node_selector": map[string]any{"pool": fmt.Sprint(choice)}}
				byChoice[fmt.Sprint("c", choice)] = map[string]any{"kubespawner_override": override}
			}
			byOption[fmt.Sprint("o", option)] = map[string]any{"choices": byChoice}
		}
		list = append(list, map[string]any{"display_name": fmt.Sprint("p", profile), "profile_options": byOption})
	}
	hub := hubWith(t, "")
	hub.Values.MapAt("singleuser")["profileList"] = list
	return hub
}

// The test counts allocations, which unlike time do not depend on the machine.
func TestWorkGrowsLinearlyWithTheNumberOfChoices(t *testing.T) {
	allocations := func(hub kubespawner.Hub) float64 { return testing.AllocsPerRun(1, func() { podsOf(t, hub) }) }
	hundred := allocations(hubWithChoices(t, 1, 10, 10))
	for name, hub := range map[string]kubespawner.Hub{"profiles": hubWithChoices(t, 10, 10, 10), "choices": hubWithChoices(t, 1, 10, 100)} {
		if ratio := allocations(hub) / hundred; ratio > 11 {
			t.Errorf("ten times the %s cost %.0f times as much", name, ratio)
		}
	}
}

func TestPastTheLimitsOnlyProfilesAreListed(t *testing.T) {
	for _, test := range []struct{ options, choices, wantPods, wantFindings int }{
		{1, kubespawner.MaxChoices, 1 + kubespawner.MaxChoices, 0},
		{1, kubespawner.MaxChoices + 1, 1, 1},
		{kubespawner.MaxOptions, 1, 1 + kubespawner.MaxOptions, 0},
		{kubespawner.MaxOptions + 1, 1, 1, 1},
	} {
		t.Run(fmt.Sprint(test.options, " options of ", test.choices), func(t *testing.T) {
			pods := podsOf(t, hubWithChoices(t, 1, test.options, test.choices))
			equal(t, "pods", len(pods.Profiles), test.wantPods)
			equal(t, "findings", len(pods.Findings), test.wantFindings)
			equal(t, "the default", requests(pods.Default), "cpu=1 memory=1Gi")
		})
	}
}
