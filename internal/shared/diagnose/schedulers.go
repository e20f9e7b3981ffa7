package diagnose

import (
	"cmp"
	"context"
	"path"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"
	"sigs.k8s.io/yaml"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube"
)

// A scheduler is a kube-scheduler other than the control plane's.
type scheduler struct {
	*podGroup
	names []string
	// lock names the object through which it elects a leader. It is empty if leader election is off.
	lock string
}

type schedulerConfiguration struct {
	LeaderElection struct {
		LeaderElect       *bool  `json:"leaderElect"`
		ResourceNamespace string `json:"resourceNamespace"`
		ResourceName      string `json:"resourceName"`
	} `json:"leaderElection"`
	Profiles []struct {
		SchedulerName string `json:"schedulerName"`
	} `json:"profiles"`
}

func isScheduler(pod *corev1.Pod) bool {
	return pod.Annotations[corev1.MirrorPodAnnotationKey] == "" && schedulerContainer(pod) != nil
}

func schedulerContainer(pod *corev1.Pod) *corev1.Container {
	for i, container := range pod.Spec.Containers {
		if strings.Contains(container.Image, "kube-scheduler") || len(container.Command) > 0 && path.Base(container.Command[0]) == "kube-scheduler" {
			return &pod.Spec.Containers[i]
		}
	}
	return nil
}

func (l *loader) readSchedulers(ctx context.Context) error {
	for _, g := range l.groupsOf(isScheduler) {
		container := schedulerContainer(g.Pod)
		flag := func(name string) string {
			return kube.FlagValue(slices.Concat(container.Command, container.Args), name)
		}
		text, err := l.mountedFile(ctx, g.Pod, container, flag("--config"))
		if err != nil {
			return err
		}
		var config schedulerConfiguration
		if len(g.nodes) == 0 || yaml.Unmarshal([]byte(text), &config) != nil {
			continue // This scheduler cannot be running.
		}
		found := scheduler{podGroup: g, names: slices.DeleteFunc([]string{flag("--scheduler-name")}, func(name string) bool { return name == "" })}
		for _, profile := range config.Profiles {
			found.names = append(found.names, cmp.Or(profile.SchedulerName, corev1.DefaultSchedulerName))
		}
		if election := config.LeaderElection; flag("--leader-elect") != "false" && ptr.Deref(election.LeaderElect, true) {
			found.lock = cmp.Or(flag("--leader-elect-resource-namespace"), flag("--lock-object-namespace"), election.ResourceNamespace, metav1.NamespaceSystem) + "/" +
				cmp.Or(flag("--leader-elect-resource-name"), flag("--lock-object-name"), election.ResourceName, "kube-scheduler")
		}
		l.schedulers = append(l.schedulers, found)
	}
	return nil
}

// mountedFile returns the text of a file in the container, if a ConfigMap provides that file.
func (l *loader) mountedFile(ctx context.Context, pod *corev1.Pod, container *corev1.Container, file string) (string, error) {
	for _, mount := range container.VolumeMounts {
		below, within := strings.CutPrefix(file, path.Clean(mount.MountPath))
		at := slices.IndexFunc(pod.Spec.Volumes, func(volume corev1.Volume) bool { return volume.Name == mount.Name && volume.ConfigMap != nil })
		if !within || at < 0 {
			continue
		}
		source, key := pod.Spec.Volumes[at].ConfigMap, path.Base(mount.SubPath+below)
		for _, item := range source.Items {
			if path.Base(item.Path) == key {
				key = item.Key
			}
		}
		files, err := kube.NilIfNotFound(l.client.CoreV1().ConfigMaps(pod.Namespace).Get(ctx, source.Name, metav1.GetOptions{}))
		if files == nil {
			return "", err
		}
		return files.Data[key], nil
	}
	return "", nil
}
