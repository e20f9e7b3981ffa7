package contract

import (
	"encoding/json"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/sizing"
)

// EstimatesKey is the entry of the status ConfigMap in which the scaler saves what it has learned for demand.
const EstimatesKey = "demand.json"

type storedEstimates struct {
	Format int `json:"format"`
	sizing.Estimator
}

// EncodeEstimates returns the value for EstimatesKey.
func EncodeEstimates(estimator sizing.Estimator) (string, error) {
	text, err := json.Marshal(storedEstimates{estimatesFormat, estimator})
	return string(text), err
}

// ReadEstimates decodes the estimates in a ConfigMap. If they are missing or damaged, it returns an estimator that has
// learned nothing, which recovers by itself.
func ReadEstimates(object *corev1.ConfigMap, now time.Time) sizing.Estimator {
	var stored storedEstimates
	if json.Unmarshal([]byte(object.Data[EstimatesKey]), &stored) != nil || stored.Format != estimatesFormat || !stored.Plausible(now) {
		return sizing.Estimator{}
	}
	return stored.Estimator
}
