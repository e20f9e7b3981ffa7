package main

import (
	"context"
	"errors"
	"net/http"
	"time"

	"github.com/prometheus/common/expfmt"
	"github.com/prometheus/common/model"
	"github.com/prometheus/procfs"

	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/sandbox"
)

// A usage is what a running scaler has used since its start.
type usage struct {
	// peakMemory is its largest resident size, which includes the pages of the program itself.
	peakMemory int64
	cpu        time.Duration
	// requests counts its requests to the API server by HTTP method.
	requests map[string]int
}

// otherRequests leaves out the PUTs, which the scaler's permissions allow only for its Lease.
func (u usage) otherRequests() (count int) {
	for _, requests := range u.requests {
		count += requests
	}
	return count - u.requests[http.MethodPut]
}

func usageOf(ctx context.Context, scaler *sandbox.Process) (u usage, err error) {
	process, err := procfs.NewProc(scaler.PID())
	if err != nil {
		return u, err
	}
	status, err := process.NewStatus()
	if err != nil {
		return u, err
	}
	if status.VmHWM == 0 {
		return u, errors.New("the scaler's status does not have its peak memory")
	}
	u.peakMemory = int64(status.VmHWM)

	request, err := http.NewRequestWithContext(ctx, http.MethodGet, scaler.MetricsURL, nil)
	if err != nil {
		return u, err
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return u, err
	}
	parser := expfmt.NewTextParser(model.UTF8Validation)
	families, err := parser.TextToMetricFamilies(response.Body)
	if err := errors.Join(err, response.Body.Close()); err != nil {
		return u, err
	}
	cpu, requests := families["process_cpu_seconds_total"].GetMetric(), families["rest_client_requests_total"].GetMetric()
	if len(cpu) == 0 || len(requests) == 0 {
		return u, errors.New("the scaler's metrics do not have its CPU time and its requests")
	}
	u.cpu, u.requests = time.Duration(cpu[0].GetCounter().GetValue()*float64(time.Second)), map[string]int{}
	for _, metric := range requests {
		for _, label := range metric.GetLabel() {
			if label.GetName() == "method" {
				u.requests[label.GetValue()] += int(metric.GetCounter().GetValue())
			}
		}
	}
	return u, nil
}
