package transport

import (
	"net/http"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

const dryRunParameter = "dryRun"

// DryRun turns every write into a server-side dry run. It is for libraries that have no option for that, and is not safe for concurrent use.
type DryRun struct {
	Next http.RoundTripper
	// Failure is why the latest request failed, or nil. It is kept because Helm flattens errors into text.
	Failure error
}

// RoundTrip implements http.RoundTripper.
func (d *DryRun) RoundTrip(request *http.Request) (*http.Response, error) {
	if request.Method != http.MethodGet {
		request = request.Clone(request.Context())
		query := request.URL.Query()
		query.Set(dryRunParameter, metav1.DryRunAll)
		request.URL.RawQuery = query.Encode()
	}
	response, err := d.Next.RoundTrip(request)
	if d.Failure = err; err == nil && response.StatusCode >= http.StatusBadRequest {
		status := statusIn(response)
		if status == nil {
			status = &metav1.Status{Code: int32(response.StatusCode), Message: response.Status}
		}
		d.Failure = &apierrors.StatusError{ErrStatus: *status}
	}
	return response, err
}

func isDryRun(request *http.Request) bool { return request.URL.Query().Has(dryRunParameter) }
