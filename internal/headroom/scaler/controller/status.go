package controller

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	eventsv1 "k8s.io/api/events/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/scaler/contract"
)

const (
	// statusInterval is the least time between two writes of a status in which only the size differs. While a class
	// arrives, such writes would otherwise hold up the next change of the count.
	statusInterval = time.Second
	// waitsInterval is the same for a status in which only the users' waits differ, so that those cost no write for each user.
	waitsInterval = time.Minute
	// maxNoteBytes is the API server's limit for an Event's message.
	maxNoteBytes = 1024
)

// reporting is what has been reported about a pool. The cache shows a write only some time later.
type reporting struct {
	writtenAt time.Time
	// written is the last status that was written, and announced are its problems that have had their Event.
	written   contract.Status
	announced []contract.Problem
}

// report records new problems and notices as Events, and stores the status and the calendar if they have changed. It
// returns the longest time after which it must be called again, or zero with an error.
func (r *reconciler) report(ctx context.Context, p *pool, seen *observation, status contract.Status, calendar []byte, notices ...contract.Problem) (time.Duration, error) {
	p.state.metrics.ReportProblems(status.Problems)
	announceErr := r.announce(ctx, p, seen, slices.Concat(status.Problems, notices))
	sleep, storeErr := r.storeStatus(ctx, p, seen, status, calendar)
	if err := errors.Join(announceErr, storeErr); err != nil {
		return 0, err
	}
	return sleep, nil
}

func (r *reconciler) storeStatus(ctx context.Context, p *pool, seen *observation, status contract.Status, calendar []byte) (time.Duration, error) {
	text, sameCalendar := status.Encode(), bytes.Equal(calendar, seen.calendar())
	if seen.statusObject.Name == "" || sameCalendar && text == seen.statusObject.Data[contract.StatusKey] {
		return longestSleep, nil
	}
	last, interval, rest := p.reporting.written, statusInterval, status
	rest.Waits = seen.status.Waits
	if sameCalendar && rest.Encode() == seen.statusObject.Data[contract.StatusKey] {
		interval = waitsInterval
	}
	wait := p.reporting.writtenAt.Add(interval).Sub(seen.now)
	if wait > 0 && status.Settings == last.Settings && slices.Equal(status.Problems, last.Problems) {
		return wait, nil
	}
	changes := statusChanges{Data: map[string]string{contract.StatusKey: text}}
	if !sameCalendar {
		// A nil calendar becomes null, which removes the entry.
		changes.BinaryData = map[string][]byte{contract.CalendarKey: calendar}
	}
	if err := r.patchStatus(ctx, seen, changes); err != nil {
		return 0, fmt.Errorf("writing the status: %w", err)
	}
	p.reporting.written, p.reporting.writtenAt = status, seen.now
	return longestSleep, nil
}

// statusChanges is a merge patch for a pool's status ConfigMap.
type statusChanges struct {
	Data       map[string]string `json:"data"`
	BinaryData map[string][]byte `json:"binaryData,omitempty"`
}

func (r *reconciler) patchStatus(ctx context.Context, seen *observation, changes statusChanges) error {
	patch, err := json.Marshal(changes)
	if err != nil {
		return err
	}
	object := &corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Namespace: r.options.Namespace, Name: seen.statusObject.Name}}
	return client.IgnoreNotFound(r.client.Patch(ctx, object, client.RawPatch(types.MergePatchType, patch)))
}

// announce records an Event for each problem that has just begun. It does not use an event recorder, which would fold a
// new message into an earlier Event that has the same reason.
func (r *reconciler) announce(ctx context.Context, p *pool, seen *observation, problems []contract.Problem) (failures error) {
	var announced []contract.Problem
	for _, problem := range problems {
		if !slices.Contains(p.reporting.announced, problem) && !slices.Contains(seen.status.Problems, problem) {
			log.FromContext(ctx).Info("The pool has a problem", "reason", problem.Reason, "message", problem.Message)
			if err := r.client.Create(ctx, r.eventFor(p, seen, problem)); err != nil {
				failures = errors.Join(failures, fmt.Errorf("recording an Event: %w", err))
				continue
			}
		}
		announced = append(announced, problem)
	}
	p.reporting.announced = announced
	return failures
}

// eventFor returns an Event about the pool's main Deployment, or about its settings if they are too damaged to name it.
func (r *reconciler) eventFor(p *pool, seen *observation, problem contract.Problem) *eventsv1.Event {
	about := corev1.ObjectReference{APIVersion: "apps/v1", Kind: "Deployment", Namespace: r.options.Namespace, Name: seen.main.Name, UID: seen.main.UID}
	if p.buffers != nil {
		about.APIVersion, about.Kind = seen.main.APIVersion, seen.main.Kind
	}
	if about.Name == "" {
		about = p.source
	}
	return &eventsv1.Event{
		ObjectMeta: metav1.ObjectMeta{Namespace: r.options.Namespace, GenerateName: about.Name + "-"},
		EventTime:  metav1.NewMicroTime(seen.now), ReportingController: "headroom.tf/scaler", ReportingInstance: r.options.Name,
		Type: corev1.EventTypeWarning, Action: "Scale", Reason: string(problem.Reason), Regarding: about,
		Note: strings.ToValidUTF8(problem.Message[:min(len(problem.Message), maxNoteBytes)], ""),
	}
}
