package stay_test

import (
	"slices"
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
	if want := []int64{morning.Unix() - 3600, afternoon.Unix() - 3600}; err != nil || !slices.Equal(stay.Starts(got), want) {
		t.Errorf("from a hub on London's time: got %v, %v; want %v", got, err, want)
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
			return !slices.ContainsFunc(got, func(read stay.Stay) bool { return equality.Semantic.DeepEqual(read, wanted) })
		})
		if err != nil || len(got) != len(want) || missing {
			t.Errorf("got %v, %v; want %v", got, err, want)
		}
		slices.Reverse(lines)
	}
}

func TestBadLogsOfProgramsNameTheCause(t *testing.T) {
	for text, want := range map[string]string{
		strings.ReplaceAll(hubLog, "to start", "to stop"):                      "has no line like",
		strings.Replace(hubLog, "12.345", "NaN", 1):                            "line 3 does not say how many seconds",
		strings.Replace(hubLog, "06-14", "06-31", 1):                           `line 8 has "2027-06-31 12:35:01.000"`,
		strings.Replace(scalerLog, `"users"`, `"gpu"`, 1):                      `the pool "gpu" and, on line 4, of "users"`,
		scalerLog[:len(scalerLog)-9]:                                           "line 4 has",
		strings.ReplaceAll(scalerLog, `"format":1`, `"format":2`):              "line 2 has format 2",
		strings.ReplaceAll(scalerLog, `headroom.tf/arrival`, `no`):             "it is the scaler's log, but has no arrival",
		string(ended.DepartureLine("users")):                                   "it is the scaler's log, but has no arrival",
		string(stay.NodeLine("users", morning, large)):                         "it is the scaler's log, but has no arrival",
		strings.Replace(string(ended.ArrivalLine("users")), "500m", "half", 1): "line 1 has \"{\\\"cpu",
		strings.Replace(string(ended.DepartureLine("users")), "T09", "T99", 1): "is not the time of a departure",
	} {
		if _, err := stay.Read(stay.Log{Text: text, Zone: london}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want %q, got %v", want, err)
		}
	}
}
