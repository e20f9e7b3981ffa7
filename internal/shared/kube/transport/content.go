package transport

import (
	"bytes"
	"encoding/json"
	"io"
	"net/http"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube/refusal"
)

// withoutContent rewrites an error response so that it names the object, the field and the cause, and quotes no content.
// It happens here because every response passes through the transport, including those that Helm copies into its errors and records.
func withoutContent(response *http.Response, request *http.Request, requestBody []byte) (*http.Response, error) {
	if response.StatusCode < http.StatusBadRequest {
		return response, nil
	}
	sent := refusal.ParseRequest(request.URL.Path, requestBody)
	body, err := bodyOf(response)
	if err != nil {
		return nil, err
	}
	if status := statusIn(response); status == nil {
		body = []byte(sent.CleanText(string(body))) // A page from a proxy or a firewall, which client-go quotes.
	} else {
		sent.CleanStatus(status)
		status.TypeMeta = metav1.TypeMeta{Kind: "Status", APIVersion: "v1"}
		if body, err = json.Marshal(status); err != nil {
			return nil, err
		}
		response.Header.Set("Content-Type", "application/json")
	}
	response.Header.Del("Content-Length")
	response.Body, response.ContentLength = io.NopCloser(bytes.NewReader(body)), int64(len(body))
	return response, nil
}
