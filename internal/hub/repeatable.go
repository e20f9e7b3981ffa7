package hub

import (
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"helm.sh/helm/v3/pkg/chart"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/values"
)

var (
	// templateAction matches an action. Its group is empty for a comment.
	templateAction = regexp.MustCompile(`(?s)\{\{-?\s*(?:/\*.*?\*/|(.*?))\s*-?\}\}`)
	quotedText     = regexp.MustCompile(`"(?:[^"\\]|\\.)*"`)
	// unstableCall matches the functions whose results are random, or depend on the time or the cluster.
	unstableCall = regexp.MustCompile(`(^|[\s(|])(rand[A-Z]\w*|uuidv4|shuffle|gen[A-Z]\w*|htpasswd|bcrypt|encryptAES|now|ago|lookup)($|[\s)|])|\.APIVersions\b`)
	// unorderedCall matches the functions that list a map in a random order.
	unorderedCall = regexp.MustCompile(`(^|[\s(|])(keys|values)($|[\s)|])`)
)

// rendersRepeatably reports whether the same values give the same objects in every render. It reads the templates, because two
// renders that agree would prove nothing about a date or a lookup. In doubt it returns false.
func (l *located) rendersRepeatably(given values.Values) bool {
	// Charts pass some values through tpl.
	return !slices.ContainsFunc(given.Scalars(), isUnstable) && l.hasStableTemplates(l.root)
}

func (l *located) hasStableTemplates(candidate *chart.Chart) bool {
	isUnstable := func(template *chart.File) bool { return isUnstableTemplate(template, candidate == l.chart) }
	return !slices.ContainsFunc(candidate.Templates, isUnstable) &&
		!slices.ContainsFunc(candidate.Dependencies(), func(subchart *chart.Chart) bool { return !l.hasStableTemplates(subchart) })
}

// unstableTemplates has the answer for each file that was read. All hubs with one chart share its files.
var unstableTemplates sync.Map

func isUnstableTemplate(template *chart.File, isJupyterHubs bool) bool {
	if known, ok := unstableTemplates.Load(template); ok {
		return known.(bool)
	}
	text := string(template.Data)
	if isJupyterHubs {
		text = withoutHarmlessCalls(template)
	}
	unstable := path.Base(template.Name) != "NOTES.txt" && isUnstable(text)
	unstableTemplates.Store(template, unstable)
	return unstable
}

// withoutHarmlessCalls returns a template of JupyterHub's own chart without the calls that are known not to reach its objects.
func withoutHarmlessCalls(template *chart.File) string {
	text := string(template.Data)
	if strings.HasPrefix(path.Base(template.Name), "_") && strings.Contains(text, proxyToken.name) {
		return "" // This helper makes the keys that the values lack, and the provider gives them all.
	}
	if strings.Contains(text, "checksum_hook-image-puller") {
		text = strings.ReplaceAll(text, "lookup", "") // The answer decides only whether a hook runs.
	}
	return strings.ReplaceAll(text, ".APIVersions", "") // It asks only for kinds that every supported cluster has.
}

func isUnstable(template string) bool {
	for _, match := range templateAction.FindAllStringSubmatch(template, -1) {
		action := quotedText.ReplaceAllString(match[1], `""`)
		if unstableCall.MatchString(action) || unorderedCall.MatchString(action) && !strings.Contains(action, "sortAlpha") ||
			strings.Contains(match[1], `"jupyterhub.randHex"`) {
			return true
		}
	}
	return false
}
