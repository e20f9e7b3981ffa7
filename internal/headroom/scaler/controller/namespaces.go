package controller

import (
	"fmt"
	"maps"
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/scaler/contract"
	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/sizing"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/problem"
)

// namespaceProblems reports the namespaces whose users the scaler cannot see: those that the schedule names but the
// scaler does not watch, and those in which it is denied.
func (r *reconciler) namespaceProblems(p *pool, agendas []sizing.Agenda, now time.Time, denied []string) (problems []contract.Problem) {
	add := func(format string, args ...any) {
		problems = append(problems, contract.Problem{Reason: contract.NamespaceNotWatched, Message: fmt.Sprintf(format, args...)})
	}
	if len(r.options.Namespaces) > 0 {
		unwatched := slices.DeleteFunc(namedNamespaces(p.settings, agendas, now), func(name string) bool { return slices.Contains(r.options.Namespaces, name) })
		if len(unwatched) > 0 {
			add("The schedule expects users in namespaces that scaler %s does not watch: %s. Their arrival does not lower the pool's size. "+
				"Add them to the scaler's namespaces, or correct the schedule.", r.options.Name, problem.List(unwatched, ", "))
		}
	}
	if len(denied) > 0 {
		where := "in these namespaces: " + problem.List(denied, ", ")
		if denied[0] == metav1.NamespaceAll {
			where = "in the whole cluster"
		}
		add("Scaler %s is not permitted to list pods %s. Users there do not count. Apply the headroom_scaler again, or correct its namespaces.", r.options.Name, where)
	}
	return problems
}

// namedNamespaces returns, sorted, the namespaces of the pool's windows and events, and of its calendars' bookings that have not ended.
func namedNamespaces(settings contract.Settings, agendas []sizing.Agenda, now time.Time) []string {
	named := map[string]bool{}
	add := func(namespaces []string) {
		for _, name := range namespaces {
			named[name] = true
		}
	}
	// The agenda of the windows and events covers only the next days, and a mistake should be reported well before the window opens.
	if settings.Schedule != nil {
		for _, window := range settings.Schedule.Windows {
			add(window.Namespaces)
		}
		for _, event := range settings.Schedule.Events {
			add(event.Namespaces)
		}
	}
	for _, agenda := range agendas {
		for _, booking := range agenda.Bookings {
			if booking.End.After(now) {
				add(booking.Namespaces)
			}
		}
	}
	return slices.Sorted(maps.Keys(named))
}
