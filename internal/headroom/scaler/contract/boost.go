package contract

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/sizing"
)

// BoostAnnotation on a pool's main Deployment adds placeholders until a time:
//
//	kubectl annotate --overwrite deployment users headroom.tf/boost="40 until 2027-01-18T15:00Z"
const BoostAnnotation = "headroom.tf/boost"

const maxBoost = 150_000

var boostPattern = regexp.MustCompile(`^\+?(\d+) UNTIL (\d{4}-\d\d-\d\d)[T ](\d\d?:\d\d)(:\d\d(?:\.\d+)?)? ?(Z|UTC|[-+]\d\d(?::?\d\d)?)?$`)

// ParseBoost reads the value of BoostAnnotation. A time without an offset is in local, the zone of the pool's schedule,
// and is an error if local is nil. An empty value is no boost.
func ParseBoost(text string, local *time.Location) (sizing.Boost, error) {
	invalid := func(format string, args ...any) (sizing.Boost, error) {
		return sizing.Boost{}, fmt.Errorf("annotation %s is %.60q: %s", BoostAnnotation, text, fmt.Sprintf(format, args...))
	}
	normal := strings.ToUpper(strings.Join(strings.Fields(text), " "))
	if normal == "" {
		return sizing.Boost{}, nil
	}
	match := boostPattern.FindStringSubmatch(normal)
	if match == nil {
		return invalid(`that is not a count and an expiry; write it like "40 until 2027-01-18T15:00Z"`)
	}
	count, date, clock, seconds, offset := match[1], match[2], match[3], match[4], strings.ReplaceAll(match[5], ":", "")
	replicas, err := strconv.ParseInt(count, 10, 32)
	if err != nil || replicas > maxBoost {
		return invalid("the count is out of range; give a number from 0 to %d", maxBoost)
	}
	layout := "2006-01-02 15:04"
	if seconds != "" {
		layout += ":05"
	}
	switch {
	case offset == "" && local == nil:
		return invalid("the pool has no schedule to take a time zone from; end the time with Z for UTC, or with an offset such as +01:00")
	case offset == "":
	case offset == "Z" || offset == "UTC":
		local, offset = time.UTC, ""
	default:
		local, layout = time.UTC, layout+"-0700"[:len(offset)]
	}
	until, err := time.ParseInLocation(layout, date+" "+clock+seconds+offset, local)
	if err != nil {
		return invalid("that is not a real date and time; write year, month, day and time")
	}
	return sizing.Boost{Replicas: int32(replicas), Until: until.UTC()}, nil
}
