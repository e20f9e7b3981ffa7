package stay

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

var (
	// arrivalName matches the usual names of an arrival time. It picks the column when a row has several times.
	arrivalName = regexp.MustCompile(`(?i)^[_@]*(timestamp|time|asctime|date|date.?time|(start|started|arrival|arrived)(.?(at|time|date))?)_*$`)
	// timeName matches column names that suggest a time. It distinguishes a Unix time from a ten-digit ID.
	timeName = regexp.MustCompile(`(?i)time|date|start|arriv|creat|epoch|unix|when|^ts?$|_at$`)
	// asciiName matches the names from which plainName removes only punctuation.
	asciiName = regexp.MustCompile(`^[ -~]{1,40}$`)
)

// A column is the position of the time in a row. If split is true, the cell at index holds the date and the next cell
// holds the time of day.
type column struct {
	index int
	split bool
}

// partsIn returns the text that the row has in this column. clock is empty unless the column is split.
func (c column) partsIn(row []string) (date, clock string) {
	if c.split {
		clock = cellAt(row, c.index+1)
	}
	return cellAt(row, c.index), clock
}

func (c column) in(row []string) string {
	date, clock := c.partsIn(row)
	return strings.TrimSpace(date + " " + clock)
}

func (c column) isCalled(name string, names []string) bool {
	return strings.EqualFold(cellAt(names, c.index), name) || c.split && strings.EqualFold(cellAt(names, c.index+1), name)
}

func cellAt(row []string, index int) string {
	if index >= len(row) {
		return ""
	}
	return trimText(row[index])
}

// timeColumns returns every column of the row that holds a time.
func (p *timeParser) timeColumns(row []string) (found []column) {
	for index := range row {
		for _, candidate := range []column{{index, false}, {index, true}} {
			if _, ok := p.parse(candidate.in(row)); ok && cellAt(row, index) != "" {
				found = append(found, candidate)
				break
			}
		}
	}
	return found
}

// chooseColumn uses the first row of data to pick the column with the arrival time. wanted is the column that the user
// named, or empty.
func (p *timeParser) chooseColumn(names, row []string, line int, wanted string) (column, error) {
	candidates := p.timeColumns(row)
	if wanted = trimText(wanted); wanted != "" {
		var named []column
		for index := range names {
			named = append(named, column{index: index})
		}
		candidates = append(candidates, named...)
		if i := slices.IndexFunc(candidates, func(c column) bool { return c.isCalled(wanted, names) }); i >= 0 {
			return candidates[i], nil
		}
		if len(names) == 0 {
			return column{}, fmt.Errorf("it has no header above line %d. Add one, or do not %w", line, ErrColumn)
		}
		return column{}, fmt.Errorf("it has no column %q, so %w to the name of one of these: %s", wanted, ErrColumn, listColumns(names, named))
	}

	candidates = slices.DeleteFunc(candidates, func(c column) bool {
		_, isNumber := unixTime(c.in(row))
		return isNumber && len(row) > 1 && !timeName.MatchString(cellAt(names, c.index))
	})
	if len(candidates) == 0 {
		return column{}, fmt.Errorf("line %d has no date with a time of day. %s, or %w to a column of Unix times", line, timeFormatAdvice, ErrColumn)
	}
	if len(candidates) == 1 {
		return candidates[0], nil
	}
	likely := slices.DeleteFunc(slices.Clone(candidates), func(c column) bool { return !arrivalName.MatchString(cellAt(names, c.index)) })
	if len(likely) == 1 {
		return likely[0], nil
	}
	if len(names) == 0 {
		return column{}, fmt.Errorf("line %d has several times. Add a header, and %w to the time of arrival", line, ErrColumn)
	}
	return column{}, fmt.Errorf("line %d has several times, so %w to the name of one of these: %s", line, ErrColumn, listColumns(names, candidates))
}

// listColumns names the columns for a message, and cuts a long list off with a count.
func listColumns(names []string, columns []column) string {
	const limit = 12
	var listed []string
	for _, c := range columns[:min(limit, len(columns))] {
		listed = append(listed, quoteName(cellAt(names, c.index), fmt.Sprint("column ", c.index+1)))
	}
	if len(columns) > limit {
		listed = append(listed, fmt.Sprintf("and %d more", len(columns)-limit))
	}
	return strings.Join(listed, ", ")
}

// quoteName quotes the name of a column if it is a known one. Any other could be a user's, and gives the description instead.
func quoteName(name, description string) string {
	if asciiName.MatchString(name) && (arrivalName.MatchString(name) || fieldOf(name) != ignored) {
		return strconv.Quote(name)
	}
	return description
}
