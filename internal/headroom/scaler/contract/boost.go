package contract

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/sizing"
)

// BoostAnnotation on a pool's main Deployment adds placeholders for a while, or until a time:
//
//	kubectl annotate --overwrite deployment users headroom.tf/boost="40 until 2027-01-18T15:00Z"
const BoostAnnotation = "headroom.tf/boost"

// MaxBoost is the largest count of a boost, which is the most pods that Kubernetes supports in a cluster.
const MaxBoost = 150_000

// A Boost is a sizing.Boost as a status has it.
type Boost struct {
	Replicas int32     `json:"replicas"`
	Until    time.Time `json:"until"`
}

// Annotation returns the value of BoostAnnotation for the boost. It has a date, so it needs no removal once it has ended.
func (b Boost) Annotation() string {
	return fmt.Sprintf("%d until %s", b.Replicas, b.Until.UTC().Format(time.RFC3339))
}

var (
	boostPattern  = regexp.MustCompile(`^\+?(\d+) (?:FOR (.+)|UNTIL (?:(\d{4}-\d\d-\d\d)[T ])?(\d\d?:\d\d)(:\d\d(?:\.\d+)?)? ?(Z|UTC|[-+]\d\d(?::?\d\d)?)?)$`)
	durationUnits = strings.NewReplacer(" ", "", "HOURS", "h", "HOUR", "h", "HRS", "h", "HR", "h", "MINUTES", "m", "MINUTE", "m", "MINS", "m", "MIN", "m")
)

// BoostWriters returns those of an object's managed fields that say when BoostAnnotation was written.
func BoostWriters(entries []metav1.ManagedFieldsEntry) []metav1.ManagedFieldsEntry {
	return slices.DeleteFunc(slices.Clone(entries), func(entry metav1.ManagedFieldsEntry) bool {
		return entry.Time == nil || entry.FieldsV1 == nil || !strings.Contains(entry.FieldsV1.GetRawString(), `"f:`+BoostAnnotation+`"`)
	})
}

// ParseBoost reads an object's BoostAnnotation. A time without an offset is in local, the zone of the pool's schedule,
// and is an error if local is nil. An empty value is no boost. A boost with no date is relative: it counts from when the
// API server recorded the annotation, so every leader finds the same end.
func ParseBoost(object metav1.ObjectMeta, local *time.Location) (boost sizing.Boost, relative bool, err error) {
	text := object.Annotations[BoostAnnotation]
	invalid := func(cause error) (sizing.Boost, bool, error) {
		return sizing.Boost{}, false, fmt.Errorf("annotation %s is %.60q: %w", BoostAnnotation, text, cause)
	}
	normal := strings.ToUpper(strings.Join(strings.Fields(text), " "))
	if normal == "" {
		return sizing.Boost{}, false, nil
	}
	match := boostPattern.FindStringSubmatch(normal)
	if match == nil {
		return invalid(errors.New(`that is not a count and an expiry; write it like "40 for 2h", "40 until 15:00" or "40 until 2027-01-18T15:00Z"`))
	}
	count, length, date := match[1], match[2], match[3]
	replicas, err := strconv.ParseInt(count, 10, 32)
	if err != nil || replicas > MaxBoost {
		return invalid(fmt.Errorf("the count is out of range; give a number from 0 to %d", MaxBoost))
	}
	var written, until time.Time
	if writers := BoostWriters(object.ManagedFields); len(writers) > 0 {
		written = writers[0].Time.Time
	} else if date == "" {
		return invalid(errors.New(`the cluster has not recorded when it was written; give a date, as in "40 until 2027-01-18T15:00Z"`))
	}
	if length != "" {
		duration, err := time.ParseDuration(strings.ToLower(durationUnits.Replace(length)))
		if err != nil || duration <= 0 {
			return invalid(errors.New(`that is not a length of time; write it in hours and minutes, like "2h" or "1h30m"`))
		}
		until = written.Add(duration)
	} else if until, err = parseExpiry(date, match[4]+cmp.Or(match[5], ":00"), strings.ReplaceAll(match[6], ":", ""), written, local); err != nil {
		return invalid(err)
	}
	return sizing.Boost{Replicas: int32(replicas), Until: until.UTC()}, date == "", nil
}

// parseExpiry returns the instant that a date, a time of day and an offset name. Without a date, that is the first such
// time after written.
func parseExpiry(date, clock, offset string, written time.Time, local *time.Location) (time.Time, error) {
	layout := time.DateTime
	switch {
	case offset == "" && local == nil:
		return time.Time{}, errors.New("the pool has no schedule to take a time zone from; end the time with Z for UTC, or with an offset such as +01:00")
	case offset == "":
	case offset == "Z" || offset == "UTC":
		local, offset = time.UTC, ""
	default:
		local, layout = time.UTC, layout+"-0700"[:len(offset)]
	}
	// In any zone, it is at least the day before the one in UTC.
	for day := written.UTC().AddDate(0, 0, -1); ; day = day.AddDate(0, 0, 1) {
		until, err := time.ParseInLocation(layout, cmp.Or(date, day.Format(time.DateOnly))+" "+clock+offset, local)
		if err != nil {
			return time.Time{}, errors.New("that is not a real date and time; write year, month and day, and a time up to 23:59")
		}
		if date != "" || until.After(written) {
			return until, nil
		}
	}
}
