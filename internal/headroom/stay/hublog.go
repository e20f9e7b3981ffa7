package stay

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"
)

// When a server has started, JupyterHub logs a line like this one, in colour if it writes to a terminal:
//
//	[I 2027-01-18 09:30:12.345 JupyterHub base:1124] User ada took 12.345 seconds to start
const (
	hubName     = " JupyterHub "
	startedText = " seconds to start"
)

// hubLogLine matches the start of any message in the hub's plain log.
var hubLogLine = regexp.MustCompile(`\[[DIWEC] \d[^\[\]\n]{8,40} JupyterHub [\w.]+:\d+\]`)

// isHubLog reports whether the text is JupyterHub's plain log.
func isHubLog(text string) bool {
	return hubLogLine.MatchString(strings.ReplaceAll(text[:min(len(text), maxLeadingBytes)], "\u00a0", " "))
}

// readHubLog returns a stay from each time that a user asked for a server. Whatever a log collector has put before or after
// the hub's line is ignored.
func readHubLog(log Log, times *timeline) ([]Stay, error) {
	line, found := 0, false
	for text := range strings.Lines(log.Text) {
		line++
		// Lines that were copied from a log viewer's page have non-breaking spaces.
		before, _, isStart := strings.Cut(strings.ReplaceAll(text, "\u00a0", " "), startedText)
		if !isStart {
			continue
		}
		stamp, message, isHubs := splitHubLine(before)
		// Other messages can quote what a visitor typed, and what is left of a line that was cut off is no message.
		if !isHubs || !strings.HasPrefix(message, "User ") {
			continue
		}
		const took = " took "
		at := strings.LastIndex(message, took)
		seconds, err := strconv.ParseFloat(message[min(len(message), at+len(took)):], 64)
		if at < 0 || err != nil || !(seconds >= 0 && seconds <= (24*time.Hour).Seconds()) {
			return nil, fmt.Errorf("line %d does not say how many seconds the server took to start, from 0 to a day. Remove the line", line)
		}
		if err := times.addEarlier(line, stamp, time.Duration(seconds*float64(time.Second))); err != nil {
			return nil, err
		}
		found = true
	}
	if !found {
		return nil, errors.New(`it is JupyterHub's log, but has no line like "User ada took 12.345 seconds to start". Give a longer log, from a hub whose log level is INFO`)
	}
	return times.stays()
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
