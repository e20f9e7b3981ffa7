package diagnose

import (
	"context"
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"

	"github.com/headroom-tf/terraform-provider-headroom/internal/capacity"
	"github.com/headroom-tf/terraform-provider-headroom/internal/kube"
)

func claimsOf(pod *corev1.Pod) (names []string) {
	for _, volume := range pod.Spec.Volumes {
		if volume.PersistentVolumeClaim != nil {
			names = append(names, volume.PersistentVolumeClaim.ClaimName)
		} else if volume.Ephemeral != nil {
			names = append(names, pod.Name+"-"+volume.Name)
		}
	}
	return names
}

// readVolumes keeps only the claims of waiting pods, since a large cluster has one for every user that it ever had.
func (s *snapshot) readVolumes(ctx context.Context) error {
	wanted := map[string]bool{}
	for _, g := range s.waiting {
		for _, name := range claimsOf(g.Pod) {
			wanted[g.Namespace+"/"+name] = true
		}
	}
	if len(wanted) == 0 {
		return nil
	}
	var everything metav1.ListOptions
	err := s.inEachNamespace(func(namespace string) error {
		return kube.Each(ctx, s.client.Bulk.PersistentVolumeClaims(namespace).List, everything, func(claim *corev1.PersistentVolumeClaim) {
			if wanted[claim.Namespace+"/"+claim.Name] {
				s.claims, wanted[claim.Spec.VolumeName] = append(s.claims, claim), true
			}
		})
	})
	if err != nil {
		return err
	}
	err = kube.Each(ctx, s.client.Bulk.PersistentVolumes().List, everything, func(volume *corev1.PersistentVolume) {
		if wanted[volume.Name] {
			s.volumes = append(s.volumes, volume)
		}
	})
	if err != nil {
		return err
	}
	return kube.All(ctx, s.client.StorageV1().StorageClasses().List, everything, &s.storageClasses)
}

func volumeZoneConflicts(s *snapshot) (findings []Finding) {
	for _, g := range s.stranded() {
		var eligible []string
		for _, node := range g.shape().Suiting(s.nodes) {
			eligible = append(eligible, capacity.Zone(node))
		}
		eligible = slices.Compact(slices.Sorted(slices.Values(eligible)))
		for _, claim := range s.claims {
			if claim.Namespace != g.Namespace || !slices.Contains(claimsOf(g.Pod), claim.Name) {
				continue
			}
			tie, allowed := s.zonesOf(claim)
			// Azure gives a volume without a zone the empty one.
			if len(allowed) == 0 || allowed[0] == "" || len(eligible) == 0 || slices.ContainsFunc(allowed, func(zone string) bool { return slices.Contains(eligible, zone) }) {
				continue
			}
			findings = append(findings, Finding{
				Severity: severityError, Object: g.object,
				Message: fmt.Sprintf("%s needs claim %s, whose %s allows only zones %q, and the nodes that the pod may use are in %q.", g.pods(), claim.Name, tie, allowed, eligible),
				Fix:     fmt.Sprintf("Add such a node in %q, which a pool's zones can keep there, or let the pod use a node that is there already.", allowed[0]),
			})
		}
	}
	return findings
}

// zonesOf says what ties a claim to zones: its volume, or until it has one, its class.
func (s *snapshot) zonesOf(claim *corev1.PersistentVolumeClaim) (tie string, zones []string) {
	add := func(key string, values ...string) {
		// Each storage driver has a key of its own, such as topology.gke.io/zone.
		if strings.HasSuffix(key, "/zone") {
			zones = slices.Compact(slices.Sorted(slices.Values(append(zones, values...))))
		}
	}
	for _, volume := range s.volumes {
		if volume.Name != claim.Spec.VolumeName {
			continue
		}
		for key, value := range volume.Labels {
			add(key, strings.Split(value, "__")...)
		}
		for _, term := range ptr.Deref(ptr.Deref(volume.Spec.NodeAffinity, corev1.VolumeNodeAffinity{}).Required, corev1.NodeSelector{}).NodeSelectorTerms {
			for _, requirement := range term.MatchExpressions {
				if requirement.Operator == corev1.NodeSelectorOpIn {
					add(requirement.Key, requirement.Values...)
				}
			}
		}
		return "volume " + volume.Name, zones
	}
	name := ptr.Deref(claim.Spec.StorageClassName, "")
	for _, class := range s.storageClasses {
		for _, term := range class.AllowedTopologies {
			for _, requirement := range term.MatchLabelExpressions {
				if class.Name == name {
					add(requirement.Key, requirement.Values...)
				}
			}
		}
	}
	return "storage class " + name, zones
}
