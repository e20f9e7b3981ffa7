package controller

import (
	"io"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/scaler/contract"
	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/scaler/metrics"
	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/sizing"
	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/stay"
)

// A recorder puts what happens to a pool's users into its metrics, its status and the scaler's log.
type recorder struct {
	pool    string
	metrics *metrics.Pool
	log     io.Writer
	// since is when the recorder began. What happened earlier has been recorded by the previous leader, or by nobody.
	since time.Time
	waits []contract.Waits
}

func (r *recorder) isNews(user *trackedUser, at time.Time) bool {
	return !user.adopted && !at.Before(r.since)
}

// write ignores errors, because a log that fails must not stop the scaling.
func (r *recorder) write(line []byte) { _, _ = r.log.Write(line) }

func (r *recorder) arrived(user *trackedUser) {
	if r.isNews(user, time.Unix(user.stay.Start, 0)) {
		r.metrics.Arrived()
		r.write(user.stay.ArrivalLine(r.pool))
	}
}

// placed reports whether the user waited for the node.
func (r *recorder) placed(user *trackedUser, node sizing.Node) bool {
	wait := node.WaitOf(user.pod.Created, user.pod.Scheduled)
	if r.isNews(user, user.pod.Scheduled) {
		r.metrics.Placed(wait)
	}
	return wait.ForNode
}

// quickStart is the longest start that shows that a node had the image after all. A node's list of images is late and short.
const quickStart = 3 * time.Second

// waitedForImage takes the time at which the user started, or gave up.
func (u *trackedUser) waitedForImage(until time.Time) bool {
	return u.lacksImage && until.Sub(u.pod.Scheduled) > quickStart
}

func (r *recorder) countImageWait(user *trackedUser, until time.Time) {
	if user.waitedForImage(until) && r.isNews(user, user.pod.Scheduled) {
		r.metrics.WaitedForImage()
	}
}

// countWait adds the outcome of a wait that ended at that time.
func (r *recorder) countWait(user *trackedUser, ended time.Time, outcome contract.Waits) {
	outcome.Hour, outcome.LongestSeconds = ended.UTC().Truncate(time.Hour), max(0, ended.Unix()-user.stay.Start)
	r.waits = contract.AddWaits(r.waits, outcome)
}

func (r *recorder) ready(user *trackedUser) {
	r.countImageWait(user, user.pod.Ready)
	if !r.isNews(user, user.pod.Ready) {
		return
	}
	r.metrics.Ready(user.pod.Ready.Sub(user.pod.Created))
	outcome := contract.Waits{AtOnce: 1}
	if user.waitedForNode {
		outcome = contract.Waits{ForNode: 1}
	} else if user.waitedForImage(user.pod.Ready) {
		outcome = contract.Waits{ForImage: 1}
	}
	r.countWait(user, user.pod.Ready, outcome)
}

func (r *recorder) left(user *trackedUser, abandoned bool, now time.Time) {
	r.countImageWait(user, now)
	if abandoned {
		r.metrics.Abandoned()
	}
	if abandoned || user.placed && !user.ready && !user.pod.Running {
		r.countWait(user, now, contract.Waits{GaveUp: 1})
	}
	if !user.adopted {
		// The API server's clock, which gave the start, may be ahead of ours.
		user.stay.End = max(user.stay.Start, now.Unix())
		r.write(user.stay.DepartureLine(r.pool))
	}
}

func (r *recorder) nodeReady(node sizing.Node, allocatable corev1.ResourceList) {
	if len(allocatable) > 0 {
		r.write(stay.NodeLine(r.pool, node.ReadyChanged, allocatable))
	}
}
