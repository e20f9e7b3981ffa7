package provider

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/datasource"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/forecast"
	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/pool"
)

type forecastDataSource struct{ dataSourceKind }

func newForecastDataSource() datasource.DataSource { return forecastDataSource{"forecast"} }

func (forecastDataSource) Read(ctx context.Context, req datasource.ReadRequest, resp *datasource.ReadResponse) {
	model := read[forecastModel](ctx, req.Config, &resp.Diagnostics)
	if resp.Diagnostics.HasError() {
		return
	}
	model.TimeZone = orIfNull(model.TimeZone, zoneType{}.of(types.StringValue(defaultForecastZone)))
	model.Target = orIfNull(model.Target, types.Float64Value(defaultForecastTarget))
	result, err := model.fit()
	if addError(&resp.Diagnostics, "Cannot make the forecast", err) {
		return
	}
	addWarnings(&resp.Diagnostics, result.Warnings...)
	model.setResult(result)
	resp.Diagnostics.Append(resp.State.Set(ctx, model)...)
}

// fit parses the log of arrivals and computes the forecast.
func (m *forecastModel) fit() (forecast.Forecast, error) {
	usage, err := m.readLog(m.TimeZone.value, false)
	if err != nil {
		// The schedule depends only on the starts.
		usage, err = m.readLog(m.TimeZone.value, true)
	}
	if err != nil {
		return forecast.Forecast{}, err
	}
	return forecast.Fit(usage.Stays, forecast.Goal{Zone: m.TimeZone.value, NodeStartup: m.NodeStartup.value, Target: m.Target.ValueFloat64(), MaxPending: pool.DefaultMaxPending})
}

// setResult copies the forecast into the computed attributes.
func (m *forecastModel) setResult(result forecast.Forecast) {
	m.Replicas, m.PeakReplicas = types.Int32Value(int32(result.Replicas)), types.Int32Value(int32(result.PeakReplicas))
	// The list is never null, so that length() and concat() also work when there are no windows.
	m.Windows = []forecastWindow{}
	for _, window := range result.Windows {
		m.Windows = append(m.Windows, forecastWindow{Days: window.Days, Start: window.Start, End: window.End, Replicas: window.Replicas})
	}
	m.ExpectedHitRate = types.Float64PointerValue(result.ExpectedHitRate)
	m.PlaceholderHours, m.FlatPlaceholderHours = types.Float64Value(result.PlaceholderHours), types.Float64Value(result.FlatPlaceholderHours)
	m.WeeklyGrowth, m.SVG = types.Float64Value(result.WeeklyGrowth), stringOrNull(result.SVG)
}
