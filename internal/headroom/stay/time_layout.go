package stay

import (
	"slices"
	"strconv"
	"strings"
	"time"
)

// A timeLayout is a format for time.Parse in two variants, because a date such as 03/04/2027 can have the day or the month
// first. For an unambiguous format the two are equal.
type timeLayout struct{ dayFirst, monthFirst string }

var timeLayouts = func() (all []timeLayout) {
	var dates []timeLayout
	for _, date := range []string{
		"2006-1-2", "2006/1/2", "2006.1.2", "2 Jan 2006", "2 January 2006", "Jan 2 2006", "January 2 2006",
		"2-Jan-2006", "2-Jan-06", "2/Jan/2006", "Mon 2 Jan 2006", "Mon Jan 2 2006", "Monday 2 January 2006", "Monday January 2 2006",
	} {
		dates = append(dates, timeLayout{date, date})
	}
	for _, rest := range []string{"/2006", "-2006", ".2006", "/06", ".06"} {
		dates = append(dates, timeLayout{"2" + rest[:1] + "1" + rest, "1" + rest[:1] + "2" + rest})
	}
	for _, offset := range []string{"", "Z07:00", "Z0700", "Z07", " Z07:00", " Z0700", " MST", " Z0700 MST"} {
		for _, whole := range []string{"2006-01-02T15:04:05", "2006-01-02T15:04", "20060102T150405", "20060102150405", "02/Jan/2006:15:04:05"} {
			all = append(all, timeLayout{whole + offset, whole + offset})
		}
		for _, clock := range []string{" 15:04:05", " 15:04", " 3:04:05 PM", " 3:04 PM", " 3:04:05PM", " 3:04PM"} {
			for _, date := range dates {
				all = append(all, timeLayout{date.dayFirst + clock + offset, date.monthFirst + clock + offset})
			}
		}
	}
	return append(all, timeLayout{time.ANSIC, time.ANSIC}, timeLayout{time.UnixDate, time.UnixDate})
}()

// A parsedTime is the result of parsing a text both with the day first and with the month first. A variant that fails to
// parse is the zero time.
type parsedTime struct{ dayFirst, monthFirst time.Time }

// A timeParser parses times in any known layout. It tries the most recently matched layouts first, so a long log takes
// only one or two attempts per row.
type timeParser struct {
	zone        *time.Location
	timeLayouts []timeLayout
}

func newTimeParser(zone *time.Location) *timeParser {
	return &timeParser{zone, slices.Clone(timeLayouts)}
}

// punctuation replaces commas and special spaces with plain spaces. Spreadsheets put a narrow space before AM and PM.
var punctuation = strings.NewReplacer(", ", " ", "\u202f", " ", "\u00a0", " ")

func (p *timeParser) parse(text string) (found parsedTime, ok bool) {
	if at, ok := unixTime(text); ok {
		return parsedTime{at, at}, true
	}
	if !mayBeTime(text) {
		return parsedTime{}, false
	}
	if strings.ContainsAny(text, ",\u202f\u00a0") {
		text = punctuation.Replace(text)
	}
	// JupyterHub 5 writes both an offset and a Z.
	if strings.HasSuffix(text, "+00:00Z") {
		text = strings.TrimSuffix(text, "Z")
	}
	// time.Parse accepts month names in any case, but T, Z and PM only in upper case.
	text = strings.ToUpper(text)
	for i, candidate := range p.timeLayouts {
		found.dayFirst = p.parseAs(candidate.dayFirst, text)
		found.monthFirst = found.dayFirst
		if candidate.monthFirst != candidate.dayFirst {
			found.monthFirst = p.parseAs(candidate.monthFirst, text)
		}
		if !found.dayFirst.IsZero() || !found.monthFirst.IsZero() {
			copy(p.timeLayouts[1:], p.timeLayouts[:i])
			p.timeLayouts[0] = candidate
			return found, true
		}
	}
	return parsedTime{}, false
}

// mayBeTime is a quick check that avoids trying every layout on cells that cannot be a time.
func mayBeTime(text string) bool {
	const shortest, longest = len("1/1/06 0:00"), 64
	return len(text) >= shortest && len(text) <= longest && (strings.Contains(text, ":") || strings.Trim(text[:len("20060102")], "0123456789") == "")
}

func (p *timeParser) parseAs(layout, text string) time.Time {
	at, err := time.ParseInLocation(layout, text, p.zone)
	if err != nil {
		return time.Time{}
	}
	// Go treats an abbreviation that the zone does not have as UTC, which would silently shift the time.
	if strings.Contains(layout, "MST") && !strings.Contains(layout, "Z07") && at.Location() != p.zone {
		if name, _ := at.Zone(); name != "UTC" && name != "GMT" {
			return time.Time{}
		}
	}
	return at
}

// unixTime parses a Unix time in seconds, milliseconds, microseconds or nanoseconds. It accepts the years 2001 to 2096, in
// which the size of the number identifies the unit.
func unixTime(text string) (time.Time, bool) {
	if text == "" || strings.ContainsAny(text, ":-/ ") {
		return time.Time{}, false
	}
	number, err := strconv.ParseFloat(text, 64)
	for perSecond := 1.0; err == nil && perSecond <= 1e9; perSecond *= 1000 {
		if seconds := number / perSecond; seconds >= 1e9 && seconds < 4e9 {
			return time.Unix(int64(seconds), 0), true
		}
	}
	return time.Time{}, false
}
