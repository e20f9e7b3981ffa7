package chaos

import (
	"fmt"
	"hash/crc32"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/sandbox"
)

var (
	sweepAll = os.Getenv("HEADROOM_CHAOS") == "all"
	seed     = positiveNumberFromEnv("HEADROOM_CHAOS_SEED", 1)
	// peerStride limits the sweep of helm_release to every n-th request.
	peerStride = int(positiveNumberFromEnv("HEADROOM_CHAOS_PEER_STRIDE", 1))
)

// fixtureSlots limits how many fixtures run at once. The limit is well above the number of cores, because the run after a
// kill waits 15 s for a Lease to expire.
var fixtureSlots = make(chan struct{}, 20)

func positiveNumberFromEnv(variable string, fallback uint64) uint64 {
	text := os.Getenv(variable)
	if text == "" {
		return fallback
	}
	number, err := strconv.ParseUint(text, 10, 32)
	if err != nil || number == 0 {
		panic(fmt.Sprintf("%s is %q, which is not a positive number", variable, text))
	}
	return number
}

func TestHubConvergesAfterAFaultAtAnyRequest(t *testing.T) {
	t.Parallel()
	sweep(t, subject{name: "headroom_hub", created: oldHub, upgraded: newHub, everyPair: true}, 1)
}

func TestImportedHubConvergesAfterAFaultAtAnyRequest(t *testing.T) {
	t.Parallel()
	sweep(t, subject{name: "imported headroom_hub", created: importedHub + importBlock, upgraded: importedHub, imported: true}, 1)
}

func TestPoolConvergesAfterAFaultAtAnyRequest(t *testing.T) {
	if !sweepAll {
		t.Skip("the default sample covers these writes with the pool that has child objects; this test runs only with HEADROOM_CHAOS=all")
	}
	t.Parallel()
	sweep(t, subject{name: "headroom_pool", created: room(pool, "replicas = 1"), upgraded: room(pool, "replicas = 2")}, 1)
}

// The upgrade removes one zone, keeps one and adds one. It also changes the puller's images and the schedule.
func TestPoolWithChildObjectsConvergesAfterAFaultAtAnyRequest(t *testing.T) {
	t.Parallel()
	sweep(t, subject{
		name:     "headroom_pool with zones, puller and schedule",
		created:  room(pool, zonesAndPuller(`["a", "b"]`, `["one"]`)+allWeek("replicas = 3")),
		upgraded: room(pool, zonesAndPuller(`["b", "c"]`, `["one", "two"]`)+allWeek("replicas = 4")),
	}, 1)
}

func TestSchedulerConvergesAfterAFaultAtAnyRequest(t *testing.T) {
	t.Parallel()
	sweep(t, subject{name: "headroom_scheduler", created: scheduler("MostAllocated"), upgraded: scheduler("LeastAllocated")}, 1)
}

// The upgrade moves the scaler's permission to watch pods from a Role to its ClusterRole, and gives the pool zones.
func TestScalerAndItsPoolConvergeAfterAFaultAtAnyRequest(t *testing.T) {
	t.Parallel()
	skipIfShort(t)
	_, err := cluster.RunScalers(t.Context(), metav1.NamespaceAll)
	must(t, err)
	sweep(t, subject{
		name: "headroom_scaler and its pool", created: roomWithScaler(pool, `["NAME"]`, "null"), upgraded: roomWithScaler(pool, "null", `["a", "b"]`),
	}, 1)
}

func TestBufferConvergesAfterAFaultAtAnyRequest(t *testing.T) {
	sweep(t, subject{
		name: "headroom_buffer with zones and puller", cluster: underKarpenter(t),
		created: room(buffer, zonesAndPuller(`["a", "b"]`, `["one"]`)), upgraded: room(buffer, zonesAndPuller(`["b", "c"]`, `["one", "two"]`)),
	}, 1)
}

func TestScalerAndItsBufferConvergeAfterAFaultAtAnyRequest(t *testing.T) {
	cluster := underKarpenter(t)
	_, err := cluster.RunScalers(t.Context(), metav1.NamespaceAll)
	must(t, err)
	sweep(t, subject{
		name: "headroom_scaler and its buffer", cluster: cluster,
		created: roomWithScaler(buffer, `["NAME"]`, "null"), upgraded: roomWithScaler(buffer, `["NAME"]`, `["a", "b"]`),
	}, 1)
}

// underKarpenter runs the test in parallel, and returns a cluster that acts on buffers.
func underKarpenter(t *testing.T) *sandbox.Cluster {
	if !sweepAll {
		t.Skip("a buffer needs a second cluster, and is written by the same code as a pool; this test runs only with HEADROOM_CHAOS=all")
	}
	t.Parallel()
	cluster, err := bufferCluster()
	must(t, err)
	return cluster
}

func TestPriorityClassConvergesAfterAFaultAtAnyRequest(t *testing.T) {
	t.Parallel()
	sweep(t, subject{name: "headroom_priority_class", created: priorityClass(10), upgraded: priorityClass(20)}, 1)
}

func TestHelmReleaseIsCountedUnderTheSameFaults(t *testing.T) {
	if !sweepAll {
		t.Skip("the comparison runs only with HEADROOM_CHAOS=all")
	}
	t.Parallel()
	sweep(t, subject{name: "helm_release", created: helmRelease(oldChart, oldValues), upgraded: helmRelease(newChart, newValues), peer: true}, 0)
}

// sweep tries each fault at the chosen requests of each operation, and logs a table of the outcomes.
func sweep(t *testing.T, s subject, samples int) {
	baselines := map[operation]baseline{}
	baselineFixture := s.newFixture(t)
	for _, op := range operations {
		baselines[op] = s.recordBaseline(baselineFixture, op)
		if !s.peer && !baselines[op].keepsData {
			t.Errorf("%s changed a token or a volume with no fault", op)
		}
	}
	var counts summary
	var running sync.WaitGroup
	for _, sequence := range s.schedule(baselines, samples) {
		fixtureSlots <- struct{}{}
		running.Go(func() {
			defer func() { <-fixtureSlots }()
			t.Run(nameOf(sequence), func(t *testing.T) { runSequence(t, sequence, &counts) })
		})
	}
	running.Wait()
	t.Logf("%s, seed %d\n%s", s.name, seed, counts.table(baselines))
}

// schedule groups the trials into sequences. A sequence runs create, upgrade and destroy in order on one fixture, so that
// each trial is also the setup for the next.
func (s subject) schedule(baselines map[operation]baseline, samples int) (sequences [][]trial) {
	random := rand.New(rand.NewPCG(seed, uint64(crc32.ChecksumIEEE([]byte(s.name)))))
	if !sweepAll && !s.everyPair {
		return s.smallSample(baselines, random)
	}
	for _, fault := range faults {
		first := len(sequences)
		for _, op := range operations {
			if fault == kill && !sweepAll {
				first = len(sequences) // In a sample, each kill gets its own sequence, so that the waits for Leases overlap.
			}
			for i, k := range s.choose(baselines[op].requests, samples, random) {
				if first+i == len(sequences) {
					sequences = append(sequences, nil)
				}
				sequences[first+i] = append(sequences[first+i], trial{subject: s, op: op, baseline: baselines[op], fault: fault, k: k})
			}
		}
	}
	if sweepAll {
		// Shuffling lets some sequences use the CPU while others wait for a Lease.
		random.Shuffle(len(sequences), func(i, j int) { sequences[i], sequences[j] = sequences[j], sequences[i] })
	}
	return sequences
}

// smallSample tries each fault once, and each operation at least once. One sequence has three of the faults, and another the fourth.
func (s subject) smallSample(baselines map[operation]baseline, random *rand.Rand) (sequences [][]trial) {
	var trials []trial
	for i, index := range random.Perm(len(faults)) {
		op := operations[i%len(operations)]
		trials = append(trials, trial{subject: s, op: op, baseline: baselines[op], fault: faults[index], k: s.choose(baselines[op].requests, 1, random)[0]})
	}
	return slices.Collect(slices.Chunk(trials, len(operations)))
}

// choose returns the positions of the requests to break, counting from 1. A sample contains only writes, because more can
// go wrong there.
func (s subject) choose(requests []string, samples int, random *rand.Rand) (chosen []int) {
	for i, request := range requests {
		isWrite := !strings.HasPrefix(request, "GET ") && !strings.HasPrefix(request, "WATCH ")
		if sweepAll && (!s.peer || i%peerStride == 0) || !sweepAll && isWrite {
			chosen = append(chosen, i+1)
		}
	}
	if sweepAll {
		return chosen
	}
	random.Shuffle(len(chosen), func(i, j int) { chosen[i], chosen[j] = chosen[j], chosen[i] })
	return chosen[:min(samples, len(chosen))]
}

func nameOf(sequence []trial) string {
	var names []string
	for _, trial := range sequence {
		names = append(names, fmt.Sprintf("%s-%s%d", trial.fault, trial.op, trial.k))
	}
	return strings.Join(names, "_")
}

func runSequence(t *testing.T, sequence []trial, counts *summary) {
	var f *fixture
	var next operation
	for _, trial := range sequence {
		if f == nil {
			f, next = trial.newFixture(t), create
			defer f.deleteWorkloads()
		}
		for ; next < trial.op; next++ {
			_, err := f.Run(t.Context(), trial.prepare(f, next)...)
			must(t, err)
		}
		result := trial.run(f)
		counts.add(trial, result)
		report := t.Errorf
		if trial.peer {
			report = t.Logf
		}
		switch {
		case result.stuck != nil:
			report("%s: the next run failed too: %v", trial, result.stuck)
		case result.damage != nil:
			report("%s: %v", trial, result.damage)
		case result.firstRun != nil && (trial.fault == cut || trial.fault == drop || !result.reached):
			report("%s: the run failed: %v", trial, result.firstRun)
		}
		if next++; result.stuck != nil || result.damage != nil {
			f = nil
		}
	}
}
