package charts

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"time"

	"k8s.io/client-go/transport"
	"oras.land/oras-go/v2/registry/remote/retry"

	kubetransport "github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube/transport"
)

// These are the limits of a download. The official index has 1.7 MB and the official chart 0.1 MB.
// Helm itself limits the size of an unpacked archive.
const (
	MaxIndexSize   = 64 << 20
	MaxArchiveSize = 16 << 20

	attempts       = 6
	attemptTimeout = 2 * time.Minute
)

var (
	errNotAURL    = errors.New("not a valid URL")
	errNotAnIndex = errors.New("its index.yaml is not a chart index")
	errTooLarge   = errors.New("larger than the limit")
)

func (s *Store) httpClient(ctx context.Context, credentials Credentials, limit int64) (*http.Client, error) {
	tlsConfig, err := transport.TLSConfigFor(&transport.Config{
		TLS: transport.TLSConfig{CAFile: credentials.CAFile, CertFile: credentials.CertFile, KeyFile: credentials.KeyFile},
	})
	if err != nil {
		return nil, fmt.Errorf("reading the repository's certificates: %w", err)
	}
	// Without DisableCompression, a server that labels an archive as gzip-encoded would have it unpacked on the way.
	next := &http.Transport{Proxy: http.ProxyFromEnvironment, TLSClientConfig: tlsConfig, DisableCompression: true,
		IdleConnTimeout: 10 * time.Second, DialContext: (&net.Dialer{Timeout: 10 * time.Second}).DialContext}
	policy := &retry.GenericPolicy{
		MaxRetry: attempts - 1, Backoff: retry.DefaultBackoff, MaxWait: 10 * time.Second,
		Retryable: func(response *http.Response, err error) (bool, error) { return isTransient(response, err), ctx.Err() },
	}
	whole := &wholeResponses{next: next, ctx: ctx, limit: limit, userAgent: s.UserAgent}
	return &http.Client{Transport: &retry.Transport{Base: whole, Policy: func() retry.Policy { return policy }}}, nil
}

// wholeResponses reads a response to its end before it returns, so that a truncated one is an error that can be retried.
type wholeResponses struct {
	next http.RoundTripper
	// ctx replaces the request's context, since Helm's registry client passes none.
	ctx       context.Context
	limit     int64
	userAgent string
}

func (t *wholeResponses) RoundTrip(request *http.Request) (*http.Response, error) {
	ctx, cancel := context.WithTimeout(t.ctx, attemptTimeout)
	defer cancel()
	request = request.Clone(ctx)
	request.Header.Set("User-Agent", t.userAgent)
	response, err := t.next.RoundTrip(request)
	if err != nil {
		return nil, err
	}
	body, err := io.ReadAll(io.LimitReader(response.Body, t.limit+1))
	if err = errors.Join(err, response.Body.Close()); err != nil {
		return nil, err
	}
	if int64(len(body)) > t.limit {
		return nil, fmt.Errorf("%w of %d MiB", errTooLarge, t.limit>>20)
	}
	response.Body = io.NopCloser(bytes.NewReader(body))
	return response, nil
}

func isTransient(response *http.Response, err error) bool {
	if err == nil {
		return response.StatusCode == http.StatusTooManyRequests || response.StatusCode >= http.StatusInternalServerError
	}
	lookup, isLookup := errors.AsType[*net.DNSError](err)
	return !kubetransport.IsMisconfigured(err) && !errors.Is(err, errTooLarge) && (!isLookup || !lookup.IsNotFound)
}

func readOK(client *http.Client, request *http.Request) ([]byte, error) {
	response, err := client.Do(request)
	if failure, ok := errors.AsType[*url.Error](err); ok {
		return nil, failure.Err // The outer error quotes the URL, which may hold a token.
	}
	if err != nil {
		return nil, err
	}
	body, err := io.ReadAll(response.Body)
	if response.StatusCode != http.StatusOK {
		err = fmt.Errorf("%s for %s", response.Status, request.URL.Path)
	}
	return body, errors.Join(err, response.Body.Close())
}

// redactedURL returns the URL without its user and query, which may hold a secret.
func redactedURL(text string) string {
	parsed, err := url.Parse(text)
	if err != nil {
		return "the repository"
	}
	parsed.User, parsed.RawQuery = nil, ""
	return parsed.String()
}
