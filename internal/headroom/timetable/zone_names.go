package timetable

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"golang.org/x/text/cases"
	"golang.org/x/text/language"
	"golang.org/x/text/unicode/norm"
)

// maxDisplayName is the length in bytes of the longest display name that is looked up. Outlook's own have at most 80.
const maxDisplayName = 200

// displayOffset matches the start of a display name: "(UTC-05:00)", "(GMT+01.00)" in Exchange 2003, "(GMT+0100)", "(GMT)",
// or "GMT +0100" in Outlook for Mac.
var displayOffset = regexp.MustCompile(`(?i)^\(?(?:UTC|GMT) ?(?:([-+\x{2212}]) ?(\d\d?)[:.]?(\d\d)?)?(?:\)|\s|$)`)

// displayLocation returns the zone that one of Outlook's display names means, such as "(GMT+10:00) Canberra, Melbourne,
// Sydney". It returns nil if the name does not say for certain when the clocks change.
//
// Each version and language of Windows lists other places under a zone, so the name is read place by place. The offset in
// the name is the winter's, and only tells places apart.
func displayLocation(name string) *time.Location {
	if len(name) > maxDisplayName {
		return nil
	}
	offset, list, hasOffset := cutDisplayOffset(name)
	if hasOffset && strings.HasPrefix(strings.Replace(placeKey(list), "co ordinated", "coordinated", 1), "coordinated universal time") {
		return time.FixedZone(name, offset)
	}
	var places []*time.Location
	for _, place := range strings.FieldsFunc(list, func(r rune) bool { return strings.ContainsRune(",/;:", r) }) {
		if location := placeLocation(placeKey(place)); location != nil {
			places = append(places, location)
		}
	}
	if !hasOffset {
		// One bare name, such as Perth or La Paz, could be a place on another continent.
		if len(places) < 2 && !strings.HasSuffix(placeKey(list), "canada") {
			return nil
		}
		return sharedClock(places)
	}
	// Places leave zones: Istanbul is no longer in step with "(GMT+02:00) Athens, Bucharest, Istanbul".
	if stayed := withWinterOffset(places, offset, ongoingRulesYear, ongoingRulesYear); len(stayed) > 0 {
		return sharedClock(stayed)
	}
	return sharedClock(withWinterOffset(places, offset, firstOutlookYear, lastListedChangeYear))
}

const (
	// ongoingRulesYear is after every single change that the zone database lists, so only the rules that go on apply in it.
	// The present year would make a plan depend on the day.
	ongoingRulesYear = 2099
	// An old display name has an offset that its places had in these years.
	firstOutlookYear, lastListedChangeYear = 1995, 2040
)

// cutDisplayOffset splits a display name into its offset from UTC, in seconds, and its list of places.
func cutDisplayOffset(name string) (offset int, places string, found bool) {
	match := displayOffset.FindStringSubmatch(name)
	if match == nil {
		return 0, name, false
	}
	// A part that is missing is zero.
	hours, _ := strconv.Atoi(match[2])
	minutes, _ := strconv.Atoi(match[3])
	if offset = hours*hour + minutes*minute; match[1] != "+" {
		offset = -offset
	}
	return offset, name[len(match[0]):], true
}

// placeKey reduces a place's name to its words in lower case, without accents and without the words that Windows has
// added or respelt over the years.
func placeKey(place string) string {
	withoutAccents := strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFD.String(place))
	words := strings.FieldsFunc(withoutAccents, func(r rune) bool { return !unicode.IsLetter(r) })
	if last := len(words) - 1; last > 0 && (words[last] == "old" || words[last] == "new") {
		words = words[:last]
	}
	return strings.Join(slices.DeleteFunc(words, func(word string) bool {
		return slices.Contains([]string{"and", "is", "island", "islands", "rtz"}, word)
	}), " ")
}

// placeLocation returns the zone of a place, or nil. Most of Outlook's places are cities that name an IANA zone.
func placeLocation(key string) *time.Location {
	if name, ok := otherPlaces[key]; ok {
		return ianaLocation(name)
	}
	city := strings.ReplaceAll(cases.Title(language.Und).String(key), " ", "_")
	for _, area := range []string{"Europe", "Asia", "America", "Australia", "Africa", "Pacific", "Atlantic"} {
		if location := ianaLocation(area + "/" + city); key != "" && location != nil {
			return location
		}
	}
	return nil
}

// otherPlaces holds the zones of Outlook's places that name no IANA zone, by their placeKey. A place is left out if it is
// always listed beside one that does.
var otherPlaces = map[string]string{
	"international date line west": "Etc/GMT+12",
	"aleutian":                     "America/Adak",
	"hawaii":                       "Pacific/Honolulu",
	"alaska":                       "America/Anchorage",
	"baja california":              "America/Tijuana",
	"pacific time us canada":       "America/Los_Angeles",
	"arizona":                      "America/Phoenix",
	"yukon":                        "America/Whitehorse",
	"mountain time us canada":      "America/Denver",
	"central america":              "America/Guatemala",
	"central time us canada":       "America/Chicago",
	"saskatchewan":                 "America/Regina",
	"chetumal":                     "America/Cancun",
	"eastern time us canada":       "America/New_York",
	"haiti":                        "America/Port-au-Prince",
	"indiana east":                 "America/Indiana/Indianapolis",
	"turks caicos":                 "America/Grand_Turk",
	"atlantic time canada":         "America/Halifax",
	"newfoundland":                 "America/St_Johns",
	"brasilia":                     "America/Sao_Paulo",
	"city of buenos aires":         "America/Argentina/Buenos_Aires",
	"greenland":                    "America/Nuuk",
	"saint pierre miquelon":        "America/Miquelon",
	"salvador":                     "America/Bahia",
	"cabo verde":                   "Atlantic/Cape_Verde",
	"e europe":                     "Europe/Chisinau",
	"west central africa":          "Africa/Lagos",
	"abu dhabi":                    "Asia/Dubai",
	"port louis":                   "Indian/Mauritius",
	"ekaterinburg":                 "Asia/Yekaterinburg",
	"mumbai":                       "Asia/Kolkata",
	"new delhi":                    "Asia/Kolkata",
	"sri jayawardenepura":          "Asia/Colombo",
	"astana":                       "Asia/Almaty",
	"yangon rangoon":               "Asia/Yangon",
	"beijing":                      "Asia/Shanghai",
	"osaka":                        "Asia/Tokyo",
	"chokurdakh":                   "Asia/Srednekolymsk",
	"solomon":                      "Pacific/Guadalcanal",
	"petropavlovsk kamchatsky":     "Asia/Kamchatka",
	"wellington":                   "Pacific/Auckland",
	"nuku alofa":                   "Pacific/Tongatapu",
	// Pacific/Samoa is American Samoa, and Asia/Urumqi is two hours behind the time that Windows lists it under.
	"samoa":  "Pacific/Apia",
	"urumqi": "Asia/Shanghai",
}

func offsetOn(location *time.Location, year, dayOfYear int) int {
	_, offset := time.Date(year, time.January, dayOfYear, 12, 0, 0, 0, time.UTC).In(location).Zone()
	return offset
}

// withWinterOffset returns the places whose winter had the offset in at least one of the years.
func withWinterOffset(places []*time.Location, offset, firstYear, lastYear int) (found []*time.Location) {
	const january, july = 15, 196
	for _, place := range places {
		for year := firstYear; year <= lastYear; year++ {
			if min(offsetOn(place, year, january), offsetOn(place, year, july)) == offset {
				found = append(found, place)
				break
			}
		}
	}
	return found
}

// sharedClock returns the first place if all of them show the same time on every day of the year, or else nil.
func sharedClock(places []*time.Location) *time.Location {
	if len(places) == 0 {
		return nil
	}
	for _, other := range places[1:] {
		for dayOfYear := 1; dayOfYear <= 365; dayOfYear++ {
			if offsetOn(other, ongoingRulesYear, dayOfYear) != offsetOn(places[0], ongoingRulesYear, dayOfYear) {
				return nil
			}
		}
	}
	return places[0]
}
