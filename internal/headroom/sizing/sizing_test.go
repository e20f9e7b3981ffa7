package sizing

import (
	"fmt"
	"math"
	"slices"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/timetable"
)

var threeZones = []string{"a", "b", "c"}

// at returns a time of one day, such as "09:00".
func at(clock string) time.Time {
	parsed, err := time.Parse(time.DateTime, "2027-01-18 "+clock+":00")
	if err != nil {
		panic(err)
	}
	return parsed
}

// booking has a lead time of ten minutes.
func booking(start, end string, users int32, namespaces ...string) timetable.Booking {
	return timetable.Booking{Opens: at(start).Add(-10 * time.Minute), Start: at(start), End: at(end), Users: users, Namespaces: namespaces}
}

func booked(bookings ...timetable.Booking) []Agenda { return []Agenda{{Bookings: bookings}} }

func users(count int, arrived string, like placedUser) []placedUser {
	like.Arrived = at(arrived)
	return slices.Repeat([]placedUser{like}, count)
}

func TestSize(t *testing.T) {
	class := booked(booking("09:00", "11:00", 70))
	scheduled := Agenda{Steps: []timetable.Step{{At: at("00:00")}, {At: at("09:00"), Replicas: 20}, {At: at("11:00")}}}
	boost := Boost{Replicas: 5, Until: at("10:00")}
	physics, biology := placedUser{Namespace: "physics"}, placedUser{Namespace: "biology"}
	wholeNodes := Settings{UsersPerNode: 7}
	for _, test := range []struct {
		name     string
		settings Settings
		now      string
		agendas  []Agenda
		users    []placedUser
		boost    Boost
		total    int32
		term     Term
		shares   []int32
	}{
		{name: "replicas alone", settings: Settings{Replicas: 3}, now: "09:00", total: 3, term: TermReplicas},
		{name: "scheduled replicas stay spare whoever arrives", settings: Settings{Replicas: 3}, now: "09:30",
			agendas: []Agenda{scheduled}, users: users(9, "09:10", physics), total: 20, term: TermSchedule},
		{name: "the largest of several agendas", now: "09:30",
			agendas: []Agenda{{Steps: []timetable.Step{{At: at("00:00"), Replicas: 4}}}, scheduled, {}}, total: 20, term: TermSchedule},

		{name: "before a class opens", now: "08:49", agendas: class, total: 0, term: TermReplicas},
		{name: "when its lead begins", now: "08:50", agendas: class, total: 70, term: TermUsers},
		{name: "room stays for latecomers", now: "10:59", agendas: class, users: users(64, "09:00", physics), total: 6, term: TermUsers},
		{name: "when it ends", now: "11:00", agendas: class, users: users(64, "09:00", physics), total: 0, term: TermReplicas},
		{name: "all have come", settings: Settings{Replicas: 2}, now: "09:30", agendas: class, users: users(75, "09:00", physics), total: 2, term: TermReplicas},
		{name: "users from before the lead do not count", now: "09:30", agendas: class,
			users: slices.Concat(users(30, "08:49", physics), users(1, "08:50", physics)), total: 69, term: TermUsers},
		{name: "other hubs' users do not count", now: "09:30", agendas: booked(booking("09:00", "11:00", 70, "physics")),
			users: slices.Concat(users(30, "09:00", biology), users(10, "09:00", physics)), total: 60, term: TermUsers},
		{name: "a class and scheduled replicas do not add up", now: "09:30", agendas: append(booked(booking("09:00", "11:00", 70)), scheduled),
			users: users(55, "09:00", physics), total: 20, term: TermSchedule},

		{name: "overlapping classes add up, across agendas", now: "10:00",
			agendas: append(booked(booking("10:00", "12:00", 30)), class...), total: 100, term: TermUsers},
		{name: "a pod counts for one class", now: "10:00", agendas: booked(booking("09:00", "11:00", 70), booking("10:00", "12:00", 30)),
			users: users(80, "10:00", physics), total: 20, term: TermUsers},
		{name: "one class's surplus takes no room from another hub's", now: "10:00",
			agendas: booked(booking("09:00", "11:00", 70, "physics"), booking("10:00", "12:00", 30, "biology")),
			users:   users(80, "10:00", physics), total: 30, term: TermUsers},
		{name: "of two that open together, the one with namespaces fills first", now: "09:30",
			agendas: booked(booking("09:00", "11:00", 10), booking("09:00", "11:00", 10, "physics")),
			users:   slices.Concat(users(10, "09:00", physics), users(10, "09:01", biology)), total: 0, term: TermReplicas},
		{name: "a class that has ended keeps its users", now: "09:20",
			agendas: booked(booking("09:00", "09:15", 70), timetable.Booking{Opens: at("09:00"), Start: at("09:30"), End: at("10:00"), Users: 30}),
			users:   slices.Concat(users(40, "09:05", physics), users(2, "09:16", physics)), total: 28, term: TermUsers},
		{name: "the next class is not expected again when the last one logs out", now: "10:05",
			agendas: booked(booking("09:00", "10:00", 70), booking("10:00", "11:00", 70)), users: users(70, "09:55", physics), total: 0, term: TermReplicas},

		{name: "percent of the running, rounded up", settings: Settings{Replicas: 2, Percent: 10}, now: "09:00",
			users: slices.Concat(users(41, "08:00", placedUser{Running: true}), users(30, "08:00", placedUser{})), total: 5, term: TermPercent},
		{name: "percent is not rounded up past an exact result", settings: Settings{Percent: 1.1}, now: "09:00",
			users: users(3000, "08:00", placedUser{Running: true}), total: 33, term: TermPercent},
		{name: "a boost adds to the largest term", settings: Settings{Replicas: 2}, now: "09:59", agendas: class, boost: boost, total: 75, term: TermBoost},
		{name: "a boost expires", settings: Settings{Replicas: 2}, now: "10:00", boost: boost, total: 2, term: TermReplicas},
		{name: "max_replicas limits a boost too", settings: Settings{Replicas: 2, MaxReplicas: new(int32(4))}, now: "09:00", boost: boost, total: 4, term: TermMaxReplicas},
		{name: "max_replicas of zero", settings: Settings{MaxReplicas: new(int32(0))}, now: "09:00", agendas: class, total: 0, term: TermMaxReplicas},
		{name: "counts do not overflow", settings: Settings{Replicas: math.MaxInt32}, now: "09:00", boost: boost, total: math.MaxInt32, term: TermMaxReplicas},

		{name: "zones share a class evenly", settings: Settings{Zones: threeZones}, now: "09:00", agendas: class, total: 70, term: TermUsers, shares: []int32{24, 23, 23}},
		{name: "a user lowers their own zone", settings: Settings{Zones: threeZones}, now: "09:00", agendas: class,
			users: users(20, "09:00", placedUser{Zone: "b"}), total: 50, term: TermUsers, shares: []int32{24, 3, 23}},
		{name: "then the other zones", settings: Settings{Zones: threeZones}, now: "09:00", agendas: class,
			users: users(50, "09:00", placedUser{Zone: "a"}), total: 20, term: TermUsers, shares: []int32{0, 10, 10}},
		{name: "a whole class in one zone", settings: Settings{Zones: threeZones}, now: "09:00", agendas: class,
			users: users(70, "09:00", placedUser{Zone: "a"}), total: 0, term: TermReplicas, shares: []int32{0, 0, 0}},
		{name: "replicas stay spare in every zone", settings: Settings{Replicas: 6, Zones: threeZones}, now: "09:00", agendas: class,
			users: users(50, "09:00", placedUser{Zone: "a"}), total: 20, term: TermUsers, shares: []int32{2, 9, 9}},

		{name: "whole nodes for a class", settings: wholeNodes, now: "09:00", agendas: booked(booking("09:00", "11:00", 71)), total: 11, term: TermUsers},
		{name: "the first user opens a node", settings: wholeNodes, now: "09:00", agendas: class, users: users(1, "09:00", placedUser{Node: "n"}), total: 9, term: TermUsers},
		{name: "the next ones fill it", settings: wholeNodes, now: "09:00", agendas: class, users: users(7, "09:00", placedUser{Node: "n"}), total: 9, term: TermUsers},
		{name: "room beside earlier users counts", settings: wholeNodes, now: "09:00", agendas: class,
			users: slices.Concat(users(3, "08:00", placedUser{Node: "m"}), users(4, "08:00", placedUser{Node: "n"})), total: 9, term: TermUsers},
		{name: "a large user leaves less room", settings: wholeNodes, now: "09:00", agendas: class, users: users(1, "09:00", placedUser{Node: "n", Size: 1.5}), total: 10, term: TermUsers},
		{name: "a cordoned node has no room", settings: wholeNodes, now: "09:00", agendas: class, users: users(1, "09:00", placedUser{}), total: 10, term: TermUsers},
		{name: "replicas and a boost are nodes", settings: Settings{Replicas: 1, UsersPerNode: 7}, now: "09:00", boost: boost,
			users: users(1, "08:00", placedUser{Node: "n"}), total: 6, term: TermBoost},
		{name: "percent becomes nodes", settings: Settings{Percent: 100, UsersPerNode: 7}, now: "09:00",
			users: slices.Concat(users(7, "08:00", placedUser{Node: "m", Running: true}), users(4, "08:00", placedUser{Node: "n", Running: true})), total: 2, term: TermPercent},
		{name: "zones add no node by rounding", settings: Settings{UsersPerNode: 7, Zones: threeZones}, now: "09:00", agendas: class,
			users: users(1, "09:00", placedUser{Zone: "c", Node: "n"}), total: 9, term: TermUsers, shares: []int32{4, 3, 2}},
	} {
		t.Run(test.name, func(t *testing.T) {
			want := Size{Total: test.total, Term: test.term, Shares: test.shares}
			if want.Shares == nil {
				want.Shares = []int32{test.total}
			}
			_, got := decide(Config{Settings: test.settings, Agendas: test.agendas, Boost: test.boost}, at(test.now), test.users)
			if diff := cmp.Diff(want, got.Size); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestNextChangeIsTheNearestTimeThatMatters(t *testing.T) {
	engine := engineFor(Config{
		Boost:   Boost{Replicas: 1, Until: at("09:30")},
		Agendas: append(booked(booking("09:00", "11:00", 70)), Agenda{Steps: []timetable.Step{{At: at("00:00")}, {At: at("10:00"), Replicas: 5}}}),
	})
	var changes []string
	for next := engine.Step(at("08:00"), nil).NextChange; !next.IsZero(); next = engine.Step(next, nil).NextChange {
		changes = append(changes, next.Format("15:04"))
	}
	if want := []string{"08:50", "09:30", "10:00", "11:00"}; !slices.Equal(changes, want) {
		t.Errorf("got %v, want %v", changes, want)
	}
}

func TestCompileKeepsAClassThatIsUnderWayOrHasJustEnded(t *testing.T) {
	agenda, err := Compile(timetable.Schedule{
		TimeZone: "UTC", LeadTime: 10 * time.Minute,
		Events: []timetable.Event{
			{Start: "2027-01-18T08:00", End: "2027-01-18T09:10", Users: 5},
			{Start: "2027-01-18T09:00", End: "2027-01-18T11:00", Users: 70},
			{Start: "2027-01-18T12:00", End: "2027-01-18T13:00", Replicas: 9},
		},
	}, at("09:30"), at("23:00"))
	if err != nil {
		t.Fatal(err)
	}
	want := Agenda{
		Steps:    []timetable.Step{{At: at("09:30")}, {At: at("11:50"), Replicas: 9}, {At: at("13:00")}},
		Bookings: []timetable.Booking{booking("08:00", "09:10", 5), booking("09:00", "11:00", 70)},
	}
	if diff := cmp.Diff(want, agenda); diff != "" {
		t.Error(diff)
	}
}

func TestNextReplicasKeepsToMaxPending(t *testing.T) {
	for _, test := range []struct{ size, maxPending, requested, running, want int32 }{
		{size: 200, maxPending: 50, want: 50},
		{size: 200, maxPending: 50, requested: 50, running: 20, want: 70},
		{size: 60, maxPending: 50, requested: 50, running: 50, want: 60},
		{size: 200, maxPending: 50, requested: 150, running: 10, want: 150},
		{size: 5, maxPending: 50, requested: 150, running: 10, want: 5},
		{size: 200, maxPending: math.MaxInt32, running: 10, want: 200},
	} {
		t.Run(fmt.Sprintf("%+v", test), func(t *testing.T) {
			if got := NextReplicas(test.size, test.maxPending, test.requested, test.running); got != test.want {
				t.Errorf("got %d", got)
			}
		})
	}
}
