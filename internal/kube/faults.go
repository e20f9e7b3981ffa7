package kube

import (
	"bytes"
	"crypto/tls"
	"encoding/json"
	"errors"
	"io"
	"net"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	utilnet "k8s.io/apimachinery/pkg/util/net"
)

// isTransient tells a broken connection from a bad certificate or a failing credential plugin.
func isTransient(err error) bool {
	if _, untrusted := errors.AsType[*tls.CertificateVerificationError](err); untrusted {
		return false
	}
	if operation, ok := errors.AsType[*net.OpError](err); ok {
		return operation.Op != "remote error" // A TLS alert.
	}
	return errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) || utilnet.IsTimeout(err) ||
		utilnet.IsProbableEOF(err) || utilnet.IsHTTP2ConnectionLost(err)
}

func isServerFault(response *http.Response) bool {
	return response.StatusCode == http.StatusTooManyRequests ||
		response.StatusCode >= http.StatusInternalServerError && response.StatusCode != http.StatusNotImplemented
}

// isGroupDiscovery is true of /apis/<group>/<version>, which fails for as long as an add-on API is broken.
func isGroupDiscovery(server *url.URL, request *http.Request) bool {
	below, ok := strings.CutPrefix(request.URL.Path, strings.TrimSuffix(server.Path, "/")+"/apis/")
	return ok && strings.Count(below, "/") == 1
}

func retryAfter(response *http.Response) time.Duration {
	seconds, err := strconv.Atoi(response.Header.Get("Retry-After"))
	if err != nil {
		return 0
	}
	return time.Duration(seconds) * time.Second
}

// existingName returns the name in an AlreadyExists answer, and leaves the answer readable.
func existingName(response *http.Response) string {
	body, err := readAndClose(response.Body)
	response.Body = io.NopCloser(bytes.NewReader(body))
	var status metav1.Status
	if err != nil || json.Unmarshal(body, &status) != nil || status.Reason != metav1.StatusReasonAlreadyExists || status.Details == nil {
		return ""
	}
	return status.Details.Name
}
