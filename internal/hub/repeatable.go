package hub

import (
	"bytes"
	"path"
	"regexp"
	"slices"
	"strings"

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
	for _, template := range candidate.Templates {
		text := string(template.Data)
		if candidate == l.chart {
			if isOwnHelper(template) {
				continue
			}
			// JupyterHub's chart asks only for kinds that every supported cluster has.
			text = strings.ReplaceAll(text, ".APIVersions", "")
		}
		if path.Base(template.Name) != "NOTES.txt" && isUnstable(text) {
			return false
		}
	}
	return !slices.ContainsFunc(candidate.Dependencies(), func(subchart *chart.Chart) bool { return !l.hasStableTemplates(subchart) })
}

// isOwnHelper recognises the two helpers of JupyterHub's chart that draw random numbers or read the cluster. One makes the keys,
// which the provider always gives. The other decides only whether a hook runs.
func isOwnHelper(template *chart.File) bool {
	return strings.HasPrefix(path.Base(template.Name), "_") &&
		(bytes.Contains(template.Data, []byte(proxyToken.name)) || bytes.Contains(template.Data, []byte("checksum_hook-image-puller")))
}

func isUnstable(template string) bool {
	// The patterns are slow, and most templates have none of the words.
	if !strings.Contains(template, "{{") || !slices.ContainsFunc(unstableWords, func(word string) bool { return strings.Contains(template, word) }) {
		return false
	}
	for _, match := range templateAction.FindAllStringSubmatch(template, -1) {
		action := quotedText.ReplaceAllString(match[1], `""`)
		if unstableCall.MatchString(action) || unorderedCall.MatchString(action) && !strings.Contains(action, "sortAlpha") ||
			strings.Contains(match[1], `"jupyterhub.randHex"`) {
			return true
		}
	}
	return false
}

var unstableWords = strings.Fields("rand uuidv4 shuffle gen htpasswd bcrypt encryptAES now ago lookup APIVersions keys values")
