package priority_test

import (
	"errors"
	"testing"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/fakeapi"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/clusterscope"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/priority"
)

func podOf(class string, phase corev1.PodPhase) *corev1.Pod {
	return &corev1.Pod{
		ObjectMeta: metav1.ObjectMeta{Namespace: "phys101", Name: "jupyter-zebedee"},
		Spec:       corev1.PodSpec{PriorityClassName: class}, Status: corev1.PodStatus{Phase: phase},
	}
}

func TestClassInUseIsDeletedOnlyByItsMaker(t *testing.T) {
	user := podOf(users.Name, corev1.PodRunning)
	stoppedHub := &appsv1.Deployment{ObjectMeta: metav1.ObjectMeta{Namespace: "phys101", Name: "hub"}}
	stoppedHub.Spec.Template.Spec = user.Spec
	importer, third := kube.Importer(map[string]string{kube.InstanceLabel: first.Instance}), kube.Owner{Instance: "third", Creating: true}
	for name, c := range map[string]struct {
		object    runtime.Object
		forbidden []string
		// created follow the first owner's create. The last of destroyed is the destroy that is checked.
		created, destroyed []kube.Owner
		// keptFor is empty if the class must be deleted.
		keptFor string
	}{
		"its maker":                       {object: user, destroyed: []kube.Owner{first}},
		"its maker, who may list nothing": {object: user, forbidden: []string{"list"}, destroyed: []kube.Owner{first}},
		"its maker's replacement":         {object: user, created: []kube.Owner{second}, destroyed: []kube.Owner{first, second}},
		"its maker, after a copy":         {object: user, created: []kube.Owner{second}, destroyed: []kube.Owner{second, first}},
		"a copy":                          {object: user, created: []kube.Owner{second}, destroyed: []kube.Owner{second}, keptFor: "a pod in namespace phys101 still"},
		"a copy's replacement":            {object: user, created: []kube.Owner{second, third}, destroyed: []kube.Owner{second, third}, keptFor: "a pod"},
		"an import":                       {object: stoppedHub, destroyed: []kube.Owner{importer}, keptFor: "Deployment phys101/hub"},
		"an import's replacement":         {object: user, created: []kube.Owner{second}, destroyed: []kube.Owner{importer, second}, keptFor: "a pod"},
		"an import that cannot tell":      {object: podOf("other", corev1.PodRunning), forbidden: []string{"list"}, destroyed: []kube.Owner{importer}, keptFor: "cannot tell"},
		"an import, with another in use":  {object: podOf("other", corev1.PodRunning), destroyed: []kube.Owner{importer}},
		"an import, with a finished pod":  {object: podOf(users.Name, corev1.PodSucceeded), destroyed: []kube.Owner{importer}},
	} {
		t.Run(name, func(t *testing.T) {
			server := fakeapi.Start(t, fakeapi.Options{ForbiddenVerbs: c.forbidden}, c.object)
			scope := &clusterscope.Scope{Client: server.Client, LockNamespace: "default"}
			for _, owner := range append([]kube.Owner{first}, c.created...) {
				_, err := priority.Apply(t.Context(), scope, users, owner)
				must(t, err)
			}
			var result error
			for _, owner := range c.destroyed {
				result = priority.Delete(t.Context(), scope, users.Name, owner)
			}
			left, err := priority.Read(t.Context(), scope.Client, users.Name)
			must(t, err)
			if c.keptFor == "" {
				if result != nil || left != nil {
					t.Errorf("got %v, and left %+v", result, left)
				}
				return
			}
			if _, kept := errors.AsType[*kube.Kept](result); !kept || !says(result, c.keptFor) || left == nil || !first.MayDelete(left.Labels) || !first.Made(left.Labels) {
				t.Errorf("got %v, and left %+v, which must be the first owner's again", result, left)
			}
		})
	}
}
