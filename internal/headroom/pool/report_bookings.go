package pool

import (
	"context"
	"fmt"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/scaler/contract"
	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/sizing"
	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/timetable"
)

// bookingHorizon is how far ahead a report lists bookings.
const bookingHorizon = 7 * 24 * time.Hour

// The source of a booking is the argument from which it comes. A clock's table does not tell a calendar from the rest of the schedule.
const (
	sourceSchedule    = "schedule"
	sourceCalendarICS = "calendar_ics"
	sourceCalendarURL = "calendar_url"
	sourceDemand      = "demand"
)

// A Booking is room that a pool is to hold from Opens until End. It has one of Users, Seats and Replicas.
type Booking struct {
	Source string    `json:"source"`
	Opens  time.Time `json:"opens"`
	// Start is when its users are expected. It is zero with Replicas.
	Start time.Time `json:"start,omitzero"`
	End   time.Time `json:"end"`
	// Users is a class of the schedule, and Seats is one that demand has learned. Replicas stay spare however many users come.
	Users      int32    `json:"users,omitempty"`
	Seats      int32    `json:"seats,omitempty"`
	Replicas   int32    `json:"replicas,omitempty"`
	Namespaces []string `json:"namespaces,omitempty"`
}

func (r *reporter) addBooking(booking Booking) {
	if booking.End.After(r.now) && booking.Opens.Before(r.now.Add(bookingHorizon)) {
		r.Bookings = append(r.Bookings, booking)
	}
}

func (r *reporter) addBookings(source string, agenda sizing.Agenda) {
	for i := 1; i < len(agenda.Steps); i++ {
		if step := agenda.Steps[i-1]; step.Replicas > r.spec.Replicas {
			r.addBooking(Booking{Source: source, Opens: step.At, End: agenda.Steps[i].At, Replicas: step.Replicas})
		}
	}
	for _, class := range agenda.Bookings {
		booking := Booking{Source: source, Opens: class.Opens, Start: class.Start, End: class.End, Users: class.Users}
		// A calendar's editor may have typed a user's name as a namespace.
		if source == sourceSchedule {
			booking.Namespaces = class.Namespaces
		}
		r.addBooking(booking)
	}
}

// addScalerBookings takes the pool's two ConfigMaps, and the classes that its scaler has learned.
func (r *reporter) addScalerBookings(storedSettings, storedStatus *corev1.ConfigMap, learned []sizing.Burst) error {
	for _, burst := range learned {
		r.addBooking(Booking{Source: sourceDemand, Opens: burst.Opens, Start: burst.Start, End: burst.End, Seats: burst.Seats})
	}
	settings, err := contract.ReadSettings(storedSettings)
	if err != nil || settings.Schedule == nil {
		return err
	}
	// The range is wider than the week, so that no window is cut short.
	agenda, err := sizing.Compile(*settings.Schedule, r.now.Add(-bookingHorizon), r.now.Add(2*bookingHorizon))
	if err != nil {
		return err
	}
	r.addBookings(sourceSchedule, agenda)
	if settings.Calendar != nil {
		r.expires = true
		r.addBookings(sourceCalendarICS, *settings.Calendar)
	}
	if packed, fetched := storedStatus.BinaryData[contract.CalendarKey]; fetched && settings.CalendarURL != nil {
		agenda, err = contract.DecodeCalendar(packed)
		r.addBookings(sourceCalendarURL, agenda)
	}
	return err
}

// readClockTable is the reverse of sizeTable.text.
func (p Pools) readClockTable(ctx context.Context, spec Spec) (sizeTable, error) {
	table, name := sizeTable{settings: spec.Sizing()}, spec.clockWorkload().Name
	files, err := p.readConfigMap(ctx, spec, name)
	if err != nil {
		return table, err
	}
	for line := range strings.SplitSeq(strings.TrimSpace(files.Data[tableFile]), "\n") {
		var seconds int64
		var replicas int32
		if _, err := fmt.Sscan(line, &seconds, &replicas); err != nil {
			return table, fmt.Errorf("the table in ConfigMap %s/%s is missing or damaged; apply the pool again", spec.Namespace, name)
		}
		table.steps = append(table.steps, timetable.Step{At: time.Unix(seconds, 0).UTC(), Replicas: replicas})
	}
	return table, nil
}
