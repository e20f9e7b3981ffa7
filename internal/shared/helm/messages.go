package helm

import (
	"regexp"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/problem"
)

const goString = `"(?:[^"\\]|\\.)*"`

// quotedValues match the places where Helm's libraries quote a value, or a piece of one that masking would not recognise.
// The first group is the text before the value, and the second, if there is one, the text after it.
var quotedValues = []*regexp.Regexp{
	// The YAML parser, on what a template rendered.
	regexp.MustCompile(`(unknown anchor |yaml: anchor )'.*'`),
	regexp.MustCompile("(cannot (?:unmarshal|decode) !!\\w+ )`(?s:.*)`"),
	regexp.MustCompile(`(invalid map key: |unsupported map key of type: ).*`),
	// Templates, and the functions that they call.
	regexp.MustCompile(`(tpl function execution for |cannot parse template )` + goString),
	regexp.MustCompile(`(cannot parse template .*?: template: [^ ]+ ).*`),
	regexp.MustCompile(`(range can't iterate over ).*`),
	regexp.MustCompile(`(error calling \w+: (?:[\w.]+: )?(?:parse |parsing |parsing time |invalid duration |error parsing regexp: ))(?:["` + "`" + `]|missing|invalid).*`),
	// The JSON schema validator.
	regexp.MustCompile(`(at '[^']*': )'.*'( does not match pattern )`),
	regexp.MustCompile(`(at '[^']*': )'.*'( is not valid [\w-]+).*`),
	regexp.MustCompile(`(at '[^']*': (?:minimum|maximum|exclusiveMinimum|exclusiveMaximum|multipleOf): got ).*(, want )`),
}

// withoutValues removes the values and objects that an error from Helm quotes. It keeps the template, the line, the key and the cause.
func withoutValues(message string) string {
	for _, pattern := range quotedValues {
		message = pattern.ReplaceAllString(message, "${1}"+problem.Omitted+"${2}")
	}
	return problem.WithoutObjects(message)
}
