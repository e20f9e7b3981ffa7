package stay

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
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
	// StartsOnly ignores the columns of ends and sizes, so that they cannot be a reason to refuse the log.
	StartsOnly bool
}

// Usage is what a log says.
type Usage struct {
	// Stays is sorted by Start.
	Stays []Stay
	// Allocatable is the size of the pool's latest node. Only the scaler's log has it.
	Allocatable corev1.ResourceList
}

// Read returns the stays in a log, or says why it cannot be read for certain.
func Read(log Log) (Usage, error) {
	const shorten = "Keep fewer weeks, and remove the lines and columns that are not about starts, stops and sizes"
	if len(log.Text) > MaxBytes {
		return Usage{}, fmt.Errorf("it is over the limit of %d bytes. %s", MaxBytes, shorten)
	}
	log.Text = strings.TrimPrefix(log.Text, byteOrderMark)
	if !strings.Contains(log.Text, "\n") {
		log.Text = strings.ReplaceAll(log.Text, "\r", "\n")
	}
	lines := strings.Count(strings.TrimRight(log.Text, "\n"), "\n") + 1
	if lines > MaxLines {
		return Usage{}, fmt.Errorf("it has %d lines, and the limit is %d. %s", lines, MaxLines, shorten)
	}

	read := readCSV
	switch start := strings.TrimSpace(log.Text); {
	case start == "":
		return Usage{}, errors.New("it is empty. Give a hub's log, or CSV or JSON Lines text with the time of each arrival")
	case start[0] == '[' && strings.HasPrefix(strings.TrimSpace(start[1:]), "{"):
		return Usage{}, errors.New("it is a JSON array. Put one object on each line, as jq -c '.[]' does")
	case isScalerLog(start):
		read = readScalerLog
	case isHubLog(start):
		read, log.Zone = readHubLog, cmp.Or(log.HubZone, time.UTC)
	case start[0] == '{' || strings.Contains(start[:min(len(start), maxLeadingBytes)], "\n{\""):
		read = readJSONLines
	}
	times := newTimeline(log, lines)
	if err := read(log, times); err != nil {
		return Usage{}, err
	}
	stays, err := times.stays()
	if err == nil && len(stays) == 0 {
		err = errors.New("no row is an arrival. Give a log with JupyterHub's start events, BinderHub's successful launches, or a time on each row")
	}
	return Usage{Stays: stays, Allocatable: times.allocatable}, err
}

const byteOrderMark = "\ufeff"

// trimText removes surrounding spaces, and the byte-order marks that concatenating files leaves in the middle of a log.
func trimText(text string) string {
	return strings.TrimSpace(strings.TrimPrefix(text, byteOrderMark))
}
