package kubespawner

import (
	"html"
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

var (
	notInSlug      = regexp.MustCompile(`[^\pL\pN]+`)
	entity         = regexp.MustCompile(`&#?\w+;`)
	commaInNumber  = regexp.MustCompile(`(\d),(\d)`)
	transliterated = strings.NewReplacer("ß", "ss", "æ", "ae", "œ", "oe", "ø", "o", "đ", "d", "ð", "d", "ł", "l", "þ", "th", "ı", "i", "×", "x", "µ", "m", "μ", "m", "‘", "", "’", "")
)

// slugify names a profile as KubeSpawner does with python-slugify, except that scripts other than Latin stay as they are.
func slugify(name string) string {
	name = entity.ReplaceAllStringFunc(transliterated.Replace(strings.ToLower(name)), html.UnescapeString)
	// The replacement runs twice, because one digit may have a comma on both sides.
	name = commaInNumber.ReplaceAllString(commaInNumber.ReplaceAllString(name, "$1$2"), "$1$2")
	unaccented := strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFKD.String(name))
	return strings.Trim(notInSlug.ReplaceAllString(unaccented, "-"), "-")
}
