package pool

import (
	"slices"
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/headroom-tf/terraform-provider-headroom/internal/buffer"
	"github.com/headroom-tf/terraform-provider-headroom/internal/kube"
	"github.com/headroom-tf/terraform-provider-headroom/internal/kube/workloads"
)

func desiredBuffer(changes ...func(*Spec)) desiredState {
	return desiredState{Spec: specWith(changes...).AsBuffer(), bufferType: metav1.TypeMeta{APIVersion: buffer.Group + "/v1beta1", Kind: buffer.Kind.Kind}}
}

func TestBufferSharesNoObjectWithAPoolOfItsName(t *testing.T) {
	withScaler := func(s *Spec) { s.Scaling = &Scaling{Scaler: "scaler"} }
	ofPool := specWith(withZones, withPuller, withScaler)
	ofBuffer := ofPool.AsBuffer()
	for _, ref := range append(ofBuffer.childRefs(), ofBuffer.workload().Ref()) {
		if slices.Contains(append(ofPool.childRefs(), ofPool.workload().Ref()), ref) {
			t.Errorf("both need %s", ref)
		}
	}
	equal(t, "they share a Lease", ofBuffer.workload().LeaseName() == ofPool.workload().LeaseName(), false)
}

func TestSimulatedPodToleratesItsGPUsTaintWithoutDrift(t *testing.T) {
	desired := desiredBuffer(func(s *Spec) { s.Requests = amounts("nvidia.com/gpu=1") })
	want := desired.deployment(desired.mainShard())
	template, err := kube.As[corev1.PodTemplate](workloads.Manifests(want)[1])
	must(t, err)
	equal(t, "the tolerations", template.Template.Spec.Tolerations, []corev1.Toleration{{Key: "nvidia.com/gpu", Operator: corev1.TolerationOpExists, Effect: corev1.TaintEffectNoSchedule}})
	equal(t, "the class", template.Template.Spec.PriorityClassName, "")
	equal(t, "the tolerations that a refresh finds", observeBuffer(specOf(want, -10), &desired.Spec, want).Tolerations, nil)
}

func TestBufferAsksForItsWholeSizeAtOnce(t *testing.T) {
	desired := desiredBuffer(withZones, func(s *Spec) { s.Replicas = 1001 })
	must(t, desired.compile())
	equal(t, "the first zone's first count", desired.target(desired.zoneShards()[0], beforeEvent).firstReplicas(nil), 501)
}
