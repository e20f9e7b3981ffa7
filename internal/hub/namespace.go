package hub

import (
	"context"
	"sync"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube"
)

// namespaceStatus is what matters about a hub's namespace. It is empty if the namespace cannot be read, since the credentials
// may be limited to the objects inside it.
type namespaceStatus struct {
	missing          bool
	podSecurityLevel string
}

// namespaceReader returns a function that reads the namespace the first time that it is called, as most plans do not need it.
func (h Hubs) namespaceReader(ctx context.Context, name string) func() namespaceStatus {
	return sync.OnceValue(func() namespaceStatus {
		live, err := h.Scope.Client.CoreV1().Namespaces().Get(ctx, name, metav1.GetOptions{})
		if err != nil {
			return namespaceStatus{missing: apierrors.IsNotFound(err)}
		}
		return statusOf(live.Labels)
	})
}

func statusOf(labels map[string]string) namespaceStatus {
	return namespaceStatus{podSecurityLevel: labels[kube.PodSecurityLabel]}
}
