package stay

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"
)

// MaxBytes and MaxLines limit the size of a log. MaxBytes is just under the largest message that Terraform can send to a
// provider.
const (
	MaxBytes = 250_000_000
	MaxLines = 2_000_000
)

// ErrColumn is wrapped by the errors that the user can fix by choosing a time column. Its text is part of their advice.
var ErrColumn = errors.New("set time_column")

// A Log is CSV or JSON Lines text with a row for each arrival, or the log of a hub or of the scaler.
type Log struct {
	Text string
	// TimeColumn names the column or key that holds the time. If it is empty, Read finds it.
	TimeColumn string
	// Zone is the time zone of times that have no UTC offset, except in a hub's plain log.
	Zone *time.Location
	// HubZone is the time zone of a hub's plain log. If it is nil, that is UTC, as in the chart's container.
	HubZone *time.Location
}

// Read returns the stays in a log, earliest first. Only the scaler's log gives more of them than their start.
func Read(log Log) ([]Stay, error) {
	const shorten = "Only the times of arrivals are needed, and a forecast uses only the last eight weeks, so remove other lines and columns"
	if len(log.Text) > MaxBytes {
		return nil, fmt.Errorf("it has %d bytes, and the limit is %d. %s", len(log.Text), MaxBytes, shorten)
	}
	log.Text = strings.TrimPrefix(log.Text, byteOrderMark)
	if !strings.Contains(log.Text, "\n") {
		log.Text = strings.ReplaceAll(log.Text, "\r", "\n")
	}
	lines := strings.Count(strings.TrimRight(log.Text, "\n"), "\n") + 1
	if lines > MaxLines {
		return nil, fmt.Errorf("it has %d lines, and the limit is %d. %s", lines, MaxLines, shorten)
	}

	read := readCSV
	switch start := strings.TrimSpace(log.Text); {
	case start == "":
		return nil, errors.New("it is empty. Give a hub's log, or CSV or JSON Lines text with the time of each arrival")
	case isScalerLog(start):
		read = readScalerLog
	case isHubLog(start):
		read, log.Zone = readHubLog, cmp.Or(log.HubZone, time.UTC)
	case start[0] == '[' && strings.HasPrefix(strings.TrimSpace(start[1:]), "{"):
		return nil, errors.New("it is a JSON array. Put one object on each line, as jq -c '.[]' does")
	case start[0] == '{' || strings.Contains(start[:min(len(start), maxLeadingBytes)], "\n{\""):
		read = readJSONLines
	}
	stays, err := read(log, newTimeline(log.Zone, lines))
	if err != nil {
		return nil, err
	}
	if len(stays) == 0 {
		return nil, errors.New("no row is an arrival. Give a log with JupyterHub's start events, BinderHub's successful launches, or a time on each row")
	}
	slices.SortFunc(stays, func(a, b Stay) int { return cmp.Compare(a.Start, b.Start) })
	return stays, nil
}

const byteOrderMark = "\ufeff"

// trimText removes surrounding spaces, and the byte-order marks that concatenating files leaves in the middle of a log.
func trimText(text string) string {
	return strings.TrimSpace(strings.TrimPrefix(text, byteOrderMark))
}

// quote quotes the user's text for a message, and shortens it if it is long.
func quote(text string) string {
	const limit = 60
	if len(text) > limit {
		text = strings.ToValidUTF8(text[:limit], "") + "..."
	}
	return fmt.Sprintf("%q", text)
}
