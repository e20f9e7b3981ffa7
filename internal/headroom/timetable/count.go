package timetable

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

const (
	bullet = `^[-*•· ]*`
	quote  = `["'“”‘’]?`
)

var (
	// countValue captures the count, the words that make it a total, and the namespaces of that total.
	countValue   = regexp.MustCompile(`(?i)^[:：] *` + quote + `(\d+)(,? +\(?(?:in )?total\)?(?: +(?:for|in|from) +([\w,; -]+))?)?` + quote + `(?: +#.*)?$`)
	anyCountLine = regexp.MustCompile(bullet + `[\w.-]{1,63} *: *\d+$`)
)

// A countReader finds the lines "<key>: <count>" in descriptions.
type countReader struct {
	key string
	// line matches a line that sets the count. It also matches mistakes such as "users = 5" and "users 5", so that they are
	// reported instead of being ignored as prose. mention matches a count anywhere in a text.
	line, mention *regexp.Regexp
	found         bool
	hasOtherKeys  bool
}

func newCountReader(key string) (*countReader, error) {
	name := quote + regexp.QuoteMeta(key) + quote
	line, err := regexp.Compile(`(?i)` + bullet + name + `( *[:：=].*| +[-–] *\d+| +\d+)$`)
	if err != nil {
		return nil, err
	}
	mention, err := regexp.Compile(`(?i)(?:^|[^\w.-])` + name + ` *: *\d`)
	if err != nil {
		return nil, err
	}
	return &countReader{key: key, line: line, mention: mention}, nil
}

// read returns the count in an event's description, and whether it has one.
func (c *countReader) read(description string) (asked room, found bool, err error) {
	for line := range strings.Lines(description) {
		line = strings.TrimSpace(line)
		match := c.line.FindStringSubmatch(line)
		if match == nil {
			c.hasOtherKeys = c.hasOtherKeys || anyCountLine.MatchString(line)
			continue
		}
		count, ok := parseCount(strings.TrimSpace(match[1]))
		if !ok {
			return room{}, false, fmt.Errorf(`the line for %s in its description gives no count; write "%[1]s: 120", "%[1]s: 120 total" or "%[1]s: 120 total for <namespace>, <namespace>", `+
				"with a whole number from 0 to %[2]d and no separators", c.key, maxReplicas)
		}
		if found && !count.equal(asked) {
			return room{}, false, fmt.Errorf("its description has two different lines for %s; keep one", c.key)
		}
		asked, found, c.found = count, true, true
	}
	return asked, found, nil
}

// mentionedIn reports whether the text has a count anywhere, including places where read does not accept one.
func (c *countReader) mentionedIn(text string) bool {
	// A space left at the end of a folded line can split the key.
	unspaced := strings.ReplaceAll(text, " ", "")
	// Check for the key first. The pattern is not anchored, so it is slow on the long invitations that fill most calendars.
	if !strings.Contains(strings.ToLower(unspaced), strings.ToLower(strings.ReplaceAll(c.key, " ", ""))) {
		return false
	}
	return c.mention.MatchString(text) || c.mention.MatchString(unspaced)
}

// parseCount parses what follows the key on a line, such as ": 120", ": 120 total" or ": 120 total for phys101, chem102".
func parseCount(afterKey string) (room, bool) {
	match := countValue.FindStringSubmatch(afterKey)
	if match == nil {
		return room{}, false
	}
	count, err := strconv.ParseInt(match[1], 10, 32)
	if err != nil || count > maxReplicas {
		return room{}, false
	}
	if match[2] == "" || count == 0 {
		return room{replicas: int32(count)}, true
	}
	total := room{users: int32(count)}
	for _, name := range strings.FieldsFunc(strings.ToLower(match[3]), func(r rune) bool { return r == ',' || r == ';' }) {
		for name := range strings.SplitSeq(name, " and ") {
			if name = strings.TrimSpace(name); !namespaceName.MatchString(name) {
				return room{}, false
			}
			total.namespaces = append(total.namespaces, name)
		}
	}
	slices.Sort(total.namespaces)
	return total, len(total.namespaces) <= maxNamespaces
}
