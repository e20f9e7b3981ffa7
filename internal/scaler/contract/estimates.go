package contract

import (
	"encoding/json"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/headroom-tf/terraform-provider-headroom/internal/sizing"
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

// ArrivalLine returns the line of the scaler's standard output that records a user's arrival, for a forecast or a replay
// to read. It leaves out the namespace, because some hubs name those after their users.
func ArrivalLine(pool string, arrived time.Time) []byte {
	line, _ := json.Marshal(struct { // None of its types can fail to marshal.
		Schema string `json:"schema"`
		Format int    `json:"format"`
		Time   string `json:"time"`
		Pool   string `json:"pool"`
	}{"headroom.tf/arrival", 1, arrived.UTC().Format(time.RFC3339), pool})
	return append(line, '\n')
}
