package pool

import (
	"encoding/json"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube"
)

// recordAnnotation holds the record on the main Deployment, as JSON. A pool without features does not have it.
const recordAnnotation = kube.KeyPrefix + "parts"

// A record is what the last apply knew beyond the main Deployment's spec. It is written before the child objects,
// so that an import, or a run after a crash, can find them.
type record struct {
	Features
	measurement
	// Base is Spec.Replicas, and ValidUntil is the end of the schedule in Unix time. ValidUntil is recorded only
	// with a schedule, and the other two only with a schedule or a scaler.
	Base       int32 `json:"base,omitempty"`
	ValidUntil int64 `json:"valid_until,omitempty"`
	MaxPending int32 `json:"max_pending,omitempty"`
}

func (d desiredState) record() record {
	r := record{Features: d.Features}
	if d.WholeNode != nil {
		r.measurement = d.measurement
	}
	if d.ScalesItself() {
		r.Base, r.MaxPending = d.Replicas, d.MaxPending
	}
	if d.Schedule != nil {
		r.Schedule, r.ValidUntil = new(*d.Schedule), d.validUntil.Unix()
		// A calendar is large, and contains details that the cluster does not need. Its address is a secret.
		r.Schedule.CalendarICS, r.Schedule.CalendarURL = "", ""
	}
	return r
}

// annotations returns the record as an annotation, or nil if it is empty.
func (r record) annotations() map[string]string {
	text, _ := json.Marshal(r) // None of its types can fail to marshal.
	if string(text) == "{}" {
		return nil
	}
	return map[string]string{recordAnnotation: string(text)}
}

// recordOf returns an empty record if there is no object, or if its record is unreadable. A refresh reports the latter as drift.
func recordOf(live *unstructured.Unstructured) (r record) {
	if live == nil || json.Unmarshal([]byte(live.GetAnnotations()[recordAnnotation]), &r) != nil {
		return record{}
	}
	return r
}
