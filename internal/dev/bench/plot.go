package main

import (
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/go-analyze/charts"
)

// A plot has a group of bars for each row of a table, and in each group a bar for each series.
type plot struct {
	title  string
	series []string
	groups []string
	bars   [][]time.Duration
}

func (p *plot) add(group string, bars ...time.Duration) {
	p.groups, p.bars = append(p.groups, group), append(p.bars, bars)
}

// dropUnmeasured removes the series that were left out of the run, whose bars would say that they took no time.
func (p *plot) dropUnmeasured() {
	for i := len(p.series) - 1; i >= 0; i-- {
		if slices.ContainsFunc(p.bars, func(group []time.Duration) bool { return group[i] > 0 }) {
			continue
		}
		p.series = slices.Delete(p.series, i, i+1)
		for group := range p.bars {
			p.bars[group] = slices.Delete(p.bars[group], i, i+1)
		}
	}
}

func (p *plot) save(name string) error {
	if *plots == "" {
		return nil
	}
	p.dropUnmeasured()
	// The last series is ours.
	colors := []charts.Color{charts.ColorFromHex("#555555"), charts.ColorFromHex("#999999"), charts.ColorFromHex("#0072b2")}
	options := charts.BarChartOption{
		Theme:      charts.GetDefaultTheme().WithSeriesColors(colors[len(colors)-len(p.series):]),
		Horizontal: true, Padding: charts.NewBoxEqual(20), Title: charts.TitleOption{Text: p.title},
		Legend:    charts.LegendOption{Offset: charts.OffsetStr{Top: charts.PositionBottom}},
		ValueAxis: []charts.ValueAxisOption{{Min: new(0.0)}},
	}
	label := charts.SeriesLabel{Show: new(true), ValueFormatter: func(value float64) string { return seconds(time.Duration(value * float64(time.Second))) }}
	for _, series := range p.series {
		options.SeriesList = append(options.SeriesList, charts.BarSeries{Name: series, Label: label})
	}
	// The library draws the first group at the bottom.
	for i, group := range slices.Backward(p.groups) {
		options.CategoryAxis.Labels = append(options.CategoryAxis.Labels, group)
		for series, elapsed := range p.bars[i] {
			options.SeriesList[series].Values = append(options.SeriesList[series].Values, elapsed.Seconds())
		}
	}
	painter := charts.NewPainter(charts.PainterOptions{OutputFormat: charts.ChartOutputSVG, Width: 900, Height: 140 + 28*len(p.series)*len(p.groups)})
	if err := painter.BarChart(options); err != nil {
		return err
	}
	text, err := painter.Bytes()
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(*plots, name), text, 0o644)
}
