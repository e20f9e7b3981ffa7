package forecast

import (
	"fmt"
	"html"
	"math"
	"slices"
	"strings"
)

// The chart's geometry, in pixels.
const (
	slotWidth   = 3
	plotWidth   = ChartColumns * slotWidth
	plotLeft    = 56
	plotRight   = plotLeft + plotWidth
	plotTop     = 92
	plotBottom  = 352
	chartWidth  = plotRight + 20
	chartHeight = plotBottom + 48
)

// The series differ in shape as well as colour.
const (
	demandStyle   = `fill="#f2b36b"`
	headroomStyle = `fill="none" stroke="#14599c" stroke-width="1.8"`
	flatStyle     = `fill="none" stroke="#555" stroke-dasharray="6 4"`
	gridStyle     = `fill="none" stroke="#ddd"`
)

// ChartColumns is the number of equal parts into which a chart divides its days. In a week, each is a slot.
const ChartColumns = slotsPerWeek

// A Chart draws demand against headroom across some days.
type Chart struct {
	Title, Summary, DemandLabel, HeadroomLabel string
	// Days holds the name of each day.
	Days             []string
	Demand, Headroom [ChartColumns]int
	// Flat is the constant size that does as well.
	Flat int
	// WithoutDemand leaves out Demand and Flat.
	WithoutDemand bool
}

// SVG renders the chart as an SVG document.
func (c Chart) SVG() string {
	var parts []string
	path := func(style, format string, args ...any) {
		parts = append(parts, fmt.Sprintf(`<path %s d="%s"/>`, style, fmt.Sprintf(format, args...)))
	}
	label := func(x, y int, style, text string) {
		parts = append(parts, fmt.Sprintf(`<text x="%d" y="%d" %s>%s</text>`, x, y, style, html.EscapeString(text)))
	}
	const plain, centred = `text-anchor="start"`, `text-anchor="middle"`

	path(`fill="#fff"`, "M0 0H%dV%dH0Z", chartWidth, chartHeight)
	label(plotLeft, 26, `font-size="16" font-weight="bold"`, c.Title)
	label(plotLeft, 46, plain, c.Summary)
	if !c.WithoutDemand {
		path(demandStyle, "M%d 63h24v10h-24Z", plotLeft)
		label(plotLeft+30, 72, plain, c.DemandLabel)
	}
	path(headroomStyle, "M%d 68h24", plotLeft+440)
	label(plotLeft+470, 72, plain, c.HeadroomLabel)
	if !c.WithoutDemand {
		path(flatStyle, "M%d 68h24", plotLeft+730)
		label(plotLeft+760, 72, plain, fmt.Sprintf("Flat pool that does as well: %d", c.Flat))
	}

	highest := max(c.Flat, slices.Max(c.Headroom[:]), slices.Max(c.Demand[:]))
	tick := tickFor(highest)
	top := (highest/tick + 1) * tick
	y := func(size int) int { return plotBottom - size*(plotBottom-plotTop)/top }
	for size := 0; size <= top; size += tick {
		path(gridStyle, "M%d %dH%d", plotLeft, y(size), plotRight)
		label(plotLeft-8, y(size)+4, `text-anchor="end"`, fmt.Sprint(size))
	}
	const maxDayLabels = 12
	for day := 0; day < len(c.Days); day += (len(c.Days) + maxDayLabels - 1) / maxDayLabels {
		left, dayWidth := plotLeft+day*plotWidth/len(c.Days), plotWidth/len(c.Days)
		path(gridStyle, "M%d %dV%d", left, plotTop, plotBottom)
		for hour := 0; hour < 24 && len(c.Days) <= maxDayLabels; hour += 6 {
			label(left+hour*dayWidth/24, plotBottom+15, centred+` font-size="10"`, fmt.Sprintf("%02d", hour))
		}
		label(left+dayWidth/2, plotBottom+34, centred, c.Days[day])
	}
	if !c.WithoutDemand {
		path(demandStyle, "%sV%dH%dZ", staircase(c.Demand, y), plotBottom, plotLeft)
		path(flatStyle, "M%d %dH%d", plotLeft, y(c.Flat), plotRight)
	}
	path(headroomStyle, "%s", staircase(c.Headroom, y))

	return fmt.Sprintf(`<svg xmlns="http://www.w3.org/2000/svg" width="%[1]d" height="%[2]d" viewBox="0 0 %[1]d %[2]d" role="img" font-family="sans-serif" font-size="12" fill="#222">`+
		"\n<title>%s</title>\n%s\n</svg>\n", chartWidth, chartHeight, html.EscapeString(c.Title), strings.Join(parts, "\n"))
}

// staircase returns the SVG path of a step line through the sizes. y converts a size to a vertical position.
func staircase(sizes week, y func(int) int) string {
	moves := []string{fmt.Sprintf("M%d %d", plotLeft, y(sizes[0]))}
	for slot := 1; slot < slotsPerWeek; slot++ {
		if sizes[slot] != sizes[slot-1] {
			moves = append(moves, fmt.Sprintf("H%dV%d", plotLeft+slot*slotWidth, y(sizes[slot])))
		}
	}
	return fmt.Sprintf("%sH%d", strings.Join(moves, ""), plotRight)
}

// tickFor returns a round distance between ticks that divides the vertical axis into about five parts.
func tickFor(highest int) int {
	unit := int(math.Pow10(int(math.Log10(max(1, float64(highest)/6)))))
	for _, multiple := range []int{1, 2, 5} {
		if highest < 6*multiple*unit {
			return multiple * unit
		}
	}
	return 10 * unit
}
