package stay_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"
	_ "time/tzdata"

	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/stay"
)

var london = func() *time.Location {
	zone, err := time.LoadLocation("Europe/London")
	if err != nil {
		panic(err)
	}
	return zone
}()

// The two arrivals that every sample holds, in London's summer time.
var (
	morning   = time.Date(2027, time.June, 3, 9, 5, 0, 0, london)
	afternoon = time.Date(2027, time.June, 14, 13, 30, 0, 0, london)
)

func starts(usage stay.Usage) (starts []int64) {
	for _, one := range usage.Stays {
		starts = append(starts, one.Start)
	}
	return starts
}

func expectBoth(t *testing.T, name, text, column string) {
	t.Helper()
	got, err := stay.Read(stay.Log{Text: text, TimeColumn: column, Zone: london})
	if want := []int64{morning.Unix(), afternoon.Unix()}; err != nil || !slices.Equal(starts(got), want) {
		t.Errorf("%s: got %v, %v; want %v", name, got, err, want)
	}
}

func TestCommonSpellingsOfATimeReadAlike(t *testing.T) {
	for _, layout := range []string{
		time.DateTime, time.RFC3339, time.RFC1123, time.RFC1123Z, time.ANSIC, time.UnixDate, "2006-01-02T15:04:05.000000", "2006-01-02 15:04:05,000",
		"2006-01-02 15:04:05-07", "2006-01-02 15:04:05 -0700 MST", "2006/1/2 15:04", "02/01/2006 15:04", "1/2/2006 3:04:05 PM", "1/2/06 15:04",
		"02.01.2006 15:04:05", "Jan 2, 2006, 3:04\u202fpm", "2 January 2006 15:04", "02-Jan-2006 15:04:05", "02/Jan/2006:15:04:05 -0700", "20060102T150405Z0700",
	} {
		expectBoth(t, layout, "when\n\""+morning.Format(layout)+"\"\n\""+afternoon.Format(layout)+"\"\n", "")
	}
	expectBoth(t, "UTC", "2027-06-03T08:05:00Z\n2027-06-14 12:30:00 UTC", "")
	expectBoth(t, "Unix", fmt.Sprintf("%d.25\n%d", morning.Unix(), afternoon.UnixMilli()), "")
}

func TestOrdinaryFilesReadAlike(t *testing.T) {
	fill := strings.NewReplacer("$1", morning.Format(time.DateTime), "$2", afternoon.Format(time.DateTime)).Replace
	for name, text := range map[string]string{
		"no header":      "$1\n$2",
		"unsorted":       "time\n$2\n$1\n",
		"semicolons":     "user;time\nSmith, A;$1\nb;$2\n",
		"tabs":           "user\tnote\ttime\na\t\t$1\nb\t\t$2\n",
		"bars":           "user | time\na | $1\nb | $2\n",
		"Windows":        "\ufeff\"time\",user\r\n$1,a\r\n$2,b\r\n",
		"old Mac":        "time\r$1\r$2\r",
		"title":          "Logins to \"phys101\"\n\nuser,time\na,$1\nb,$2\n",
		"dated title":    "Exported,2027-07-01 10:00\nuser,time\na,$1\nb,$2\n",
		"empty rows":     "\n,\ntime,user\n\n$1,a\n,\n  \n$2,b\n\n",
		"joined files":   "time,user\n$1,a\n\ufefftime,user\n$2,b\n",
		"start and end":  "end,start\n2027-07-01 10:00,$1\n,$2\n",
		"unnamed index":  ",user\n$1,a\n$2,b\n",
		"long IDs":       "id,seen\n1234567890,$1\n1234567891,$2\n",
		"date then time": "date,time\n2027-06-03,09:05\n2027-06-14,13:30\n",
		"exported stops": "time,action\n$1,start\n$1,stop\n$2,start\n",
		"JSON Lines":     "\ufeff{\"user\":\"a\",\"seen\":\"$1\"}\r\n\r\n{\"seen\":\"$2\",\"more\":{\"seen\":1}}",
		"JupyterHub 5": `{"__timestamp__": "2027-06-03T08:05:00.123456+00:00Z", "__schema__": "https://schema.jupyter.org/jupyterhub/events/server-action", "__schema_version__": 1, "__metadata_version__": 1, "action": "start", "username": "a", "servername": ""}
{"__timestamp__": "2027-06-03T09:00:00.000001+00:00Z", "__schema__": "https://schema.jupyter.org/jupyterhub/events/server-action", "action": "stop", "username": "a"}
{"__timestamp__": "2027-06-03T09:10:00+00:00Z", "__schema__": "https://events.jupyter.org/jupyter_server/kernel_actions/v1", "action": "start"}
{"__timestamp__": "2027-06-14T12:30:00+00:00Z", "__schema__": "https://schema.jupyter.org/jupyterhub/events/server-action", "action": "start", "username": "b"}`,
		"JupyterHub 4": `{"__timestamp__": "2027-06-01T08:00:00.5Z", "__schema__": "hub.jupyter.org/server-action", "action": "stop"}
{"__timestamp__": "2027-06-03T08:05:00.5Z", "__schema__": "hub.jupyter.org/server-action", "action": "start"}
{"__timestamp__": "2027-06-14T12:30:00.5Z", "__schema__": "hub.jupyter.org/server-action", "action": "start"}`,
		"BinderHub": `{"timestamp": "2027-06-03T08:05:00+00:00", "schema": "binderhub.jupyter.org/launch", "version": 5, "provider": "GitHub", "status": "success"}
{"timestamp": "2027-06-04T08:05:00+00:00", "schema": "binderhub.jupyter.org/launch", "status": "failure"}
{"timestamp": "2027-06-14T12:30:00.000123Z", "schema": "binderhub.jupyter.org/launch", "status": "success"}`,
	} {
		expectBoth(t, name, fill(text), "")
	}
	expectBoth(t, "chosen column", fill("Report\ntime, Login \n2027-07-01 10:00,$1\n,$2\n"), "login")
	expectBoth(t, "chosen key", fill(`{"time":"2027-07-01 10:00","login":"$1"}`+"\n"+`{"login":"$2"}`), "login")
}

func TestBadLogsNameTheLineCauseAndFix(t *testing.T) {
	const good = "2027-06-03 09:05"
	for _, c := range []struct {
		text, column, want string
		blamesColumn       bool
	}{
		{text: " \n", want: "it is empty"},
		{text: "arrivals.csv", want: "its path as arrivals_file"},
		{text: "time\n03/06/2027 09:05\n04/06/2027 09:05", want: `line 2 has "03/06/2027 09:05", which is ambiguous`},
		{text: "time\n13/06/2027 09:05\n06/14/2027 09:05", want: `line 2 has "13/06/2027 09:05", with the day first, but line 3`},
		{text: "time\n\n" + good + "\n2027-02-30 09:05", want: `line 4 has a time that is not a date`},
		{text: "time\nsoon\n" + good, want: "line 2 has a time that is not a date"},
		{text: "time\n" + good + "\n" + good + " EST", want: "line 3"},
		{text: "day\n2027-06-03\n2027-06-04", want: "has a date with a time of day. Write"},
		{text: "time,user\n" + good + ",a\n,b", want: "line 3 has no time"},
		{text: "time,user\n" + good + ",\"a\n" + good + ",b", want: "line 2 has a quote out of place"},
		{text: "in,out\n" + good + "," + good, want: "set time_column to the name of one of these: column 1, column 2", blamesColumn: true},
		{text: "time,user\n" + good + ",a", column: "tim", want: `no column "tim", so set time_column to the name of one of these: "time", "user"`, blamesColumn: true},
		{text: `[{"time": 1}]`, want: "jq -c"},
		{text: `{"time":"` + good + "\"}\n{\"time\":\"20", want: "line 2 is not a whole JSON object"},
		{text: `{"time":"` + good + "\"}\n{}", want: `line 2 has no time under "time"`},
		{text: `{"time":"` + good + `","action":"stop"}`, want: "no row is an arrival"},
		{text: `{"__schema__":"hub.jupyter.org/server-action","action":"begin"}`, want: `line 1 has an unknown action. Make it "start" or "stop"`},
		{text: "[I hub] Running\n" + `{"time":"` + good + `"}`, want: "line 1 is not a whole JSON object"},
		{text: "start,duration\n" + good + ",90", want: `line 2 has a number with no unit under "duration"`},
		{text: "start;duration_s\n" + good + ";5,400", want: `line 2 has a value under "duration_s"`},
		{text: "start;duration_s\n" + good + ";5.400", want: "with no thousands separator"},
		{text: "start,duration_s\n" + good + ",-1", want: "not the length of a stay"},
		{text: "start,duration\n" + good + ",1:30", want: "not the length of a stay"},
		{text: "start,end\n" + good + ",2027-06-03 09:00", want: "line 2 ends before it starts"},
		{text: "start,memory\n" + good + ",large", want: "line 2 has a request that is not an amount of memory"},
		{text: strings.Repeat("x\n", stay.MaxLines+1), want: "the limit is 2000000"},
	} {
		_, err := stay.Read(stay.Log{Text: c.text, TimeColumn: c.column, Zone: london})
		if err == nil || !strings.Contains(err.Error(), c.want) || errors.Is(err, stay.ErrColumn) != c.blamesColumn {
			t.Errorf("want %q, got %v", c.want, err)
		}
	}
}

func TestNoErrorHasAUsersName(t *testing.T) {
	for _, name := range []string{"mortimer", "20481234", "张伟"} {
		fill := strings.NewReplacer("$name", name, "$time", "2027-06-03 09:05").Replace
		for _, log := range []stay.Log{
			{Text: "$name"},
			{Text: "$name\n$name"},
			{Text: "time,user\n$time,a\n$name,$time"},
			{Text: "time,user\n$time,$name", TimeColumn: "user"},
			{Text: "soon,$name\n$time,a", TimeColumn: "when"},
			{Text: "in,x $name\n$time,$time"},
			{Text: "start,end\n$time,$name"},
			{Text: "start,duration_h\n$time,$name"},
			{Text: "start,duration 张伟\n$time,90"},
			{Text: "start,memory\n$time,$name's"},
			{Text: `{"user":"$name"}`},
			{Text: `{"$name":"$time"}` + "\n{}"},
			{Text: `{"$name":"$time"}`, TimeColumn: "when"},
			{Text: `{"__schema__":"hub.jupyter.org/server-action","action":"$name"}`},
			{Text: `{"message":"User $name took 1 seconds to start"}`},
			{Text: "[I $name JupyterHub base:1] User $name took 1 seconds to start"},
			{Text: `$name {"schema":"headroom.tf/arrival",`},
			{Text: `{"schema":"headroom.tf/arrival","format":1,"time":"$time","pool":"users","requests":"$name"}`},
		} {
			log.Text, log.Zone = fill(log.Text), london
			if _, err := stay.Read(log); err == nil || strings.Contains(err.Error(), name) {
				t.Errorf("%s\ngives the error %v", log.Text, err)
			}
		}
	}
}

// lengths returns the seconds of each stay in a log, or -1 for one that has no end.
func lengths(t *testing.T, log stay.Log) (lengths []int64) {
	t.Helper()
	log.Zone = london
	usage, err := stay.Read(log)
	if err != nil {
		t.Errorf("%s: %v", log.Text, err)
	}
	for _, one := range usage.Stays {
		lengths = append(lengths, max(-1, one.End-one.Start))
	}
	return lengths
}

func TestEveryWayToSayHowLongUsersStayReadsAlike(t *testing.T) {
	fill := strings.NewReplacer("$1", "2027-06-03 09:05", "$2", "2027-06-03 10:00", "$end", "2027-06-03 10:35").Replace
	for _, text := range []string{
		"start,duration_s\n$1,5400\n$2,",
		"Duration (min),Start\n,$2\n90,$1",
		"start;hours\n$1;1,5\n$2;",
		"start,duration_ms\n$1,5.4E+06\n$2",
		"start,duration\n$1,1h30m\n$2,",
		"start,session_length\n$1,1:30:00\n$2,",
		"start,ended_at\n$1,$end\n$2,",
		"start,end\n03/06/2027 09:05,03/06/2027 10:35\n13/06/2027 10:00,",
		"date,start,end\n2027-06-03,09:05,10:35\n2027-06-03,10:00,",
		"start_date,start_time,end_date,end_time\n2027-06-03,09:05,2027-06-03,10:35\n2027-06-03,10:00,,",
		"time,user,action\n$end,a,stop\n$1,a,start\n$2,b,start\n$end,c,stop",
		`{"start":"$1","duration_s":5400}` + "\n" + `{"start":"$2","duration_s":null}`,
		`{"time":"$1","action":"start","username":"a","servername":""}
{"time":"$2","action":"start","username":"a","servername":"gpu"}
{"time":"$end","action":"stop","username":"a","servername":""}`,
	} {
		if got := lengths(t, stay.Log{Text: fill(text)}); !slices.Equal(got, []int64{5400, -1}) {
			t.Errorf("%s\ngives the lengths %v", text, got)
		}
	}
	for _, log := range []stay.Log{{Text: fill("start,duration\n$1,90"), StartsOnly: true}, {Text: fill("start,end\n$1,$end"), TimeColumn: "end"}} {
		if got := lengths(t, log); !slices.Equal(got, []int64{-1}) {
			t.Errorf("%+v gives the lengths %v", log, got)
		}
	}
}

func TestColumnsGiveUsersSizes(t *testing.T) {
	got, err := stay.Read(stay.Log{Zone: london, Text: "start;CPUs;Memory\n2027-06-03 09:05;0,5;1 GiB\n2027-06-03 09:06;500m;4Gi\n2027-06-03 09:07;;"})
	if err != nil {
		t.Fatal(err)
	}
	for i, want := range [][2]int64{{500, 1 << 30}, {500, 4 << 30}, {}} {
		if requests := got.Stays[i].Requests; [2]int64{requests.Cpu().MilliValue(), requests.Memory().Value()} != want {
			t.Errorf("user %d requests %v, want %v", i, requests, want)
		}
	}
}
