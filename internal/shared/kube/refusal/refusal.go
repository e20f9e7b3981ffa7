// Package refusal rewrites the API server's errors so that they name the object, the field and the cause, and quote no content.
// The server quotes whole objects and patches in encodings of its own, so masking known secrets in its messages is not enough.
package refusal

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/problem"
)

const forbiddenPrefix = `^(\S+( "[^"]*")? is forbidden: )`

var (
	// permissionOrQuota matches the refusals that hold only names and amounts, all of which the user needs.
	permissionOrQuota = regexp.MustCompile(forbiddenPrefix +
		`(User "[^"]*" cannot |user "[^"]*" \(groups=.*\) is attempting to grant RBAC|(exceeded|failed) quota: |\[?(maximum|minimum) \S+ usage per )`)
	// permissionDenial matches an authorizer's refusal of the request itself.
	permissionDenial = regexp.MustCompile(`(?i) cannot (get|create|patch|update) `)
	// admissionPrefix matches the part of a denial that names the webhook or the policy. Its author chose the rest.
	admissionPrefix = regexp.MustCompile(forbiddenPrefix +
		`?(admission webhook "[^"]*" denied the request|ValidatingAdmissionPolicy '[^']*'( with binding '[^']*')? denied request): `)
	// valueCause matches the beginning of a field's error that goes on to quote the field's value.
	valueCause = regexp.MustCompile(`^(Invalid value|Unsupported value|Duplicate value|Not found): `)
	// quantity matches an amount of a resource, such as 500m or 2Gi.
	quantity = regexp.MustCompile(`^-?[\d.]+([numkMGTPE]|[KMGTPE]i)?$`)
	// scalar matches a value that is printed without quotes.
	scalar = regexp.MustCompile(`^([-+.\de]+|true|false|null)(: |$)`)
)

// CleanStatus rewrites the messages in the status with which the server refused the request.
// The code, the reason and the fields of the causes stay, so the error is classified as before.
func (r Request) CleanStatus(status *metav1.Status) {
	var causes []metav1.StatusCause
	if status.Details != nil {
		causes = status.Details.Causes
	}
	var lines []string
	for i, cause := range causes {
		causes[i].Message = r.cleanCause(cause)
		if line := cause.Field + ": " + causes[i].Message; cause.Field != "" && !slices.Contains(lines, line) {
			lines = append(lines, line)
		}
	}
	if permissionOrQuota.MatchString(status.Message) {
		return
	}
	if prefix := admissionPrefix.FindString(status.Message); prefix != "" {
		status.Message = prefix + r.CleanText(status.Message[len(prefix):])
		return
	}
	kind, name := r.kind.Kind, r.name
	if status.Details != nil {
		kind, name = cmp.Or(status.Details.Kind, kind), cmp.Or(status.Details.Name, name)
	}
	if status.Reason == metav1.StatusReasonInvalid || status.Reason == metav1.StatusReasonBadRequest || IsMalformedApply(status) {
		// When the server cannot decode an object, it often does not say which field is at fault.
		if undecodable := r.undecodableFields(); len(undecodable) > 0 {
			status.Message = invalid(kind, name, undecodable)
			return
		}
	}
	if status.Reason == metav1.StatusReasonInvalid && len(lines) > 0 {
		status.Message = invalid(kind, name, lines)
		return
	}
	status.Message = r.CleanText(status.Message)
}

func invalid(kind, name string, causes []string) string {
	return fmt.Sprintf("%s %q is invalid: %s", cmp.Or(kind, "object"), name, problem.List(causes, "; "))
}

// IsAdmissionDenial reports whether a webhook or an admission policy refused the request.
func IsAdmissionDenial(status metav1.Status) bool { return admissionPrefix.MatchString(status.Message) }

// IsPermissionDenial reports whether the credentials may not make the request.
func IsPermissionDenial(status metav1.Status) bool {
	return status.Reason == metav1.StatusReasonForbidden && !IsAdmissionDenial(status) && permissionDenial.MatchString(status.Message)
}

// IsMalformedApply is true if a server-side apply does not fit the object's schema, which the server reports as its own failure.
func IsMalformedApply(status *metav1.Status) bool {
	return status != nil && strings.HasPrefix(status.Message, "failed to create typed patch object")
}

// cleanCause turns `Invalid value: "x": reason` into `Invalid value: reason`.
func (r Request) cleanCause(cause metav1.StatusCause) string {
	message := cause.Message
	match := valueCause.FindStringSubmatch(message)
	if match == nil {
		return firstLine(r.CleanText(message))
	}
	errorType, detail := match[1], message[len(match[0]):]
	if quoted, err := strconv.QuotedPrefix(detail); err == nil {
		detail = detail[len(quoted):]
		value, _ := strconv.Unquote(quoted) // QuotedPrefix has checked it.
		if quantity.MatchString(value) && strings.Contains(cause.Field, ".resources.") {
			errorType += ": " + quoted
		} else if path := r.pathBelow(cause.Field, value); path != "" {
			errorType += " in " + path // The server names only the map that holds a bad label or selector.
		}
	} else if number := scalar.FindString(detail); number != "" {
		detail = detail[len(number):]
	} else if end := strings.LastIndexAny(detail, "}]"); end >= 0 && strings.HasPrefix(detail[end+1:], ": ") {
		detail = detail[end+1:] // The value is a map or a list. An earlier bracket could be part of a string in it.
	} else {
		detail = "" // The value is in a format whose end we cannot find.
	}
	if detail = strings.TrimPrefix(detail, ": "); detail == "" {
		return errorType
	}
	return errorType + ": " + firstLine(r.CleanText(detail))
}

// firstLine drops the diff that follows the cause for an immutable field.
func firstLine(text string) string {
	line, _, _ := strings.Cut(text, "\n")
	return line
}
