package pool

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/scaler/contract"
	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/sizing"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/buffer"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/diagnose"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube/workloads"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/problem"
)

// A Report describes a pool or a buffer from what is in the cluster, with no Terraform state. Users' scripts read its JSON,
// so those names never change.
type Report struct {
	Identity
	Room Room `json:"room"`
	// Nodes is nil if they could not be counted.
	Nodes *contract.Nodes `json:"nodes"`
	// Term is what set the size. It is empty while a scaler is not sizing the pool.
	Term        sizing.Term    `json:"term"`
	Replicas    int32          `json:"replicas"`
	MaxReplicas *int32         `json:"max_replicas,omitempty"`
	Boost       contract.Boost `json:"boost,omitzero"`
	Classes     []OpenClass    `json:"classes"`
	// Bookings are those of the coming week, in the order in which their room is asked for.
	Bookings []Booking `json:"bookings"`
	// Waiting is nil unless a scaler is counting the users. Waits has the last day's hours that had users.
	Waiting  *int32             `json:"waiting"`
	Waits    []contract.Waits   `json:"waits"`
	Problems []contract.Problem `json:"problems"`
	// Unread says what could not be read, and why.
	Unread []string `json:"unread"`
}

// Room is counted in the pool's Unit.
type Room struct {
	// Requested is less than Wanted while max_pending limits the growth.
	Wanted    int32 `json:"wanted"`
	Requested int32 `json:"requested"`
	// Running counts the placeholders that run, or a buffer's pods for which the autoscaler reports a place.
	Running int32 `json:"running"`
	// Warm is the room on usable nodes that have the users' image. It is nil if that could not be found out.
	Warm *int32 `json:"warm"`
	// OnItsWay is the requested room that is not warm or, if that is not known, not running.
	OnItsWay int32 `json:"on_its_way"`
}

// An OpenClass is a booking that holds room for its users now.
type OpenClass struct {
	Start time.Time `json:"start"`
	End   time.Time `json:"end"`
	Users int32     `json:"users"`
	// Arrived is the room that has been taken, in users of the size that was booked.
	Arrived int32 `json:"arrived"`
}

// These are the reasons of the problems that a report adds to the scaler's own.
const (
	reasonScalerDown      contract.Reason = "ScalerDown"
	reasonStatusOutdated  contract.Reason = "StatusOutdated"
	reasonRoomRefused     contract.Reason = "RoomRefused"
	reasonRoomStuck       contract.Reason = "RoomStuck"
	reasonRoomUnusable    contract.Reason = "RoomUnusable"
	reasonDrift           contract.Reason = "Drift"
	reasonScheduleExpires contract.Reason = "ScheduleExpires"
)

// A reporter fills in a Report.
type reporter struct {
	Report
	pools Pools
	spec  Spec
	main  *liveShard
	now   time.Time
	// expires is Features.Expires. The record lacks the text of a calendar, so with a scaler only the settings show it.
	expires bool
}

// Report only reads. It goes on without whatever it cannot read, and says so in the result.
func (p Pools) Report(ctx context.Context, found Found, now time.Time) Report {
	r := &reporter{pools: p, spec: found.spec, main: found.main, now: now, expires: found.spec.Expires(), Report: Report{
		Identity: found.Identity, Replicas: found.spec.Replicas,
		// In JSON, a list with no items is then not null.
		Classes: []OpenClass{}, Bookings: []Booking{}, Waits: []contract.Waits{}, Problems: []contract.Problem{}, Unread: []string{},
	}}
	live, err := p.readZones(ctx, r.spec, r.main)
	r.couldRead("the zones' room", err)
	r.countRoom(live)
	if !r.spec.Buffer {
		r.couldRead("the pending placeholders", r.addStuckRoom(ctx))
	}
	switch {
	case r.spec.Scaling != nil:
		r.addScalerStatus(ctx)
	case r.spec.Schedule != nil:
		r.addClock(ctx)
	default:
		r.Replicas, r.Term = r.Room.Requested, sizing.TermReplicas
	}
	if validUntil := p.lastApplied(r.spec, r.main).validUntil; r.expires && now.Add(scheduleRenewal).After(validUntil) {
		r.addProblem(reasonScheduleExpires, "The schedule is stored only until %s. Apply the %s again to extend it.", validUntil.UTC().Format(time.DateOnly), r.Kind)
	}
	if r.Room.Warm == nil {
		r.couldRead("which room is warm", r.addSurvey(ctx, live))
	}
	r.Room.OnItsWay = max(0, r.Room.Requested-*cmp.Or(r.Room.Warm, &r.Room.Running))
	slices.SortStableFunc(r.Bookings, func(a, b Booking) int { return a.Opens.Compare(b.Opens) })
	return r.Report
}

func (r *reporter) couldRead(what string, err error) bool {
	if err != nil {
		r.Unread = append(r.Unread, what+": "+err.Error())
	}
	return err == nil
}

func (r *reporter) addProblem(reason contract.Reason, format string, args ...any) {
	r.Problems = append(r.Problems, contract.Problem{Reason: reason, Message: fmt.Sprintf(format, args...)})
}

// countRoom takes the requested room as wanted, which it is unless a clock or a scaler says otherwise.
func (r *reporter) countRoom(live livePool) {
	r.Room.Wanted, r.Room.Requested = live.requested(), live.requested()
	for _, refusal := range live.refusals() {
		r.addProblem(reasonRoomRefused, "%s. A diagnosis gives the reason.", refusal)
	}
	for _, one := range append([]*liveShard{live.main}, live.zones...) {
		r.Room.Running += countsOf(one).running
		if one == nil || !r.spec.Buffer {
			continue
		}
		if object, err := kube.As[buffer.CapacityBuffer](one.object); r.couldRead("the autoscaler's answer", err) {
			placed, _ := object.Placed()
			r.Room.Running += placed
			if answer, text := object.Answer(nil); answer == buffer.Refused {
				r.addProblem(reasonRoomRefused, "The autoscaler refuses room for %s: %s", kube.RefOf(one.object), text)
			}
		}
	}
}

func (r *reporter) addScalerStatus(ctx context.Context) {
	r.MaxReplicas = r.spec.Scaling.MaxReplicas
	outage, err := r.pools.scalerOutage(ctx, r.spec, r.now)
	r.couldRead("whether the scaler is running", err)
	if outage != nil {
		r.addProblem(reasonScalerDown, "%v", outage)
	}
	stored, err := r.pools.readConfigMap(ctx, r.spec, r.spec.statusName())
	if !r.couldRead("the scaler's status", err) {
		return
	}
	status, err := contract.ReadStatus(stored)
	isCurrent := r.couldRead("the scaler's status", err)
	if settings, err := r.pools.readConfigMap(ctx, r.spec, r.spec.settingsName()); r.couldRead("the bookings", err) {
		r.couldRead("the bookings", r.addScalerBookings(settings, stored, status.Expected))
		if isCurrent && status.Settings != contract.Digest(settings) {
			isCurrent = false
			r.addProblem(reasonStatusOutdated, "The scaler has not confirmed the %s's latest settings. If that lasts for over a minute, read its log: %s", r.Kind, r.spec.scalerLogCommand())
		}
	}
	r.Problems = append(r.Problems, status.Problems...)
	r.addUsers(status)
	// The figures of a scaler that is not at work would be those of the past.
	if !isCurrent || outage != nil || status.Has(contract.InvalidSettings) {
		return
	}
	r.Room.Wanted, r.Term, r.Boost, r.Nodes = status.Size, status.Term, status.Boost, status.Nodes
	// A scaler before 0.3.0 counts neither the nodes nor the waits.
	if status.Nodes == nil {
		return
	}
	r.Waiting = &status.Waiting
	if !r.spec.Buffer {
		r.Room.Warm = &status.Warm
	}
}

// scalerOutage returns why the pool's scaler is not at work, or nil. It can return both that and an error.
func (p Pools) scalerOutage(ctx context.Context, spec Spec, now time.Time) (*problem.Problem, error) {
	client := p.Scope.Client
	scaler, err := workloads.Get(ctx, client, spec.scalerWorkload())
	if err != nil {
		return nil, err
	}
	outage, err := diagnose.ScalerOutage(ctx, client, spec.scalerWorkload(), scaler, now)
	if outage == nil && err == nil {
		// ScalerOutage does not say whether it could read the Lease, without which a scaler that hangs looks well.
		_, err = kube.NilIfNotFound(client.CoordinationV1().Leases(spec.Namespace).Get(ctx, contract.LeaseName(scaler.Name), metav1.GetOptions{}))
	}
	return outage, err
}

func (s Spec) scalerLogCommand() string {
	return fmt.Sprintf("kubectl logs --namespace %s deployment/%s", s.Namespace, s.Scaling.Scaler)
}

// addUsers takes from a status the classes and the waits that are not over.
func (r *reporter) addUsers(status contract.Status) {
	for _, class := range status.Classes {
		var seats float64
		for _, inZone := range class.Arrived {
			seats += inZone
		}
		if class.End.After(r.now) && class.Seats > 0 {
			r.Classes = append(r.Classes, OpenClass{class.Start, class.End, class.Users, int32(math.Round(float64(class.Users) * seats / class.Seats))})
		}
	}
	for _, waits := range status.Waits {
		if r.now.Sub(waits.Hour) < contract.WaitHours*time.Hour {
			r.Waits = append(r.Waits, waits)
		}
	}
}

func (r *reporter) addClock(ctx context.Context) {
	var inspected Live
	// The shards' refusals are left out, because countRoom has them.
	r.couldRead("whether the clock is running", clockDriver{}.inspect(ctx, r.pools, desiredState{Spec: r.spec}, livePool{}, &inspected))
	for _, drift := range inspected.Drift {
		r.addProblem(reasonDrift, "%s keeps its size, because %s. Apply it again.", r.spec.title(), drift)
	}
	table, err := r.pools.readClockTable(ctx, r.spec)
	if r.couldRead("the schedule", err) {
		size := table.settings.Size(sizing.Situation{Now: r.now, Agendas: []sizing.Agenda{{Steps: table.steps}}})
		r.Room.Wanted, r.Term = size.Total, size.Term
		r.addBookings(sourceSchedule, sizing.Agenda{Steps: table.steps})
	}
}
