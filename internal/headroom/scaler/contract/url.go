package contract

import (
	"errors"
	"net/url"
	"strings"
)

// ParseCalendarURL returns the address from which to fetch a calendar. Calendar applications offer webcal:// addresses,
// which are fetched over HTTPS. Its errors continue a sentence that begins with the attribute's name, and never quote the address.
func ParseCalendarURL(text string) (*url.URL, error) {
	const longest = 8 << 10
	if len(text) > longest {
		return nil, errors.New("is longer than 8 KiB; give the calendar's address, and not its text")
	}
	address, err := url.Parse(strings.TrimSpace(text))
	if err != nil || address.Hostname() == "" {
		return nil, errors.New("is not a URL; copy the calendar's address in iCal format, which starts with https:// or webcal://")
	}
	switch address.Scheme {
	case "webcal", "webcals":
		address.Scheme = "https"
	case "http", "https":
	default:
		return nil, errors.New("does not start with https://, webcal:// or http://; copy the calendar's address in iCal format")
	}
	return address, nil
}
