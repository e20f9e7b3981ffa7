package stay

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
)

// maxLength is longer than any stay. A longer one is in another unit than its column says.
const maxLength = 366 * 24 * time.Hour

var (
	clockLength = regexp.MustCompile(`^(\d+):([0-5]\d):([0-5]\d(?:\.\d+)?)$`)
	// mayBeThousands matches a number whose separator could be a decimal one or could group digits.
	mayBeThousands = regexp.MustCompile(`^[1-9]\d{0,2}[.,]\d{3}$`)
)

// withDecimalPoint replaces a decimal comma. It leaves an ambiguous one, which then fails to parse.
func withDecimalPoint(text string) string {
	if !strings.Contains(text, ",") || mayBeThousands.MatchString(text) {
		return text
	}
	return strings.Replace(text, ",", ".", 1)
}

// lengthOfStay returns the event's length in seconds, which is at least one, or zero if the event has none.
func (e *event) lengthOfStay(line int) (int32, error) {
	text := trimText(e.values[length])
	if text == "" {
		return 0, nil
	}
	spelt := withDecimalPoint(text)
	if number, err := strconv.ParseFloat(spelt, 64); err != nil {
		spelt = clockLength.ReplaceAllString(spelt, "${1}h${2}m${3}s")
	} else if e.lengthUnit == "" {
		return 0, fmt.Errorf("line %d has a number with no unit under %s. Name that column duration_s, duration_min or duration_h", line, quoteName(e.lengthName, "the column of lengths"))
	} else if spelt = strconv.FormatFloat(number, 'f', -1, 64); e.lengthUnit == "ms" {
		spelt += "ms"
	} else {
		spelt += e.lengthUnit[:1]
	}
	parsed, err := time.ParseDuration(spelt)
	if err != nil || e.pointsMayGroup && mayBeThousands.MatchString(text) || parsed < 0 || parsed > maxLength {
		return 0, fmt.Errorf("line %d has a value under %s that is not the length of a stay of up to a year. Write it like 5400, 1h30m or 1:30:00, with no thousands separator, or leave it empty",
			line, quoteName(e.lengthName, "the column of lengths"))
	}
	return max(1, int32(parsed.Round(time.Second).Seconds())), nil
}

// requestsOf returns the requests that a row gives, or nil if it gives none. Rows with the same text share the map.
func (t *timeline) requestsOf(line int, cpu, memory string) (corev1.ResourceList, error) {
	key := [2]string{cpu, memory}
	requests, known := t.sizes[key]
	if known || key == [2]string{} {
		return requests, nil
	}
	requests = corev1.ResourceList{}
	for i, name := range []corev1.ResourceName{corev1.ResourceCPU, corev1.ResourceMemory} {
		text := strings.TrimSuffix(strings.ReplaceAll(withDecimalPoint(trimText(key[i])), " ", ""), "B")
		if text == "" {
			continue
		}
		amount, err := resource.ParseQuantity(text)
		if err != nil || amount.Sign() < 0 {
			return nil, fmt.Errorf("line %d has a request that is not an amount of %s. Write it like 0.5, 500m or 4Gi, or leave it empty", line, name)
		}
		requests[name] = amount
	}
	t.sizes[key] = requests
	return requests, nil
}
