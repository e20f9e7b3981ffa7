package stay_test

import (
	"html"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	"k8s.io/apimachinery/pkg/api/resource"

	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/stay"
)

// hubLog is in UTC, an hour behind London. Only two of its lines are arrivals.
const hubLog = `rt of a line that was cut off took 3.000 seconds to start
[I 2027-06-03 08:00:00.001 JupyterHub app:3354] Running JupyterHub version 5.4.3
[I 2027-06-03 08:05:12.445 JupyterHub base:1124] User ada took 12.345 seconds to start
[W 2027-06-03 08:06:00.000 JupyterHub base:979] Failed login for [I 2027-06-03 08:06:00.000 JupyterHub base:1] User x took 1 seconds to start
Traceback (most recent call last):
    {"not": "an event"}
[I 2027-06-03 09:00:00.000 JupyterHub base:1333] User ada server took 2.000 seconds to stop
[I 2027-06-14 12:35:01.000 JupyterHub base:1124] User who took it:gpu took 300.500 seconds to start
`

func TestAHubsPlainLogIsDatedBackToWhenUsersAsked(t *testing.T) {
	eachLine := func(before, after string) string {
		return before + strings.ReplaceAll(strings.TrimSpace(hubLog), "\n", after+"\n"+before) + after
	}
	for name, text := range map[string]string{
		"as written":       hubLog,
		"Windows":          "\ufeff" + eachLine("", "\r"),
		"JupyterHub 0.7":   strings.Replace(hubLog, "ada took", "ada server took", 1),
		"in colour":        strings.NewReplacer("[I ", "\x1b[32m[I ", "] ", "]\x1b(B\x1b[m ").Replace(hubLog),
		"kubectl's prefix": eachLine("[pod/hub-5d8f/hub] 2027-06-20T10:00:00.123456789Z ", ""),
		"from a web page":  strings.ReplaceAll(hubLog, " ", "\u00a0"),
		"journald":         eachLine("Jun 20 10:00:00 host jupyterhub[812]: ", ""),
		"wrapped in JSON":  eachLine(`{"stream":"stderr","log":"`, `\n"}`),
		"exported as CSV":  "time,line\n" + eachLine(`2027-06-20 10:00:00,"`, `"`),
	} {
		expectBoth(t, name, text, "")
	}
	got, err := stay.Read(stay.Log{Text: hubLog, Zone: time.UTC, HubZone: london})
	if want := []int64{morning.Unix() - 3600, afternoon.Unix() - 3600}; err != nil || !slices.Equal(starts(got), want) {
		t.Errorf("from a hub on London's time: got %v, %v; want %v", got, err, want)
	}
}

func TestOnlyStartsCountInAHubsJSONLog(t *testing.T) {
	expectBoth(t, "JSON", `{"asctime": "2027-06-03 08:00:00,001", "message": "Running JupyterHub version 5.4.3"}
{"asctime": "2027-06-03 08:05:12,445", "message": "User ada took 12.345 seconds to start"}
{"asctime": "2027-06-03 08:06:00,000", "message": "Failed login for User x took 1 seconds to start"}
{"asctime": "2027-06-03 08:07:00,000", "message": "200 GET /hub/health"}
{"message": "\u001b[32m User bob took 1.000 seconds to start\u001b[0m", "asctime": "2027-06-14 12:30:01,000"}`, "")
}

func TestAHubsJSONIsReadInsideHTMLAndMarkdown(t *testing.T) {
	line := func(message string) string {
		return `{"asctime": "2027-06-14 12:30:05,000", "message": ` + strconv.Quote(message) + "}"
	}
	const first = `{"asctime": "2027-06-03 08:05:12,445", "message": "User ada took 12.345 seconds to start"}` + "\n"
	for _, wrapper := range []string{"<p>$</p>", `<div class="log line"><b>$</b></div>`, "**$**", "_$_", "`$`", "```\n$\n```", "> - $", "1. $", "| $ |", "[$](/logs)"} {
		wrap := func(text string) string { return strings.Replace(wrapper, "$", text, 1) }
		for _, message := range []string{"User bob took 5.000 seconds to start", "bob's server failed to start in 5 seconds, giving up."} {
			for _, second := range []string{line(wrap(message)), line(wrap(html.EscapeString(message))), wrap(line(message)), wrap(html.EscapeString(line(message)))} {
				typedByAVisitor := strings.NewReplacer("User bob", "Failed login for User bob", "bob", "Failed login for bob").Replace(second)
				expectBoth(t, second, first+second+"\n"+typedByAVisitor, "")
			}
		}
	}
}

func TestAHubsLogHasTheUsersWhoGaveUpAndTheStops(t *testing.T) {
	got := lengths(t, stay.Log{Text: `[I 2027-06-03 08:00:10.000 JupyterHub base:1124] User ada took 10.000 seconds to start
[I 2027-06-03 08:01:10.000 JupyterHub base:1124] User ada:gpu took 10.000 seconds to start
[I 2027-06-03 08:02:10.000 JupyterHub base:1124] User cy took 10.000 seconds to start
[W 2027-06-03 08:08:00.000 JupyterHub user:1029] v's server failed to start in 300 seconds, giving up.
    Common causes of this timeout, and debugging tips:
[W 2027-06-03 08:09:00.000 JupyterHub user:1029] v's server failed to start in 300 seconds, giving up.
[W 2027-06-03 08:09:30.000 JupyterHub user:1085] w’s server never showed up at http://10.0.0.7:8888/user/w/ after 30 seconds. Giving up.
[W 2027-06-03 08:10:00.000 JupyterHub base:979] Failed login for x's server failed to start in 300 seconds, giving up.
[I 2027-06-03 09:00:00.000 JupyterHub base:1333] User ada server took 2.000 seconds to stop
[W 2027-06-03 10:02:00.000 JupyterHub base:1290] User cy server stopped, with exit code: 1`})
	if want := []int64{3600, -1, 7200, 300, 300, 30}; !slices.Equal(got, want) {
		t.Errorf("the stays last %v, want %v", got, want)
	}
}

const scalerLog = `{"time":"2027-06-03T08:00:00Z","level":"INFO","msg":"Starting"}
{"schema":"headroom.tf/arrival","format":1,"time":"2027-06-03T08:05:00Z","pool":"users"}
{"time":"2027-06-03T08:05:01Z","level":"INFO","msg":"Scaled","deployment":"gpu"}
{"schema":"headroom.tf/arrival","format":1,"time":"2027-06-14T12:30:00Z","pool":"users"}
`

func TestOnlyArrivalsCountInTheScalersLog(t *testing.T) {
	expectBoth(t, "as written", scalerLog, "")
	expectBoth(t, "kubectl's prefix", strings.ReplaceAll(scalerLog, "{", "[pod/scaler-1/scaler] 2027-06-20T10:00:00Z {"), "")
	expectBoth(t, "spaced", strings.NewReplacer(`":`, `": `, `,"`, `, "`).Replace(scalerLog), "")
}

var (
	small = corev1.ResourceList{corev1.ResourceCPU: resource.MustParse("500m")}
	large = corev1.ResourceList{corev1.ResourceCPU: resource.MustParse("2"), corev1.ResourceMemory: resource.MustParse("4Gi")}
	// ended is a stay of an hour.
	ended = stay.Stay{Start: morning.Unix(), End: morning.Unix() + 3600, Requests: small, Group: "jupyter-ada"}
)

func TestTheScalersLinesHaveSizesAndNoNamespace(t *testing.T) {
	const want = `{"schema":"headroom.tf/arrival","format":1,"time":"2027-06-03T08:05:00Z","pool":"users","requests":{"cpu":"500m"}}
{"schema":"headroom.tf/departure","format":1,"time":"2027-06-03T09:05:00Z","pool":"users","arrived":"2027-06-03T08:05:00Z","requests":{"cpu":"500m"}}
{"schema":"headroom.tf/node","format":1,"time":"2027-06-03T08:05:00Z","pool":"users","allocatable":{"cpu":"2","memory":"4Gi"}}
`
	if got := string(slices.Concat(ended.ArrivalLine("users"), ended.DepartureLine("users"), stay.NodeLine("users", morning, large))); got != want {
		t.Errorf("the lines are\n%s", got)
	}
}

func TestADepartureEndsItsOwnStayAndIsNeverAnArrival(t *testing.T) {
	start := morning.Unix()
	lines := [][]byte{
		stay.NodeLine("users", morning, large),
		stay.Stay{Start: start - 60, End: start + 1, Requests: small}.DepartureLine("users"),
		stay.Stay{Start: start, Requests: large}.ArrivalLine("users"),
		ended.ArrivalLine("users"),
		ended.ArrivalLine("users"),
		stay.Stay{Start: start, End: start + 2, Requests: large}.DepartureLine("gpu"),
		ended.DepartureLine("users"),
	}
	want := []stay.Stay{{Start: start, Requests: small}, {Start: start, Requests: large}, {Start: start, End: ended.End, Requests: small}}
	for range 2 {
		got, err := stay.Read(stay.Log{Text: string(slices.Concat(lines...)), Zone: london})
		missing := slices.ContainsFunc(want, func(wanted stay.Stay) bool {
			return !slices.ContainsFunc(got.Stays, func(read stay.Stay) bool { return equality.Semantic.DeepEqual(read, wanted) })
		})
		if err != nil || len(got.Stays) != len(want) || missing || !equality.Semantic.DeepEqual(got.Allocatable, large) {
			t.Errorf("got %v, %v; want %v", got, err, want)
		}
		slices.Reverse(lines)
	}
}

func TestBadLogsOfProgramsNameTheCause(t *testing.T) {
	const started = "[I 2027-06-03 08:05:12.445 JupyterHub base:1124] User ada took 12.345 seconds to start"
	for text, want := range map[string]string{
		strings.ReplaceAll(hubLog, "to start", "to stop"):                                                            "has no line like",
		strings.Replace(hubLog, "12.345", "NaN", 1):                                                                  "line 3 does not say how many seconds",
		strings.Replace(hubLog, "06-14", "06-31", 1):                                                                 "line 8 has a time that is not a date",
		strings.Replace(scalerLog, `"users"`, `"gpu"`, 1):                                                            `the pool "gpu" and, on line 4, of "users"`,
		scalerLog[:len(scalerLog)-9]:                                                                                 "line 4 is not a whole JSON object",
		strings.ReplaceAll(scalerLog, `"format":1`, `"format":2`):                                                    "line 2 has format 2",
		strings.ReplaceAll(scalerLog, `headroom.tf/arrival`, `no`):                                                   "it is the scaler's log, but has no arrival",
		string(ended.DepartureLine("users")):                                                                         "it is the scaler's log, but has no arrival",
		string(stay.NodeLine("users", morning, large)):                                                               "it is the scaler's log, but has no arrival",
		strings.Replace(string(ended.ArrivalLine("users")), "500m", "half", 1):                                       "line 1 has a size that is not a list of resources",
		strings.Replace(string(ended.DepartureLine("users")), "T09", "T99", 1):                                       "is not a date with a time of day",
		`{"log":` + strconv.Quote(string(ended.ArrivalLine("users"))) + "}":                                          "the scaler's line inside another object",
		`{"data":{"result":[{"values":[["1","` + started + `"],["2","` + started + `"],["3","` + started + `"]]}]}}`: "use jq -r '.data.result[].values[][1]'",
		`{"log":"` + started + `\n` + started + `"}`:                                                                 "line 1 has several of the hub's lines",
		`{"time":"2027-06-03 08:00","record":{"message":"User a took 1 seconds to start"}}`:                          "the hub's message inside another object",
		`<p>{"asctime":"2027-06-03 08:00:00,001","message":"User a took 1 seconds to start</p>`:                      "line 1 has the hub's message, but is not a whole JSON object",
		`{"asctime":"2027-06-03 08:00:00,001","message":"Running JupyterHub"}`:                                       "has no line like",
		"time,message\n2027-06-03 08:00,Running\n2027-06-03 08:01,User a took 1 seconds to start":                    "has no line like",
	} {
		if _, err := stay.Read(stay.Log{Text: text, Zone: london}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want %q, got %v", want, err)
		}
	}
}
