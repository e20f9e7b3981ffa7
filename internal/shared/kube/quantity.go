package kube

import (
	"fmt"
	"regexp"

	"k8s.io/apimachinery/pkg/api/resource"
)

// hugeExponent matches exponents so large that the quantity parser would take minutes.
var hugeExponent = regexp.MustCompile(`[eE][-+]?\d{3,}`)

// ParseQuantity parses a resource quantity that is not negative. Its error continues a sentence that begins with the
// quantity's name.
func ParseQuantity(text string) (resource.Quantity, error) {
	const longest = 40
	if len(text) <= longest && !hugeExponent.MatchString(text) {
		if amount, err := resource.ParseQuantity(text); err == nil && amount.Sign() >= 0 {
			return amount, nil
		}
	}
	return resource.Quantity{}, fmt.Errorf(`is %.40q, which is not a quantity of zero or more. Write it like "500m", "2" or "1Gi"`, text)
}
