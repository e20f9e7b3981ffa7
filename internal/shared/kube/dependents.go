package kube

import (
	"context"
	"fmt"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube/delay"
)

// collectionChecks is how often, a second apart, FindPods looks again at pods that may have lost their controller.
const collectionChecks = 20

// FindPods names a Deployment or a live pod, in any namespace, whose pod spec matches. It returns "" if there is none.
// The garbage collector removes the pods of a workload some time after the same destroy has deleted it, so FindPods waits for those.
func (c *Client) FindPods(ctx context.Context, matches func(*corev1.PodSpec) bool) (found string, err error) {
	err = Each(ctx, c.AppsV1().Deployments(metav1.NamespaceAll).List, metav1.ListOptions{}, func(deployment *appsv1.Deployment) {
		if deployment.DeletionTimestamp == nil && matches(&deployment.Spec.Template.Spec) {
			found = fmt.Sprintf("Deployment %s/%s", deployment.Namespace, deployment.Name)
		}
	})
	if found != "" || err != nil {
		return found, err
	}
	for check := 1; ; check++ {
		found = ""
		staying := check == collectionChecks
		err = Each(ctx, c.CoreV1().Pods(metav1.NamespaceAll).List, metav1.ListOptions{}, func(pod *corev1.Pod) {
			if pod.DeletionTimestamp == nil && pod.Status.Phase != corev1.PodSucceeded && pod.Status.Phase != corev1.PodFailed && matches(&pod.Spec) {
				// The name of a user's pod contains the user's name, so it is left out.
				found = "a pod in namespace " + pod.Namespace
				staying = staying || metav1.GetControllerOf(pod) == nil
			}
		})
		if found == "" || staying || err != nil {
			return found, err
		}
		if err := delay.Sleep(ctx, time.Second); err != nil {
			return "", err
		}
	}
}
