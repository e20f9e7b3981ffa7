package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/pool"
	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/scaler/contract"
	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/sizing"
)

const (
	// bookingsShown limits each pool's bookings when there are several pools.
	bookingsShown = 5
	// waitHoursShown is how many of the latest hours get a row of their own.
	waitHoursShown = 3
)

type statusResult struct {
	Items  []pool.Report `json:"items"`
	Unread []string      `json:"unread"`
}

func (p *plugin) statusCommand() *cobra.Command {
	var allNamespaces bool
	command := &cobra.Command{
		Use:   "status [POOL]",
		Short: "Show the room, nodes, bookings, waits and problems of pools and buffers",
		Long: `Shows each pool and buffer of the namespace, or the one that POOL names: NAME, pool/NAME or buffer/NAME.

Room is warm once its node takes pods and has the users' image. Times are in your own time zone.`,
		Example: `  kubectl headroom status --all-namespaces
  kubectl headroom status users --namespace headroom --output json`,
		Args: cobra.MaximumNArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			selected, err := p.find(command.Context(), cmp.Or(args...), allNamespaces)
			if err != nil {
				return err
			}
			result := statusResult{Unread: selected.unread}
			hasProblem, isIncomplete := false, len(result.Unread) > 0
			for _, found := range selected.found {
				report := selected.pools.Report(command.Context(), found, time.Now())
				result.Items = append(result.Items, report)
				hasProblem, isIncomplete = hasProblem || len(report.Problems) > 0, isIncomplete || len(report.Unread) > 0
			}
			p.conclude(hasProblem, isIncomplete)
			return printResult(p, result, (*page).status)
		},
	}
	command.Flags().BoolVarP(&allNamespaces, "all-namespaces", "A", false, "Look in every namespace")
	p.addCutoffFlag(command)
	return command
}

func (p *page) status(result statusResult) {
	for i, report := range result.Items {
		if i > 0 {
			p.line("")
		}
		p.line(fmt.Sprintf("%s (scaler: %s)", report.Identity, cmp.Or(report.Scaler, "none")))
		p.field("Room", describeRoom(report))
		p.field("Why", explainSize(report))
		if boost := report.Boost; boost.Replicas > 0 {
			p.field("Boost", counted(boost.Replicas, report.Unit)+" until "+p.time(boost.Until))
		}
		if nodes := report.Nodes; nodes != nil {
			p.field("Nodes", fmt.Sprintf("%d with users, %d held only for headroom", nodes.WithUsers, nodes.ForHeadroom))
		}
		p.classes(report.Classes)
		p.bookings(report, len(result.Items) > 1)
		p.waits(report)
		p.problems(report)
	}
	for _, unread := range result.Unread {
		p.line("")
		p.line("Not read: " + unread)
	}
}

func describeRoom(report pool.Report) string {
	room := report.Room
	present := fmt.Sprint(room.Running, " placed (warm or not)")
	if room.Warm != nil {
		present = fmt.Sprint(*room.Warm, " warm")
	}
	text := fmt.Sprintf("%s wanted, %s, %d on the way", counted(room.Wanted, report.Unit), present, room.OnItsWay)
	if room.Wanted > room.Requested {
		text += fmt.Sprintf(", %d not yet asked for", room.Wanted-room.Requested)
	}
	return text
}

var termExplanations = map[sizing.Term]string{
	"":                     "it keeps its last size, since no current decision could be read",
	sizing.TermReplicas:    "replicas, the room that is always spare",
	sizing.TermSchedule:    "the schedule asks for this much spare room now",
	sizing.TermPercent:     "percent of the running users",
	sizing.TermDemand:      "demand expects this many arrivals",
	sizing.TermUsers:       "the users whom the open classes still expect",
	sizing.TermBoost:       "a boost adds to its usual size",
	sizing.TermMaxReplicas: "max_replicas cuts off a larger size",
}

// explainSize falls back to the term's name, which a newer scaler may have added.
func explainSize(report pool.Report) string {
	text := cmp.Or(termExplanations[report.Term], string(report.Term))
	switch {
	case report.MaxReplicas != nil:
		text += fmt.Sprintf(" (replicas = %d, max_replicas = %d)", report.Replicas, *report.MaxReplicas)
	case report.Term != sizing.TermReplicas:
		text += fmt.Sprintf(" (replicas = %d)", report.Replicas)
	}
	return text
}

func (p *page) classes(classes []pool.OpenClass) {
	var rows [][]string
	for _, class := range classes {
		rows = append(rows, []string{p.period(class.Start, class.End), fmt.Sprintf("%d of %s arrived", class.Arrived, counted(class.Users, "user"))})
	}
	p.table("Classes", rows)
}

func (p *page) bookings(report pool.Report, isBrief bool) {
	rows := [][]string{{"WHEN", "ROOM", "ASKED FOR", "SOURCE"}}
	for i, booking := range report.Bookings {
		if isBrief && i == bookingsShown {
			rows = append(rows, []string{fmt.Sprintf("and %d more; name the %s to see all", len(report.Bookings)-i, report.Kind)})
			break
		}
		start, room := cmp.Or(booking.Start, booking.Opens), counted(booking.Replicas, "spare "+report.Unit)
		switch {
		case booking.Seats > 0:
			room = counted(booking.Seats, "seat")
		case len(booking.Namespaces) > 0:
			room = counted(booking.Users, "user") + " in " + strings.Join(booking.Namespaces, ", ")
		case booking.Users > 0:
			room = counted(booking.Users, "user")
		}
		rows = append(rows, []string{p.period(start, booking.End), room, booking.Opens.In(p.zone).Format("15:04"), booking.Source})
	}
	if len(rows) == 1 {
		rows = [][]string{{"none known for the coming week"}}
	}
	p.table("Bookings", rows)
}

func (p *page) waits(report pool.Report) {
	if report.Waiting != nil && *report.Waiting > 0 {
		p.field("Waiting", fmt.Sprintf("%s, for over %s; kubectl headroom diagnose may say why", counted(*report.Waiting, "user"), contract.LongWait))
	}
	switch {
	case len(report.Waits) > 0:
	case report.Waiting != nil:
		p.field("Waits", "no user in the last day")
		return
	default:
		p.field("Waits", "not known; only a scaler that is running counts them")
		return
	}
	row := func(when string, waits contract.Waits) []string {
		longest := time.Duration(waits.LongestSeconds) * time.Second
		return []string{when, fmt.Sprint(waits.AtOnce), fmt.Sprint(waits.ForNode), fmt.Sprint(waits.ForImage), fmt.Sprint(waits.GaveUp), longest.String()}
	}
	rows := [][]string{{"HOUR FROM", "AT ONCE", "FOR A NODE", "FOR AN IMAGE", "GAVE UP", "LONGEST"}}
	var total contract.Waits
	for _, waits := range slices.Backward(report.Waits) {
		total = total.Plus(waits)
		if len(rows) <= waitHoursShown {
			rows = append(rows, row(p.time(waits.Hour), waits))
		}
	}
	if len(report.Waits) > 1 {
		rows = append(rows, row("the last day", total))
	}
	p.table("Waits", rows)
}

func (p *page) problems(report pool.Report) {
	var lines []string
	for _, problem := range report.Problems {
		lines = append(lines, string(problem.Reason)+": "+problem.Message)
	}
	if len(lines) == 0 {
		lines = []string{"none seen"}
	}
	p.field("Problems", lines...)
	p.field("Not read", report.Unread...)
}
