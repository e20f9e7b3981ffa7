package sizing

import (
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"

	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/stay"
	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/timetable"
)

func sized(cpu, memory string) corev1.ResourceList {
	return corev1.ResourceList{corev1.ResourceCPU: resource.MustParse(cpu), corev1.ResourceMemory: resource.MustParse(memory)}
}

func TestAUserWeighsTheirShareOfTheResourceThatRunsOutFirst(t *testing.T) {
	seat, node, manyCPUs := sized("1", "4Gi"), sized("8", "32Gi"), sized("64", "32Gi")
	fewPods := sized("8", "32Gi")
	fewPods[corev1.ResourcePods] = resource.MustParse("16")
	for name, test := range map[string]struct {
		pod, node corev1.ResourceList
		want      float64
	}{
		"a quarter of the memory":           {sized("50m", "1Gi"), node, 0.25},
		"more of the CPU":                   {sized("2", "1Gi"), node, 2},
		"CPUs that never run out":           {sized("2", "1Gi"), manyCPUs, 0.25},
		"a node that runs few pods":         {sized("50m", "1Gi"), fewPods, 0.5},
		"a pool that has never seen a node": {sized("2", "1Gi"), nil, 2},
		"no requests":                       {nil, node, 1},
	} {
		if got := Weigh(test.pod, seat, test.node); got != test.want {
			t.Errorf("%s: the user weighs %v, want %v", name, got, test.want)
		}
	}
}

func TestAClassHasTheSizeOfItsOwnPodOrOfItsNamespace(t *testing.T) {
	profile := booking("09:00", "11:00", 28, "small")
	profile.Requests = cpus(3)
	for want, class := range map[int32]timetable.Booking{
		7: booking("09:00", "11:00", 28, "small"), 56: booking("09:00", "11:00", 28, "large", "small"), 28: booking("09:00", "11:00", 28), 84: profile,
	} {
		settings := Settings{UserPods: map[string]corev1.ResourceList{"small": cpus(0.25), "large": cpus(2)}}
		if _, got := decide(Config{Settings: settings, Agendas: booked(class)}, at("09:00"), nil); got.Total != want {
			t.Errorf("%+v takes %d seats, want %d", class, got.Total, want)
		}
	}
}

// visit returns the events of a pod that is placed at once.
func visit(id int, person Person, arrived time.Time, size float64) []Event {
	return []Event{
		NodeUpdated{Node{Name: "node", Schedulable: true}},
		UserArrived{User: UserID(id), Person: person, Stay: stay.Stay{Start: arrived.Unix(), Requests: cpus(size)}},
		UserPlaced{User: UserID(id), Node: "node", At: arrived}, UserStarted{UserID(id)},
	}
}

func TestAPodThatIsMadeAgainAndAgainIsOneArrivalUnlessItIsNotAHubs(t *testing.T) {
	for name, config := range map[string]Config{"demand": {Settings: Settings{Demand: &Demand{Target: 0.99}}}, "class": {Agendas: booked(booking("09:00", "11:00", 50))}} {
		sizeAfter := func(pods int, person Person) int32 {
			engine := engineFor(config)
			for id := range pods {
				engine.Step(at("09:00"), append(visit(id, person, at("09:00"), 1), UserLeft{UserID(id)}))
			}
			return engine.Step(at("09:00"), nil).Total
		}
		if once, again, jobs := sizeAfter(1, 7), sizeAfter(40, 7), sizeAfter(40, 0); again != once || jobs == once {
			t.Errorf("%s: one pod gives %d, forty of one person give %d, and forty jobs give %d", name, once, again, jobs)
		}
	}
}

func TestAPersonWhoComesBackLaterIsNewDemand(t *testing.T) {
	engine := engineFor(Config{Settings: Settings{Demand: &Demand{Target: 0.99}}})
	engine.Step(at("09:00"), append(visit(0, 7, at("09:00"), 1), UserLeft{0}))
	if engine.Step(at("09:20"), visit(1, 7, at("09:20"), 1)); !engine.Estimates().LastArrival.Equal(at("09:20")) {
		t.Errorf("the last arrival is at %s", engine.Estimates().LastArrival)
	}
}

func TestABuffersRoomStaysForAUserWhoWaitsForSomethingElse(t *testing.T) {
	engine := engineFor(Config{Buffer: true, Agendas: booked(booking("09:00", "11:00", 10))})
	arrived := UserArrived{Stay: stay.Stay{Start: at("09:00").Unix()}}
	var sizes []int32
	for _, event := range []Event{arrived, UserBlocked{Blocked: true}, UserBlocked{}, UserLeft{}} {
		sizes = append(sizes, engine.Step(at("09:00"), []Event{event}).Total)
	}
	if want := []int32{9, 10, 9, 10}; !slices.Equal(sizes, want) {
		t.Errorf("the sizes are %v, want %v", sizes, want)
	}
}

func TestOtherPodsTakeTheRoomOnAWholeNodePoolsOpenedNodes(t *testing.T) {
	engine := engineFor(Config{Settings: Settings{UsersPerNode: 8}, Agendas: booked(booking("09:00", "11:00", 20))})
	var events, workers []Event
	for id := range 3 {
		node := Node{Name: fmt.Sprint("/", id), Schedulable: true, Occupied: 7}
		events, workers = append(events, placedUser{Arrived: at("09:00"), Node: fmt.Sprint(id)}.events(id)...), append(workers, NodeUpdated{node})
	}
	if without, with := engine.Step(at("09:00"), events).Total, engine.Step(at("09:00"), workers).Total; without != 0 || with != 3 {
		t.Errorf("the size is %d without the workers and %d with them", without, with)
	}
}

// A fleetPool is one of several pools on the same nodes, whose engine is sometimes replaced by one that has only what was stored.
type fleetPool struct {
	PoolMatch
	config Config
	engine *Engine
	live   map[int][]Event
}

func (p *fleetPool) restart(now time.Time) error {
	var stored struct {
		Estimates Estimator
		Classes   []BookingCount
	}
	if p.engine != nil {
		now = now.Add(time.Second)
		p.engine.Step(now, nil)
		stored.Estimates, stored.Classes = p.engine.Estimates(), p.engine.BookingCounts()
	}
	text, err := json.Marshal(stored)
	if err != nil {
		return err
	}
	if err := json.Unmarshal(text, &stored); err != nil {
		return err
	}
	p.engine = NewEngine(stored.Estimates, now)
	p.engine.Configure(p.config)
	p.engine.Resume(stored.Classes)
	var events []Event
	for _, id := range slices.Sorted(maps.Keys(p.live)) {
		events = append(events, p.live[id]...)
	}
	p.engine.Step(now, events)
	return nil
}

// Each person arrives, and may have their pod made again or leave. Every class is larger than all of them together.
func TestNoUserCountsTwiceWhateverTheSizesPoolsAndRestarts(t *testing.T) {
	forSomeSeeds(t, 300, func(random *rand.Rand) error {
		now, node, pools := at("09:00"), cpus(64), make([]*fleetPool, 1+random.IntN(3))
		for i := range pools {
			seat := cpus(pick(random, 0.5, 1, 8))
			pools[i] = &fleetPool{PoolMatch: PoolMatch{Seat: seat, Name: fmt.Sprint(i)}, live: map[int][]Event{}, config: Config{
				UserRequests: seat, NodeSize: node, Agendas: booked(booking("09:00", "11:00", 1000), booking("09:05", "12:00", 1000)),
			}}
			if err := pools[i].restart(now); err != nil {
				return err
			}
		}
		var id int
		var requested float64
		for person := range Person(30) {
			size := pick(random, 0.25, 0.5, 1, 3, 8, 12)
			requested += size
			winners := slices.DeleteFunc(slices.Clone(pools), func(p *fleetPool) bool {
				return slices.ContainsFunc(pools, func(other *fleetPool) bool { return other != p && other.Beats(p.PoolMatch, "", cpus(size), node) })
			})
			if len(winners) != 1 {
				return fmt.Errorf("a user of %v CPUs counts for %d pools", size, len(winners))
			}
			p := winners[0]
			for pod := range 1 + random.IntN(3) {
				var events []Event
				if now = now.Add(time.Duration(2+random.IntN(20)) * time.Second); pod > 0 {
					events = []Event{UserLeft{UserID(id)}}
					delete(p.live, id)
				}
				id++
				p.live[id] = visit(id, person+1, now, size)
				if p.engine.Step(now, append(events, p.live[id]...)); random.IntN(4) == 0 {
					if err := p.restart(now); err != nil {
						return err
					}
				}
			}
			if random.IntN(2) == 0 {
				p.engine.Step(now, []Event{UserLeft{UserID(id)}})
				delete(p.live, id)
			}
		}
		var counted float64
		for _, p := range pools {
			p.engine.Step(now.Add(time.Minute), nil)
			for _, class := range p.engine.BookingCounts() {
				counted += class.Arrived[""] * p.Seat.Cpu().AsApproximateFloat64()
			}
		}
		if math.Abs(counted-requested) > 0.01 {
			return fmt.Errorf("people who request %v CPUs have counted for %v", requested, counted)
		}
		return nil
	})
}

func TestSplittingUsersIntoHalvesChangesNoSizeByMoreThanRounding(t *testing.T) {
	forSomeSeeds(t, 300, func(random *rand.Rand) error {
		config, now, users := randomPool(random)
		config.Demand = pick(random, nil, &Demand{Target: 0.99})
		var halves []placedUser
		slices.SortFunc(users, func(a, b placedUser) int { return a.Arrived.Compare(b.Arrived) })
		for i := range users {
			users[i].Size = pick(random, 0.25, 1, 3)
			half := users[i]
			half.Size /= 2
			halves = append(halves, half, half)
		}
		_, whole := decide(config, now, users)
		_, split := decide(config, now, halves)
		if difference := whole.Total - split.Total; difference < -1 || difference > 1 {
			return fmt.Errorf("whole users give %+v, and their halves %+v", whole.Size, split.Size)
		}
		return nil
	})
}
