package forecast

import (
	"slices"
	"strconv"
	"strings"
	"time"
)

// A spelling is a layout for time.Parse. One that starts with two numbers can be read in either order.
type spelling struct{ dayFirst, monthFirst string }

var spellings = func() (all []spelling) {
	var dates []spelling
	for _, date := range []string{
		"2006-1-2", "2006/1/2", "2006.1.2", "2 Jan 2006", "2 January 2006", "Jan 2 2006", "January 2 2006",
		"2-Jan-2006", "2-Jan-06", "2/Jan/2006", "Mon 2 Jan 2006", "Mon Jan 2 2006", "Monday 2 January 2006", "Monday January 2 2006",
	} {
		dates = append(dates, spelling{date, date})
	}
	for _, rest := range []string{"/2006", "-2006", ".2006", "/06", ".06"} {
		dates = append(dates, spelling{"2" + rest[:1] + "1" + rest, "1" + rest[:1] + "2" + rest})
	}
	for _, offset := range []string{"", "Z07:00", "Z0700", "Z07", " Z07:00", " Z0700", " MST", " Z0700 MST"} {
		for _, whole := range []string{"2006-01-02T15:04:05", "2006-01-02T15:04", "20060102T150405", "20060102150405", "02/Jan/2006:15:04:05"} {
			all = append(all, spelling{whole + offset, whole + offset})
		}
		for _, clock := range []string{" 15:04:05", " 15:04", " 3:04:05 PM", " 3:04 PM", " 3:04:05PM", " 3:04PM"} {
			for _, date := range dates {
				all = append(all, spelling{date.dayFirst + clock + offset, date.monthFirst + clock + offset})
			}
		}
	}
	return append(all, spelling{time.ANSIC, time.ANSIC}, spelling{time.UnixDate, time.UnixDate})
}()

// A moment is a text read with the day first and with the month first. A reading that fails is the zero time.
type moment struct{ dayFirst, monthFirst time.Time }

// A timeParser tries the spellings that it has met before the others, so a long log costs a try or two a row.
type timeParser struct {
	zone      *time.Location
	spellings []spelling
}

func newTimeParser(zone *time.Location) *timeParser {
	return &timeParser{zone, slices.Clone(spellings)}
}

// Spreadsheets put a narrow space before AM.
var punctuation = strings.NewReplacer(", ", " ", "\u202f", " ", "\u00a0", " ")

func (p *timeParser) parse(text string) (found moment, ok bool) {
	if at, ok := unixTime(text); ok {
		return moment{at, at}, true
	}
	if !mayBeTime(text) {
		return moment{}, false
	}
	if strings.ContainsAny(text, ",\u202f\u00a0") {
		text = punctuation.Replace(text)
	}
	// JupyterHub 5 writes both an offset and a Z.
	if strings.HasSuffix(text, "+00:00Z") {
		text = strings.TrimSuffix(text, "Z")
	}
	// Layouts take month names in any case, but only a capital T, Z and PM.
	text = strings.ToUpper(text)
	for i, candidate := range p.spellings {
		found.dayFirst = p.parseAs(candidate.dayFirst, text)
		if found.monthFirst = found.dayFirst; candidate.monthFirst != candidate.dayFirst {
			found.monthFirst = p.parseAs(candidate.monthFirst, text)
		}
		if !found.dayFirst.IsZero() || !found.monthFirst.IsZero() {
			copy(p.spellings[1:], p.spellings[:i])
			p.spellings[0] = candidate
			return found, true
		}
	}
	return moment{}, false
}

// mayBeTime spares the other cells of a wide row a try of every spelling.
func mayBeTime(text string) bool {
	const shortest, longest = len("1/1/06 0:00"), 64
	return len(text) >= shortest && len(text) <= longest && (strings.Contains(text, ":") || strings.Trim(text[:len("20060102")], "0123456789") == "")
}

func (p *timeParser) parseAs(layout, text string) time.Time {
	at, err := time.ParseInLocation(layout, text, p.zone)
	if err != nil {
		return time.Time{}
	}
	// Go reads an abbreviation that the zone does not have as UTC, which would shift the time without a word.
	if strings.Contains(layout, "MST") && !strings.Contains(layout, "Z07") && at.Location() != p.zone {
		if name, _ := at.Zone(); name != "UTC" && name != "GMT" {
			return time.Time{}
		}
	}
	return at
}

// unixTime reads seconds, or thousandths, millionths or billionths of them. Between 2001 and 2096 the size tells which.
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
