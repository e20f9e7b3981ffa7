package hub

import (
	"bytes"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"helm.sh/helm/v3/pkg/chart"

	"github.com/headroom-tf/terraform-provider-headroom/internal/values"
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
		text = strings.ReplaceAll(text, ".APIVersions", "") // It asks only for kinds that every supported cluster has.
	}
	exempt := path.Base(template.Name) == "NOTES.txt" || isJupyterHubs && isOwnHelper(template)
	unstable := !exempt && isUnstable(text)
	unstableTemplates.Store(template, unstable)
	return unstable
}

// isOwnHelper recognises the two helpers of JupyterHub's chart that draw random numbers or read the cluster. One makes the keys,
// which the provider always gives. The other decides only whether a hook runs.
func isOwnHelper(template *chart.File) bool {
	return strings.HasPrefix(path.Base(template.Name), "_") &&
		(bytes.Contains(template.Data, []byte(proxyToken.name)) || bytes.Contains(template.Data, []byte("checksum_hook-image-puller")))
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
