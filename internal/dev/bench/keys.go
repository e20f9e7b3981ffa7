package main

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/values"
)

// fixedKeys returns JupyterHub's values that set every key which the chart would generate. With its manifest experiment,
// helm_release renders new keys in every plan, which is then never empty.
func fixedKeys(services []string) string {
	key := strings.Repeat("ab", 32)
	var tokens []string
	for _, service := range services {
		tokens = append(tokens, fmt.Sprintf("%q: {apiToken: %s}", service, key))
	}
	return fmt.Sprintf("{hub: {config: {ConfigurableHTTPProxy: {auth_token: %[1]s}, JupyterHub: {cookie_secret: %[1]s}, CryptKeeper: {keys: [%[1]s]}}, services: {%[2]s}}}",
		key, strings.Join(tokens, ", "))
}

// servicesIn returns the names of the JupyterHub services of the real hub in the folder.
func servicesIn(folder string) ([]string, error) {
	files, err := filepath.Glob(filepath.Join(folder, "*.yaml"))
	if err != nil {
		return nil, err
	}
	services := map[string]bool{}
	for _, file := range append(files, filepath.Join(folder, "chart", "values.yaml")) {
		text, readErr := os.ReadFile(file)
		layer, parseErr := values.Parse(string(text))
		if err := errors.Join(readErr, parseErr); err != nil {
			return nil, fmt.Errorf("reading %s: %w", file, err)
		}
		for name := range layer.MapAt("jupyterhub", "hub", "services") {
			services[name] = true
		}
	}
	return slices.Sorted(maps.Keys(services)), nil
}
