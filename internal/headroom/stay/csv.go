package stay

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode"
)

// The first row of data must be within this many rows and bytes of the start of the text.
const (
	maxLeadingRows  = 30
	maxLeadingBytes = 64 << 10
)

type row struct {
	line  int
	cells []string
}

// A table describes how a CSV text is separated and where its data starts, below any title rows.
type table struct {
	separator rune
	header    row
	// sample is the first row that has a time.
	sample row
}

// readCSV reads a log with an event in each row.
func readCSV(log Log, times *timeline) error {
	found, err := findTable(log.Text, times.timeParser)
	if err != nil {
		return err
	}
	names := found.header.cells
	when, err := times.chooseColumn(names, found.sample.cells, found.sample.line, log.TimeColumn)
	if err != nil {
		return err
	}
	what := newEvent()
	what.pointsMayGroup = found.separator == ';'
	rows := newCSVReader(log.Text, found.separator)
	rows.ReuseRecord = true
	for {
		cells, err := rows.Read()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if broken, ok := errors.AsType[*csv.ParseError](err); ok && broken.Line < found.header.line {
			continue
		} else if ok {
			return fmt.Errorf("line %d has a quote out of place. Put quotes around the whole cell, and double each quote inside it", broken.StartLine)
		} else if err != nil {
			return err
		}
		line, _ := rows.FieldPos(0)
		// A log that was concatenated from several files repeats the header.
		if line <= found.header.line || isBlank(cells) || slices.EqualFunc(cells, names, sameCell) {
			continue
		}
		for index, name := range names {
			if index != when.index {
				what.set(trimText(name), cellAt(cells, index))
			}
		}
		date, clock := when.partsIn(cells)
		if err := times.addEvent(line, date, clock, what); err != nil {
			return err
		}
	}
}

func newCSVReader(text string, separator rune) *csv.Reader {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.FieldsPerRecord, reader.TrimLeadingSpace = separator, -1, separator != '\t'
	return reader
}

func sameCell(a, b string) bool { return trimText(a) == trimText(b) }

func isBlank(cells []string) bool {
	return !slices.ContainsFunc(cells, func(text string) bool { return trimText(text) != "" })
}

// findTable locates the header and the first row of data. It chooses the separator that splits that row into the most
// cells.
func findTable(text string, parser *timeParser) (best table, err error) {
	text = text[:min(len(text), maxLeadingBytes)]
	for _, separator := range ",;\t|" {
		if found := tableIn(leadingRows(text, separator), parser); len(found.sample.cells) > len(best.sample.cells) {
			best, best.separator = found, separator
		}
	}
	if best.sample.cells != nil {
		return best, nil
	}
	if !strings.Contains(strings.TrimSpace(text), "\n") {
		return table{}, errors.New("its only line has no time. Give the text of a log, or its path as arrivals_file")
	}
	return table{}, fmt.Errorf("none of its first %d rows has a date with a time of day. %s", maxLeadingRows, timeFormatAdvice)
}

// leadingRows returns the first rows of the text that are not blank.
func leadingRows(text string, separator rune) (rows []row) {
	reader := newCSVReader(text, separator)
	reader.LazyQuotes = true
	for len(rows) < maxLeadingRows {
		cells, err := reader.Read()
		if err != nil {
			break
		}
		if line, _ := reader.FieldPos(0); !isBlank(cells) {
			rows = append(rows, row{line, cells})
		}
	}
	return rows
}

// tableIn finds the first row with a time, and its header.
func tableIn(rows []row, parser *timeParser) table {
	for i, candidate := range rows {
		columns := parser.timeColumns(candidate.cells)
		if len(columns) == 0 {
			continue
		}
		found := table{sample: candidate, header: headerAmong(rows[:i], columns[0])}
		// This row may be a title that says when the file was exported. In that case the header is the next row.
		if i+2 < len(rows) && !namesATime(found.header.cells) && isHeader(rows[i+1].cells) && len(parser.timeColumns(rows[i+2].cells)) > 0 {
			continue
		}
		return found
	}
	return table{}
}

// headerAmong picks the header from the rows above the first readable time. It prefers a row that names the time column,
// so that a malformed first row of data is reported instead of being mistaken for the header.
func headerAmong(above []row, when column) (header row) {
	for _, candidate := range slices.Backward(above) {
		name := cellAt(candidate.cells, when.index)
		if arrivalName.MatchString(name) {
			return candidate
		}
		// An exported data frame has its index in the first column, with an empty name.
		if header.cells == nil && (isName(name) || when.index == 0 && isHeader(candidate.cells)) {
			header = candidate
		}
	}
	return header
}

func isName(text string) bool { return text != "" && !unicode.IsDigit(rune(text[0])) }

func isHeader(cells []string) bool {
	return !slices.ContainsFunc(cells, func(text string) bool { return trimText(text) != "" && !isName(trimText(text)) })
}

func namesATime(cells []string) bool {
	return slices.ContainsFunc(cells, func(text string) bool { return arrivalName.MatchString(trimText(text)) })
}
