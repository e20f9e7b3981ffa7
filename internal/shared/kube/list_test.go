package kube_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"testing"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube"
)

// expiringList serves pods in pages of two, and fails the request for the second page a number of times.
// After the first failure, pod a is gone and pod e is new.
func expiringList(failures int, failure error) func(context.Context, metav1.ListOptions) (*corev1.PodList, error) {
	names := []string{"a", "b", "c", "d"}
	return func(_ context.Context, options metav1.ListOptions) (*corev1.PodList, error) {
		from, _ := strconv.Atoi(options.Continue) // Zero for the first page.
		if from > 0 && failures > 0 {
			failures, names = failures-1, []string{"b", "c", "d", "e"}
			return nil, failure
		}
		page, to := &corev1.PodList{}, len(names)
		if options.Limit > 0 && from+2 < to {
			to = from + 2
			page.Continue = fmt.Sprint(to)
		}
		for _, name := range names[from:to] {
			page.Items = append(page.Items, corev1.Pod{ObjectMeta: metav1.ObjectMeta{Name: name}})
		}
		return page, nil
	}
}

func TestExpiredListStartsAgainAndGivesNoItemTwice(t *testing.T) {
	expired := apierrors.NewResourceExpired("the continue parameter is too old")
	for name, test := range map[string]struct {
		failures  int
		failure   error
		each, all []string
	}{
		"never expires":    {0, nil, []string{"a", "b", "c", "d"}, []string{"a", "b", "c", "d"}},
		"expires once":     {1, expired, []string{"a", "b", "c", "d", "e"}, []string{"b", "c", "d", "e"}},
		"always expires":   {1000, expired, []string{"a", "b", "c", "d", "e"}, []string{"b", "c", "d", "e"}},
		"a 410, no reason": {1, &apierrors.StatusError{ErrStatus: metav1.Status{Code: 410}}, []string{"a", "b", "c", "d", "e"}, []string{"b", "c", "d", "e"}},
	} {
		t.Run(name, func(t *testing.T) {
			var visited []string
			err := kube.Each(t.Context(), expiringList(test.failures, test.failure), metav1.ListOptions{}, func(pod *corev1.Pod) {
				visited = append(visited, pod.Name)
				pod.ObjectMeta = metav1.ObjectMeta{} // Some callers do this to save memory.
			})
			if err != nil || !slices.Equal(visited, test.each) {
				t.Errorf("Each visited %q with error %v, want %q", visited, err, test.each)
			}

			pods := []*corev1.Pod{{ObjectMeta: metav1.ObjectMeta{Name: "earlier"}}}
			err = kube.All(t.Context(), expiringList(test.failures, test.failure), metav1.ListOptions{}, &pods)
			var got []string
			for _, pod := range pods {
				got = append(got, pod.Name)
			}
			if want := append([]string{"earlier"}, test.all...); err != nil || !slices.Equal(got, want) {
				t.Errorf("All gave %q with error %v, want %q", got, err, want)
			}
		})
	}
}

func TestListIsNotRepeatedAfterOtherErrors(t *testing.T) {
	failure := apierrors.NewBadRequest("no such field")
	if err := kube.Each(t.Context(), expiringList(1, failure), metav1.ListOptions{}, func(*corev1.Pod) {}); !errors.Is(err, failure) {
		t.Errorf("the error is %v, want %v", err, failure)
	}
}
