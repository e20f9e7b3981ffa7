package transport

import (
	"context"
	"net/http"
	"slices"
	"strings"
	"sync"

	utilnet "k8s.io/apimachinery/pkg/util/net"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube/refusal"
)

// A Warning is what the API server said about a write that it accepted, such as a deprecation or a pod security violation.
type Warning struct {
	// Object is the kind and the name, as in "Deployment/hub".
	Object string
	// Text quotes none of the object's content.
	Text string
}

func (w Warning) String() string { return w.Object + ": " + w.Text }

type warningsKey struct{}

type warningList struct {
	mutex    sync.Mutex
	warnings []Warning
}

// CollectWarnings returns a context that notes the server's warnings about the writes made under it, and a function that returns
// them, sorted and without repeats. Where such contexts are nested, only the innermost gets a warning.
func CollectWarnings(ctx context.Context) (context.Context, func() []Warning) {
	list := &warningList{}
	return context.WithValue(ctx, warningsKey{}, list), func() []Warning {
		list.mutex.Lock()
		defer list.mutex.Unlock()
		return slices.Compact(slices.SortedFunc(slices.Values(list.warnings), func(a, b Warning) int { return strings.Compare(a.String(), b.String()) }))
	}
}

// noteWarnings ignores warnings about reads, because the user cannot change what the provider reads.
func noteWarnings(response *http.Response, request *http.Request, requestBody []byte) {
	list, collecting := request.Context().Value(warningsKey{}).(*warningList)
	headers, _ := utilnet.ParseWarningHeaders(response.Header.Values("Warning")) // A malformed header is not the API server's.
	if !collecting || len(headers) == 0 || len(requestBody) == 0 || request.Method == http.MethodDelete {
		return
	}
	sent := refusal.ParseRequest(request.URL.Path, requestBody)
	list.mutex.Lock()
	defer list.mutex.Unlock()
	for _, header := range headers {
		list.warnings = append(list.warnings, Warning{Object: sent.Object(), Text: sent.CleanText(header.Text)})
	}
}
