package sandbox

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/sandbox/tools"
)

const prometheusConfigFormat = `
global: {scrape_interval: 1s, evaluation_interval: 1s}
rule_files: [%q]
scrape_configs:
  - job_name: scaler
    static_configs: [{targets: [%q]}]
`

// Prometheus is a real Prometheus on loopback.
type Prometheus struct{ *Process }

// RunPrometheus starts a Prometheus that scrapes a scaler every second, and evaluates the rules in a file.
func (c *Cluster) RunPrometheus(ctx context.Context, scaler *Process, rulesFile string) (Prometheus, error) {
	program, err := tools.Prometheus(ctx)
	if err != nil {
		return Prometheus{}, err
	}
	target, err := url.Parse(scaler.MetricsURL)
	if err != nil {
		return Prometheus{}, err
	}
	if rulesFile, err = filepath.Abs(rulesFile); err != nil {
		return Prometheus{}, err
	}
	port, err := freePort()
	if err != nil {
		return Prometheus{}, err
	}
	name, address := "prometheus-"+port, net.JoinHostPort(loopback, port)
	if err := c.writeFile(name+".yaml", fmt.Appendf(nil, prometheusConfigFormat, rulesFile, target.Host)); err != nil {
		return Prometheus{}, err
	}
	process, err := c.run(program,
		[]string{"--config.file=" + c.path(name+".yaml"), "--storage.tsdb.path=" + c.path(name), "--web.listen-address=" + address})
	if err != nil {
		return Prometheus{}, err
	}
	process.Address = "http://" + address
	p := Prometheus{process}
	return p, waitFor(ctx, "Prometheus's first scrape", func(ctx context.Context) error {
		_, err := p.Query(ctx, "up")
		return err
	}, process)
}

// Query returns the value of each series of a PromQL expression, as of the last scrape that succeeded. On a busy machine a
// scrape can time out, and Prometheus then has no present value for any series.
func (p Prometheus) Query(ctx context.Context, expression string) ([]float64, error) {
	scraped, err := p.query(ctx, url.Values{"query": {"max_over_time((timestamp(up) and up == 1)[10m:1s])"}})
	if err != nil {
		return nil, err
	}
	if len(scraped) == 0 {
		return nil, errors.New("the scaler has not been scraped")
	}
	return p.query(ctx, url.Values{"query": {expression}, "time": {fmt.Sprintf("%.3f", scraped[0])}})
}

func (p Prometheus) query(ctx context.Context, parameters url.Values) (values []float64, err error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, p.Address+"/api/v1/query?"+parameters.Encode(), nil)
	if err != nil {
		return nil, err
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return nil, err
	}
	defer func() { _ = response.Body.Close() }() // The body is only read.
	var answer struct {
		Error string
		// A value is a time, and a number in quotes.
		Data struct {
			Result []struct{ Value [2]json.RawMessage }
		}
	}
	if err := json.NewDecoder(response.Body).Decode(&answer); err != nil || answer.Error != "" {
		return nil, fmt.Errorf("querying %s: %s %s", parameters.Get("query"), response.Status, answer.Error)
	}
	for _, series := range answer.Data.Result {
		value, err := strconv.ParseFloat(strings.Trim(string(series.Value[1]), `"`), 64)
		if err != nil {
			return nil, err
		}
		values = append(values, value)
	}
	return values, nil
}
