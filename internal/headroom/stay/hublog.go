package stay

import (
	"errors"
	"fmt"
	"html"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/tidwall/gjson"
)

// JupyterHub logs lines like these, in colour if it writes to a terminal:
//
//	[I 2027-01-18 09:30:12.345 JupyterHub base:1124] User ada took 12.345 seconds to start
//	[W 2027-01-18 09:35:00.000 JupyterHub user:1029] bob's server failed to start in 300 seconds, giving up.
//	[I 2027-01-18 11:00:02.000 JupyterHub base:1333] User ada server took 2.000 seconds to stop
const hubName = " JupyterHub "

// A hubMessage is one of the hub's messages about a user's server. The user's name is between prefix and afterName.
type hubMessage struct {
	// mark finds the message quickly. If there is a number of seconds, it follows afterName.
	mark, prefix, afterName string
	kind                    kind
	// failed means that the hub deleted the pod, so the stay ends with the message.
	failed bool
}

var hubMessages = []hubMessage{
	{mark: " seconds to start", prefix: "User ", afterName: " took ", kind: started},
	{mark: " seconds to stop", prefix: "User ", afterName: " took ", kind: stopped},
	{mark: " server stopped, with exit code", prefix: "User ", kind: stopped},
	{mark: " seconds, giving up", afterName: "'s server failed to start in ", kind: started, failed: true},
	{mark: " seconds. Giving up", afterName: "'s server never showed up at ", kind: started, failed: true},
}

var (
	// hubLogLine matches the start of any message in the hub's plain log.
	hubLogLine = regexp.MustCompile(`\[[DIWEC] \d[^\[\]\n]{8,40} JupyterHub [\w.]+:\d+\]`)
	// messageStart matches such a message at the start of a line or of a JSON string, where a visitor cannot have typed it.
	messageStart = regexp.MustCompile(`(^|\\n|[^\\]")(\\u001b\[\d+m)?` + hubLogLine.String())
	colourCode   = regexp.MustCompile(`\x1b\[[\d;]*m`)
	// leadingMarkup matches the HTML tags and the marks of Markdown that a chat or a log viewer puts before a message.
	leadingMarkup = regexp.MustCompile("^(<[^<>]*>|\\d+\\. |[-\\s\\p{Z}*_~`>#+|[])+")
	// objectStart matches the start of a JSON object, whose quotes may be escaped for HTML or Markdown.
	objectStart = regexp.MustCompile(`\{\s*(\\?"|&quot;|&#34;|“)`)
	// loggingKey matches the names that Python's logging gives the fields of a message.
	loggingKey = regexp.MustCompile(`\b(asctime|levelname)\b`)
)

// isHubLog reports whether the text has JupyterHub's messages, of which only a few are arrivals.
func isHubLog(text string) bool {
	start := strings.ReplaceAll(text[:min(len(text), maxLeadingBytes)], "\u00a0", " ")
	return hubLogLine.MatchString(start) || loggingKey.MatchString(start) && strings.Contains(start, "message") ||
		slices.ContainsFunc(hubMessages, func(message hubMessage) bool { return strings.Contains(text, message.mark) })
}

// readHubLog reads the hub's messages about servers. Whatever a log collector has put before or after them is ignored.
func readHubLog(log Log, times *timeline) error {
	line, found := 0, false
	for text := range strings.Lines(log.Text) {
		line++
		// Lines that were copied from a log viewer's page have non-breaking spaces, and from a document curly apostrophes.
		text = strings.ReplaceAll(strings.ReplaceAll(text, "\u00a0", " "), "\u2019", "'")
		i := slices.IndexFunc(hubMessages, func(message hubMessage) bool { return strings.Contains(text, message.mark) })
		if i < 0 {
			continue
		}
		known := hubMessages[i]
		stamp, message, err := times.findMessage(line, text, known, log.TimeColumn)
		if err != nil {
			return err
		}
		name, rest, ok := known.split(message)
		if !ok {
			continue
		}
		next := entry{kind: known.kind, user: times.userKey(name, "")}
		if known.kind == started {
			seconds, err := strconv.ParseFloat(rest[strings.LastIndex(rest, " ")+1:], 64)
			if err != nil || !(seconds >= 0 && seconds <= (24*time.Hour).Seconds()) {
				return fmt.Errorf("line %d does not say how many seconds the server took to start, from 0 to a day. Remove the line", line)
			}
			next.earlier, found = time.Duration(seconds*float64(time.Second)), true
			if known.failed {
				next.length = max(1, int32(seconds))
			}
		}
		if err := times.add(line, stamp, next); err != nil {
			return err
		}
	}
	if !found {
		return errors.New(`it is JupyterHub's log, but has no line like "[I 2027-01-18 09:30:12.345 JupyterHub base:1124] User ada took 12.345 seconds to start". ` +
			`Give a longer log, as the hub wrote it, at the level INFO`)
	}
	return nil
}

// split returns the user's name in a message that is cut off at the mark, and the text after it. ok is false for another
// message, which can quote what a visitor typed.
func (m hubMessage) split(message string) (name, rest string, ok bool) {
	if !strings.HasPrefix(message, "User ") {
		message = html.UnescapeString(colourCode.ReplaceAllLiteralString(message, ""))
		message = message[len(leadingMarkup.FindString(message)):]
	}
	message, ok = strings.CutPrefix(message, m.prefix)
	at := strings.LastIndex(message, m.afterName)
	if !ok || at < 0 || m.prefix == "" && strings.Contains(message[:at], " ") {
		return "", "", false
	}
	return strings.TrimSuffix(message[:at], " server"), message[at+len(m.afterName):], true
}

// findMessage returns the time of a line, and its message up to the mark. Both are empty for what is left of a first line
// that was cut off, and for a later line of a long message.
func (t *timeline) findMessage(line int, text string, known hubMessage, timeKey string) (stamp, message string, err error) {
	text, mark := trimText(text), known.mark
	isJSON := strings.ContainsAny(text[:1], "{[") && gjson.Valid(text)
	if strings.Count(text, mark) > 1 && !isJSON || strings.Count(text, hubName) > 1 && len(messageStart.FindAllString(text, 2)) > 1 {
		return "", "", fmt.Errorf("line %d has several of the hub's lines. Put each on a line of its own. For an answer from Loki, use jq -r '.data.result[].values[][1]'", line)
	}
	before, _, _ := strings.Cut(text, mark)
	if stamp, message, ok := splitHubLine(before); ok {
		return stamp, message, nil
	}
	if !isJSON {
		start := objectStart.FindStringIndex(before)
		if start == nil {
			return "", "", nil
		}
		if text, isJSON = unwrapObject(text[start[0]:]); !isJSON {
			return "", "", fmt.Errorf("line %d has the hub's message, but is not a whole JSON object. Give the log as the hub wrote it, with no HTML or Markdown, or remove the line", line)
		}
	}
	object := gjson.Parse(text)
	object.ForEach(func(_, value gjson.Result) bool {
		before, _, found := strings.Cut(value.Str, mark)
		if found {
			message = strings.TrimSpace(before)
		}
		return !found
	})
	if message == "" || strings.HasPrefix(message, "{") {
		return "", "", fmt.Errorf("line %d has the hub's message inside another object. Keep only the hub's own JSON, with its time and its message at the top level", line)
	}
	if _, _, ok := known.split(message); !ok {
		return "", "", nil
	}
	keys, err := timeKeys(object, line, timeKey, t.timeParser)
	for _, key := range keys {
		stamp += " " + object.Get(gjson.Escape(key)).String()
	}
	return strings.TrimSpace(stamp), message, err
}

// unwrapObject returns the JSON object with which the text begins, without the markup that follows it or escapes it.
func unwrapObject(text string) (object string, ok bool) {
	object = text[:strings.LastIndex(text, "}")+1]
	if !gjson.Valid(object) {
		object = html.UnescapeString(object)
	}
	return object, gjson.Valid(object)
}

// splitHubLine returns the time and the message of a line of the hub's log.
func splitHubLine(text string) (stamp, message string, ok bool) {
	for rest := text; ; {
		var inside string
		if _, rest, ok = strings.Cut(rest, "["); !ok {
			return "", "", false
		}
		// The first brackets may hold a pod's name or a process ID, or begin a colour.
		if len(rest) < 3 || !strings.Contains("DIWEC", rest[:1]) || rest[1] != ' ' {
			continue
		}
		if inside, message, ok = strings.Cut(rest[2:], "]"); !ok {
			return "", "", false
		}
		stamp, _, ok = strings.Cut(inside, hubName)
		// A terminal's colour ends in a code that differs from one terminal to the next.
		if strings.HasPrefix(message, "\x1b") {
			_, message, _ = strings.Cut(message, " ")
		}
		return stamp, strings.TrimLeft(message, " "), ok
	}
}
