package chaos

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"testing"
	"time"

	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/sandbox"
	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/sandbox/faultproxy"
	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/sandbox/workspace"
)

type operation int

const (
	create operation = iota
	upgrade
	destroy
)

var operations = []operation{create, upgrade, destroy}

func (o operation) String() string { return [...]string{"create", "upgrade", "destroy"}[o] }

type fault string

const (
	cut       fault = "cut"
	drop      fault = "drop"
	kill      fault = "kill"
	interrupt fault = "Ctrl-C"
)

var faults = []fault{kill, interrupt, drop, cut} // The slowest come first.

// A subject is a resource to create, upgrade and destroy.
type subject struct {
	name              string
	created, upgraded string // the configurations before and after the upgrade
	// peer marks another provider's resource, which is run for comparison. Its failures are counted but do not fail the test.
	peer bool
	// imported marks a hub that Helm installs first. Its create is an import with an upgrade, and its upgrade is a replacement.
	imported bool
	// everyPair makes the default sample try each fault in each operation.
	everyPair bool
	// cluster is where the subject runs, if not in the common one.
	cluster *sandbox.Cluster
}

func (s subject) newFixture(t *testing.T) *fixture {
	t.Helper()
	f := newFixtureIn(t, cmp.Or(s.cluster, cluster), workspace.Options{Peers: s.peer})
	if s.imported {
		f.installWithHelm(smallValues + importedValues)
	}
	return f
}

// prepare configures the fixture for the operation, and returns the arguments for Terraform.
func (s subject) prepare(f *fixture, op operation) []string {
	f.proxy.Reset()
	if op == create {
		f.configure(s.created)
	} else {
		f.configure(s.upgraded)
	}
	switch {
	case op == destroy:
		return []string{"destroy", "-auto-approve"}
	case op == upgrade && s.imported:
		return []string{"apply", "-auto-approve", "-replace=headroom_hub.test"}
	}
	return applyArgs
}

// A baseline records what one operation does when no fault is injected.
type baseline struct {
	requests  []string
	inventory []string
	keepsData bool
}

func (s subject) recordBaseline(f *fixture, op operation) baseline {
	f.t.Helper()
	before := f.persistentData()
	_, err := f.Run(f.t.Context(), s.prepare(f, op)...)
	must(f.t, err)
	result := baseline{inventory: f.inventory(), keepsData: checkDataKept(before, f.persistentData()) == nil}
	for _, request := range f.proxy.Requests() {
		result.requests = append(result.requests, f.normalize(request.String()))
	}
	return result
}

// inject applies the fault to the baseline's k-th request. It matches by verb and path instead of by position, so that it
// hits the same step even when a Lease renewal or a longer wait has added requests before it.
func (r baseline) inject(f *fixture, k int, fault faultproxy.Fault) *faultproxy.Rule {
	target, occurrence := r.requests[k-1], 0
	for _, request := range r.requests[:k] {
		if request == target {
			occurrence++
		}
	}
	return f.proxy.At(occurrence, func(request faultproxy.Request) bool { return f.normalize(request.String()) == target }, fault)
}

// A trial is one operation with one fault at its k-th request.
type trial struct {
	subject
	op       operation
	baseline baseline
	fault    fault
	k        int
}

type outcome struct {
	// reached is false if this run never sent the request, such as a watch of an object that was already ready.
	reached bool
	// firstRun is the error of the run in which the fault was injected.
	firstRun error
	// stuck is the error of the next run. damage describes what is wrong even though a run succeeded.
	stuck, damage error
}

func (t trial) String() string {
	return fmt.Sprintf("%s, %s at request %d (%s)", t.op, t.fault, t.k, t.baseline.requests[t.k-1])
}

func (t trial) run(f *fixture) (result outcome) {
	f.t.Helper()
	data := f.persistentData()
	args := t.prepare(f, t.op)
	started := make(chan *workspace.Run, 1)
	rule := t.baseline.inject(f, t.k, t.proxyFault(f, started))
	run := f.start(args...)
	started <- run
	_, result.firstRun = run.Wait()
	result.reached = rule.Hits() > 0
	f.proxy.Reset()
	if result.firstRun != nil {
		// Data that the failed run had already created must be preserved too.
		made := f.persistentData()
		maps.Copy(made, data)
		data = made
		if _, result.stuck = f.Run(f.t.Context(), args...); result.stuck != nil {
			return result
		}
	}
	result.damage = checkInventory(f.inventory(), t.baseline.inventory)
	if t.baseline.keepsData {
		result.damage = errors.Join(result.damage, checkDataKept(data, f.persistentData()))
	}
	if t.op == destroy {
		result.damage = errors.Join(result.damage, f.checkStateIsEmpty())
	} else {
		result.damage = errors.Join(result.damage, f.checkPlanIsEmpty())
	}
	return result
}

func (t trial) proxyFault(f *fixture, started <-chan *workspace.Run) faultproxy.Fault {
	switch t.fault {
	case cut:
		return faultproxy.Cut()
	case drop:
		return faultproxy.Drop()
	case interrupt:
		return faultproxy.After(func() {
			if err := (<-started).Interrupt(); err != nil {
				f.t.Errorf("%s: %v", t, err)
			}
			// Hold the response while Terraform forwards the interrupt, so that it reaches the provider during this request.
			time.Sleep(100 * time.Millisecond)
		})
	case kill:
	}
	return faultproxy.DropAfter(func() {
		run := <-started
		// In half of the trials Terraform is killed too, so it writes no state.
		stop := run.KillProviders
		if (uint64(t.k)+seed)%2 == 0 {
			stop = run.Kill
		}
		if err := stop(); err != nil {
			f.t.Errorf("%s: %v", t, err)
		}
	})
}
