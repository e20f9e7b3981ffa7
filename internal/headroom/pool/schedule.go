package pool

import (
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/timetable"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/problem"
)

const (
	// scheduleHorizon is how far ahead an apply compiles a schedule.
	scheduleHorizon = 400 * 24 * time.Hour
	// scheduleRenewal is how long before a schedule runs out a plan offers to extend it.
	scheduleRenewal = 30 * 24 * time.Hour
)

// A Schedule is a timetable, together with the image and the placement of the clock pod that follows it. A pool with a
// scaler has no clock.
type Schedule struct {
	timetable.Schedule
	// CalendarURL is a secret, so it is left out of the record and the digest. HasCalendarURL says whether there is one.
	CalendarURL    string              `json:"-"`
	HasCalendarURL bool                `json:"has_calendar_url,omitempty"`
	Image          string              `json:"image"`
	NodeSelector   map[string]string   `json:"node_selector,omitempty"`
	Tolerations    []corev1.Toleration `json:"tolerations,omitempty"`
}

// Expires reports whether the pool has a schedule that runs out. A scaler compiles windows and events itself, so with one
// only calendar_ics does.
func (f Features) Expires() bool {
	return f.Schedule != nil && (f.Scaling == nil || f.Schedule.CalendarICS != "")
}

// scheduleDrift reports a schedule that runs out soon.
func (d desiredState) scheduleDrift(now time.Time) []string {
	if d.Expires() && now.Add(scheduleRenewal).After(d.validUntil) {
		return []string{"the schedule expires on " + d.validUntil.UTC().Format(time.DateOnly)}
	}
	return nil
}

// Check returns the error that an apply at that time would get from the settings for the pool's size, if there is one.
func (s Spec) Check(now time.Time) error {
	if err := s.checkUserSelector(); err != nil {
		return err
	}
	desired := desiredState{Spec: s, validUntil: now.Add(scheduleHorizon)}
	return desired.compile()
}

// InvalidSchedule turns an error of package timetable into one about the schedule attribute.
func InvalidSchedule(cause error) error {
	return problem.New("Invalid schedule", "%w", cause).At("schedule")
}
