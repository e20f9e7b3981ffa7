package forecast

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode"
)

// The table has to start within this much of the text.
const (
	openingRows  = 30
	openingBytes = 64 << 10
)

type row struct {
	line  int
	cells []string
}

// A table is where the data starts in a text, below any title.
type table struct {
	separator rune
	header    row
	// sample is the first row that has a time.
	sample row
}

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
	var what event
	fields := map[int]*string{}
	for index := range names {
		if field := what.field(strings.ToLower(cellAt(names, index))); field != nil {
			fields[index] = field
		}
	}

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
		// Files that were joined repeat their header.
		if line <= found.header.line || isBlank(cells) || slices.EqualFunc(cells, names, sameCell) {
			continue
		}
		for index, field := range fields {
			*field = cellAt(cells, index)
		}
		arrived, err := what.isArrival(line)
		if arrived {
			err = times.add(line, when.in(cells))
		}
		if err != nil {
			return err
		}
	}
}

func newCSVReader(text string, separator rune) *csv.Reader {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.FieldsPerRecord, reader.TrimLeadingSpace = separator, -1, separator != '\t'
	return reader
}

func sameCell(a, b string) bool { return tidy(a) == tidy(b) }

func isBlank(cells []string) bool {
	return !slices.ContainsFunc(cells, func(text string) bool { return tidy(text) != "" })
}

// findTable takes the separator that cuts the first row with a time into the most cells.
func findTable(text string, parser *timeParser) (best table, err error) {
	text = text[:min(len(text), openingBytes)]
	for _, separator := range ",;\t|" {
		if found := tableIn(opening(text, separator), parser); len(found.sample.cells) > len(best.sample.cells) {
			best, best.separator = found, separator
		}
	}
	if best.sample.cells != nil {
		return best, nil
	}
	lines := strings.Split(strings.TrimSpace(text), "\n")
	if len(lines) == 1 {
		return table{}, fmt.Errorf(`its only line is %s, which has no time. Give the text of a log, as in file("arrivals.csv")`, quote(lines[0]))
	}
	shown := min(len(lines), 3)
	skipped := strings.Count(text[:strings.Index(text, lines[0])], "\n")
	return table{}, fmt.Errorf("none of its first %d rows has a date with a time of day; %s. %s",
		openingRows, &cell{skipped + shown, tidy(lines[shown-1])}, writeISO)
}

// opening returns the first rows that are not blank.
func opening(text string, separator rune) (rows []row) {
	reader := newCSVReader(text, separator)
	reader.LazyQuotes = true
	for len(rows) < openingRows {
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
		// A title may say when the file was exported. Then the header is still to come.
		if i+2 < len(rows) && !namesATime(found.header.cells) && isHeader(rows[i+1].cells) && len(parser.timeColumns(rows[i+2].cells)) > 0 {
			continue
		}
		return found
	}
	return table{}
}

// headerAmong prefers a row that names the time, so that a bad first row of data is reported, not taken for the header.
func headerAmong(above []row, when column) (header row) {
	for _, candidate := range slices.Backward(above) {
		name := cellAt(candidate.cells, when.index)
		if arrivalName.MatchString(name) {
			return candidate
		}
		// A data frame's index has no name.
		if header.cells == nil && (isName(name) || when.index == 0 && isHeader(candidate.cells)) {
			header = candidate
		}
	}
	return header
}

func isName(text string) bool { return text != "" && !unicode.IsDigit(rune(text[0])) }

func isHeader(cells []string) bool {
	return !slices.ContainsFunc(cells, func(text string) bool { return tidy(text) != "" && !isName(tidy(text)) })
}

func namesATime(cells []string) bool {
	return slices.ContainsFunc(cells, func(text string) bool { return arrivalName.MatchString(tidy(text)) })
}
