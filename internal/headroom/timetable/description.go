package timetable

import (
	"slices"
	"strings"
	"unicode"

	ics "github.com/arran4/golang-ical"
	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

// htmlDescription is where Outlook keeps the formatted copy of a description.
const htmlDescription ics.ComponentProperty = "X-ALT-DESC"

var lineBreakingTags = []atom.Atom{
	atom.Br, atom.P, atom.Div, atom.Li, atom.Ul, atom.Ol, atom.Tr, atom.Table, atom.Pre, atom.Blockquote, atom.Hr,
	atom.H1, atom.H2, atom.H3, atom.H4, atom.H5, atom.H6, atom.Dt, atom.Body, atom.Title, atom.Style,
}

func hasDescription(event *ics.ComponentBase) bool {
	return event.HasProperty(ics.ComponentPropertyDescription) || event.HasProperty(htmlDescription)
}

// descriptionOf returns an event's description as plain text. Google Calendar puts HTML in DESCRIPTION without marking it
// as HTML.
func descriptionOf(event *ics.ComponentBase) string {
	text := valueOf(event, ics.ComponentPropertyDescription)
	if text == "" {
		// This property is always HTML, in which a line break is only a space.
		text = strings.ReplaceAll(valueOf(event, htmlDescription), "\n", " ")
	}
	if strings.ContainsAny(text, "<&") {
		text = withoutMarkup(text)
	}
	return strings.Map(plainRune, text)
}

func withoutMarkup(markup string) string {
	var text strings.Builder
	for tokens := html.NewTokenizer(strings.NewReader(markup)); ; {
		switch tokens.Next() {
		case html.ErrorToken:
			// In plain text, a "<" that nothing closes must not swallow the lines after it.
			return text.String() + string(tokens.Raw())
		case html.TextToken:
			text.Write(tokens.Text())
		case html.StartTagToken, html.EndTagToken, html.SelfClosingTagToken:
			raw := string(tokens.Raw())
			name, _ := tokens.TagName()
			tag := atom.Lookup(name)
			if slices.Contains(lineBreakingTags, tag) {
				text.WriteByte('\n')
			} else if tag == 0 && strings.Contains(raw, "\n") {
				text.WriteString(raw)
			}
		}
	}
}

// plainRune normalises the invisible characters that editors insert: no-break spaces, zero-width spaces and unusual line
// breaks.
func plainRune(r rune) rune {
	switch {
	case r == '\n' || r == '\r' || r == '\v' || r == '\u2028' || r == '\u2029':
		return '\n'
	case unicode.IsSpace(r):
		return ' '
	case unicode.Is(unicode.Cf, r):
		return -1
	}
	return r
}
