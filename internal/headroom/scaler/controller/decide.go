package controller

import (
	"context"
	"fmt"
	"time"

	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/scaler/contract"
	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/scaler/metrics"
	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/scaler/userpods"
	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/sizing"
)

// saveInterval is the least time between two saves of a pool's estimates.
const saveInterval = time.Minute

// A leaderState is what this pod has seen of a pool since it became the leader. It outlasts changes of the pool's settings.
type leaderState struct {
	leadership context.Context
	metrics    *metrics.Pool
	// placedInBuffer holds the autoscaler's latest answer for each CapacityBuffer.
	placedInBuffer map[string]int32

	// The engine has been told of the pods in users, as far as the cursors.
	engine                                       *sizing.Engine
	translator                                   *translator
	users                                        *userpods.Set
	userCursor, placeholderCursor, allPodsCursor userpods.Cursor
	decision                                     sizing.Decision
	arrangement                                  arrangement

	// occupiedAt is when the other pods on the pool's nodes were last added up.
	occupiedAt time.Time

	// hasDemand is true if the engine's latest configuration has demand.
	hasDemand bool
	// unsaved means that the engine has learned something since savedAt.
	unsaved bool
	savedAt time.Time
}

// decide tells the pool's engine what has happened since the last reconcile, and returns its decision.
func (r *reconciler) decide(ctx, leadership context.Context, p *pool, seen *observation, config sizing.Config) (sizing.Decision, error) {
	state := &p.state
	if state.leadership != leadership {
		*state = leaderState{leadership: leadership, metrics: r.metrics.Start(p.settings.Pool, p.buffers != nil), placedInBuffer: map[string]int32{}}
	}
	// Demand that has just been turned on needs a new engine too, to learn from the users who are already there.
	if state.users != p.users || config.Demand != nil && !state.hasDemand {
		r.startEngine(p, seen)
	}
	state.hasDemand = config.Demand != nil

	changes := userChanges{now: seen.now, isOtherNode: func(name string) bool { return r.isOtherNode(ctx, p, name) }}
	if p.nodesChanged.Swap(false) {
		nodes, err := r.readNodes(ctx, p.settings.Placement, config.UserRequests)
		if err != nil {
			p.nodesChanged.Store(true)
			return sizing.Decision{}, err
		}
		changes.joined = state.translator.setNodes(nodes, seen.now)
		// Other nodes can make any pod one of the pool's, so read all the pods again.
		state.userCursor, state.placeholderCursor, state.allPodsCursor = userpods.Cursor{}, userpods.Cursor{}, userpods.Cursor{}
	}
	// So can a change of another pool.
	isFirst := state.translator.own == nil
	if state.translator.setClaims(p.claim, r.rivalsOf(p)) {
		changes.claimsChanged = !isFirst
		state.userCursor, state.allPodsCursor = userpods.Cursor{}, userpods.Cursor{}
	}
	config.NodeSize = state.translator.nodeSize
	state.engine.Configure(config)
	// Like a survey, this visits every pod on the pool's nodes. A change that is skipped here wakes the pool again a moment later.
	isDue := state.allPodsCursor == userpods.Cursor{} || seen.now.Sub(state.occupiedAt).Abs() >= surveyInterval
	if isDue && p.allPods.Advance(&state.allPodsCursor) {
		state.occupiedAt = seen.now
		state.translator.measureOccupied(p.allPods, config)
	}
	state.translator.images.follow(p, state.translator.nodes)
	state.translator.judgeWarmth(p.settings, seen.now)
	if p.placeholders != nil {
		pods, _ := p.placeholders.Changes(&state.placeholderCursor)
		state.translator.placeholdersChanged(pods)
	}
	changes.pods, changes.all = p.users.Changes(&state.userCursor)
	state.translator.usersChanged(changes)

	state.decision = state.engine.Step(seen.now, state.translator.takeEvents())
	state.unsaved = state.hasDemand && (state.unsaved || state.decision.Learned)
	return state.decision, nil
}

// startEngine gives the pool an engine that knows no users or nodes yet. It continues with the estimates of the previous
// engine if that had demand, or else with the saved ones.
func (r *reconciler) startEngine(p *pool, seen *observation) {
	state := &p.state
	var estimates sizing.Estimator
	if state.hasDemand {
		estimates = state.engine.Estimates()
	} else {
		estimates = contract.ReadEstimates(&seen.statusObject, seen.now)
		state.savedAt = estimates.At
	}
	classes, waits := seen.status.Classes, seen.status.Waits
	if state.engine != nil {
		classes, waits = state.engine.BookingCounts(), state.translator.recorder.waits
	}
	state.engine, state.users = sizing.NewEngine(estimates, seen.now), p.users
	state.engine.Resume(classes)
	state.translator = &translator{
		users: map[uint64]*trackedUser{}, images: newImageIndex(r.listedImages),
		recorder: &recorder{pool: p.settings.Pool, metrics: state.metrics, log: r.options.StayLog, since: seen.now.Truncate(time.Second), waits: waits},
	}
	p.nodesChanged.Store(true)
}

// saveEstimates saves what the pool's engine has learned, if that is due. It returns the longest time after which it must
// be called again.
func (r *reconciler) saveEstimates(ctx context.Context, p *pool, seen *observation) (time.Duration, error) {
	state := &p.state
	if !state.unsaved || seen.statusObject.Name == "" {
		return longestSleep, nil
	}
	if wait := state.savedAt.Add(saveInterval).Sub(seen.now); wait > 0 {
		return wait, nil
	}
	text, err := contract.EncodeEstimates(state.engine.Estimates())
	if err == nil {
		err = r.patchStatus(ctx, seen, statusChanges{Data: map[string]string{contract.EstimatesKey: text}})
	}
	if err != nil {
		return 0, fmt.Errorf("saving the estimates for demand: %w", err)
	}
	state.unsaved, state.savedAt = false, seen.now
	return longestSleep, nil
}
