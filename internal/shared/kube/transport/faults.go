package transport

import (
	"bytes"
	"crypto/tls"
	"errors"
	"io"
	"net"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/kubernetes/scheme"
)

// IsMisconfigured reports whether a connection error is one that retrying cannot fix, such as an untrusted certificate.
func IsMisconfigured(err error) bool {
	_, untrusted := errors.AsType[*tls.CertificateVerificationError](err)
	_, notTLS := errors.AsType[tls.RecordHeaderError](err)
	operation, ok := errors.AsType[*net.OpError](err)
	refusedByTLS := ok && operation.Op == "remote error" && !strings.HasSuffix(operation.Error(), "internal error")
	return untrusted || notTLS || refusedByTLS
}

func neverConnected(err error) bool {
	operation, ok := errors.AsType[*net.OpError](err)
	return ok && operation.Op == "dial"
}

func isServerError(response *http.Response) bool {
	return response.StatusCode >= http.StatusInternalServerError && response.StatusCode != http.StatusNotImplemented
}

// isGroupDiscovery reports whether the request is for /apis/<group>/<version>, which fails for as long as an add-on API is
// broken or absent.
func isGroupDiscovery(server *url.URL, request *http.Request) bool {
	below, ok := strings.CutPrefix(request.URL.Path, strings.TrimSuffix(server.Path, "/")+"/apis/")
	return ok && strings.Count(below, "/") == 1
}

func transientErrorOf(response *http.Response) transientError {
	fault := transientError{error: errors.New(response.Status)}
	if seconds, err := strconv.ParseUint(response.Header.Get("Retry-After"), 10, 16); err == nil {
		fault.retryAfter = time.Duration(seconds) * time.Second
	}
	return fault
}

// statusIn decodes the Status in a response. It returns nil if there is none, as in a page from a load balancer.
func statusIn(response *http.Response) *metav1.Status {
	body, err := bodyOf(response)
	if err != nil {
		return nil
	}
	object, _, _ := scheme.Codecs.UniversalDeserializer().Decode(body, nil, nil) // The object is nil if the body cannot be decoded.
	status, _ := object.(*metav1.Status)
	return status
}

// bodyOf returns the body of a response, and leaves it to be read again.
func bodyOf(response *http.Response) ([]byte, error) {
	body, err := readAndClose(response.Body)
	response.Body = io.NopCloser(bytes.NewReader(body))
	return body, err
}

func readAndClose(body io.ReadCloser) ([]byte, error) {
	if body == nil {
		return nil, nil
	}
	data, err := io.ReadAll(body)
	return data, errors.Join(err, body.Close())
}
