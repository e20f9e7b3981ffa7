package pool

import (
	"testing"
	"time"

	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/scaler/contract"
	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/sizing"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube/workloads"
)

const boostPatience = 10 * time.Second

var tenSeats = contract.Boost{Replicas: 10, Until: eventEnds}

// boost lets the scaler give the answer a second after the boost is written, unless the answer is nil.
func (c *onCall) boost(boost contract.Boost, answer *contract.Status) (result BoostResult, waited time.Duration) {
	c.t.Helper()
	if answer != nil {
		time.AfterFunc(time.Second-time.Millisecond, func() { c.reportOn(c.spec, *answer) })
	}
	start := time.Now()
	result, err := c.Boost(c.t.Context(), c.found(), boost, boostPatience)
	must(c.t, err)
	return result, time.Since(start)
}

func (c *onCall) boostAnnotation() string {
	live, err := workloads.GetObject(c.t.Context(), c.server.Client, c.spec.Workload())
	must(c.t, err)
	return live.GetAnnotations()[contract.BoostAnnotation]
}

func TestBoostWaitsForTheScalerAndIsNoDrift(t *testing.T) {
	for _, spec := range []Spec{specWith(withScaler), specWith(withScaler).AsBuffer()} {
		withApplied(t, spec, nil, func(c *onCall) {
			identity, nodes := c.found().Identity, &contract.Nodes{}
			c.reportOn(spec, contract.Status{Nodes: nodes, Size: 2})
			result, waited := c.boost(contract.Boost{Replicas: 10, Until: eventEnds.Add(time.Millisecond)}, &contract.Status{Nodes: nodes, Size: 12, Boost: tenSeats})
			equal(c.t, "the result", result, BoostResult{Identity: identity, Boost: tenSeats, Confirmed: true, Wanted: new(int32(12))})
			equal(c.t, "the wait", waited, time.Second)
			live, err := c.Read(c.t.Context(), spec.Workload(), &spec)
			must(c.t, err)
			equal(c.t, "drift", live.Drift, nil)
			equal(c.t, "the annotation", c.boostAnnotation(), "10 until 2027-01-18T10:00:00Z")

			longer := contract.Boost{Replicas: 10, Until: afterEvent}
			capped := contract.Status{Nodes: nodes, Size: 8, Term: sizing.TermMaxReplicas, Boost: longer}
			result, _ = c.boost(longer, &capped)
			equal(c.t, "a capped result", result, BoostResult{Identity: identity, Boost: longer, Replaced: tenSeats, Confirmed: true, Wanted: new(int32(8)), Capped: true})

			result, _ = c.boost(contract.Boost{}, &contract.Status{Nodes: nodes, Size: 7, Term: sizing.TermMaxReplicas})
			equal(c.t, "the end", result, BoostResult{Identity: identity, Replaced: longer, Confirmed: true, Wanted: new(int32(7))})
			equal(c.t, "the annotation after the end", c.boostAnnotation(), "")
		})
	}
}

func TestBoostSaysWhyTheScalerHasNotConfirmed(t *testing.T) {
	invalid := contract.Status{Problems: []contract.Problem{{Reason: contract.InvalidSettings, Message: "they are too new"}}}
	for name, test := range map[string]struct {
		prepare func(*onCall)
		boost   contract.Boost
		cause   string
		waits   time.Duration
	}{
		"silent":           {func(c *onCall) { c.report(contract.Status{Nodes: &contract.Nodes{}}) }, tenSeats, "has not answered in 10s", boostPatience},
		"an older release": {func(c *onCall) { c.report(contract.Status{Size: 12}) }, contract.Boost{}, "older than 0.3.0", boostPatience},
		"down":             {func(c *onCall) { c.scaleScaler(0) }, tenSeats, "has no pod that is ready", 0},
		"invalid settings": {func(c *onCall) { c.report(invalid) }, tenSeats, "they are too new", 0},
		"unreadable":       {func(c *onCall) { c.denied = []string{"configmaps"} }, tenSeats, "configmaps is forbidden", 0},
	} {
		t.Run(name, func(t *testing.T) {
			withApplied(t, specWith(withScaler), nil, func(c *onCall) {
				test.prepare(c)
				result, waited := c.boost(test.boost, nil)
				equal(c.t, "confirmed", result.Confirmed, false)
				equal(c.t, "stored", c.boostAnnotation() != "", test.boost.Replicas > 0)
				equal(c.t, "the wait", waited, test.waits)
				contains(c.t, result.Cause, test.cause)
			})
		})
	}
}
