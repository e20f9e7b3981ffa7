package main

import (
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"text/tabwriter"
	"time"
	"unicode"
	"unicode/utf16"
)

// printResult writes a command's result as JSON, or else as describe puts it. Neither can have a control character from the cluster.
func printResult[Result any](p *plugin, result Result, describe func(*page, Result)) error {
	if p.output == "json" {
		text, err := json.MarshalIndent(result, "", "  ")
		if err == nil {
			_, err = fmt.Fprintln(p.stdout, escapeUnprintable(string(text)))
		}
		return err
	}
	text := &page{zone: p.zone}
	describe(text, result)
	_, err := io.WriteString(p.stdout, text.lines.String())
	return err
}

// printable returns text as one line, without the characters that could move the cursor, change colours or reorder what is shown.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsGraphic(r) {
			return r
		}
		return unicode.ReplacementChar
	}, strings.Join(strings.Fields(text), " "))
}

// escapeUnprintable keeps the meaning of JSON. The encoder escapes only the control characters below a space.
func escapeUnprintable(text string) string {
	var escaped strings.Builder
	for _, r := range text {
		if r == '\n' || unicode.IsGraphic(r) {
			escaped.WriteRune(r)
			continue
		}
		for _, unit := range utf16.AppendRune(nil, r) {
			fmt.Fprintf(&escaped, `\u%04x`, unit)
		}
	}
	return escaped.String()
}

// A page is text for a terminal. Its methods make everything printable.
type page struct {
	lines strings.Builder
	zone  *time.Location
}

func (p *page) line(text string) { p.lines.WriteString(printable(text) + "\n") }

// field writes an indented label with a value on each line. With no values, it writes nothing.
func (p *page) field(label string, values ...string) {
	for i := range values {
		p.labelled(label, i, printable(values[i]))
	}
}

// table is like field, for rows whose cells are aligned.
func (p *page) table(label string, rows [][]string) {
	var aligned strings.Builder
	writer := tabwriter.NewWriter(&aligned, 0, 0, 3, ' ', 0)
	for _, row := range rows {
		for _, cell := range row {
			_, _ = io.WriteString(writer, printable(cell)+"\t") // A write to a strings.Builder cannot fail.
		}
		_, _ = io.WriteString(writer, "\n")
	}
	_ = writer.Flush()
	for i, line := range strings.Split(aligned.String(), "\n")[:len(rows)] {
		p.labelled(label, i, strings.TrimRight(line, " "))
	}
}

func (p *page) labelled(label string, index int, text string) {
	label += ":"
	if index > 0 {
		label = ""
	}
	fmt.Fprintf(&p.lines, "  %-12s%s\n", label, text)
}

func (p *page) time(at time.Time) string { return at.In(p.zone).Format("Mon 2 Jan 15:04 MST") }

// period leaves out the second date if it is the same as the first.
func (p *page) period(from, until time.Time) string {
	from, until = from.In(p.zone), until.In(p.zone)
	if from.Format(time.DateOnly) == until.Format(time.DateOnly) {
		return from.Format("Mon 2 Jan 15:04") + " to " + until.Format("15:04 MST")
	}
	return from.Format("Mon 2 Jan 15:04") + " to " + p.time(until)
}

// counted returns a number with its noun, such as "1 seat" or "2 seats".
func counted(number int32, noun string) string {
	if number != 1 {
		noun += "s"
	}
	return fmt.Sprint(number, " ", noun)
}
