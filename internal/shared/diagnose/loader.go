package diagnose

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/version"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/inventory"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube"
)

// A loader reads the cluster into a snapshot. Each of its read methods is in the file of the check that uses the result.
type loader struct {
	*snapshot
	client       *kube.Client
	namespaces   []string
	discoverHubs func(ctx context.Context, namespace string) ([]Hub, error)
	loaded       map[source]bool
}

func newLoader(client *kube.Client, request Request) *loader {
	namespaces := slices.Compact(slices.Sorted(slices.Values(request.Namespaces)))
	if len(namespaces) == 0 {
		namespaces = []string{metav1.NamespaceAll}
	}
	return &loader{
		snapshot: &snapshot{now: cmp.Or(request.Now, time.Now()), cutoff: request.Cutoff, unreadable: map[source]error{}, events: eventsByObject{}},
		client:   client, namespaces: namespaces, discoverHubs: request.Hubs, loaded: map[source]bool{},
	}
}

// load reads each source of the checks once. It keeps to the order in which the checks name them, because
// a later source may depend on an earlier one. When permission is denied, it records that and continues.
func (l *loader) load(ctx context.Context, checks []check) error {
	for _, c := range checks {
		for _, need := range slices.Concat(c.needs, c.optional) {
			if l.loaded[need] {
				continue
			}
			l.loaded[need] = true
			if err := l.read(ctx, need); apierrors.IsForbidden(err) {
				l.unreadable[need] = err
			} else if err != nil {
				return fmt.Errorf("reading %s: %w", need, err)
			}
		}
	}
	return nil
}

func (l *loader) read(ctx context.Context, need source) error {
	switch need {
	case versionSource:
		text, err := l.client.ServerVersion(ctx)
		if err == nil {
			l.version, err = version.ParseGeneric(text)
		}
		return err
	case apiSource:
		return l.readHasKarpenter(ctx)
	case podSource:
		return l.readPods(ctx)
	case daemonSource:
		return l.readDaemonRequests(ctx)
	case nodeSource:
		nodes, err := inventory.Nodes(ctx, l.client)
		l.nodes = nodes
		return err
	case namespaceSource:
		return l.readPodSecurityLevels(ctx)
	case eventSource:
		return l.readEvents(ctx)
	case volumeSource:
		return l.readVolumes(ctx)
	case autoscalerSource:
		return l.readAutoscalerStatus(ctx)
	case deploymentSource:
		return l.readDeployments(ctx)
	case bufferSource:
		return l.readBuffers(ctx)
	case quotaSource:
		return l.readQuotas(ctx)
	case schedulerSource:
		return l.readSchedulers(ctx)
	case leaseSource:
		return l.readScalerLeases(ctx)
	case jobSource:
		return l.readJobs(ctx)
	case classSource:
		return kube.All(ctx, l.client.SchedulingV1().PriorityClasses().List, metav1.ListOptions{}, &l.classes)
	case hubSource:
		return l.readHubs(ctx)
	case releaseSource:
		return l.readHelmRecords(ctx)
	}
	return nil
}

func (l *loader) inEachNamespace(read func(namespace string) error) error {
	for _, namespace := range l.namespaces {
		if err := read(namespace); err != nil {
			return err
		}
	}
	return nil
}
