package values

import (
	"cmp"
	"encoding/base64"
	"slices"
	"strconv"
	"strings"
)

// shortestSecret keeps words like "true" and "1G" readable in messages.
const shortestSecret = 6

// Secrets are texts that must not be shown.
type Secrets []string

// SecretsIn collects every string and long number in the trees, in the spellings that templates and errors give them.
func SecretsIn(trees ...Values) (secrets Secrets) {
	var collect func(value any)
	collect = func(value any) {
		switch value := value.(type) {
		case map[string]any:
			for _, below := range value {
				collect(below)
			}
		case []any:
			for _, below := range value {
				collect(below)
			}
		case float64:
			secrets = append(secrets, strconv.FormatFloat(value, 'f', -1, 64), strconv.FormatFloat(value, 'g', -1, 64))
		case string:
			if len(value) < shortestSecret {
				return
			}
			quoted := strconv.Quote(value)
			secrets = append(secrets, value, quoted[1:len(quoted)-1], base64.StdEncoding.EncodeToString([]byte(value)))
			for line := range strings.Lines(value) {
				secrets = append(secrets, strings.TrimSpace(line))
			}
		}
	}
	for _, tree := range trees {
		collect(map[string]any(tree))
	}
	secrets = slices.DeleteFunc(secrets, func(secret string) bool { return len(secret) < shortestSecret })
	slices.SortFunc(secrets, func(a, b string) int { return cmp.Or(len(b)-len(a), cmp.Compare(a, b)) })
	return slices.Compact(secrets)
}

// Redact hides the secrets in a text.
func (s Secrets) Redact(text string) string {
	for _, secret := range s {
		text = strings.ReplaceAll(text, secret, "(sensitive)")
	}
	return text
}
