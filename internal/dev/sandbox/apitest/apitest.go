// Package apitest gives the tests of one package a real API server, with nothing beside it but etcd. It is for tests that
// call the domain packages directly and need real validation, defaults, admission, RBAC or server-side apply.
//
// By default no controller runs. So a workload has no pods and no status unless the test writes them, nothing is garbage
// collected, and a namespace is never removed.
package apitest

import (
	"context"
	"crypto/rand"
	"os"
	"strings"
	"sync"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/sandbox"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/clusterscope"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube"
)

// Workloads says what becomes of the Deployments, Jobs and other workloads that a test creates.
type Workloads int

const (
	// Ignored workloads never get a status.
	Ignored Workloads = iota
	// ReadyAtOnce workloads get the status of a finished rollout, but no pods. Claims are bound, and load balancers get an address.
	ReadyAtOnce
	// WithPods runs the whole control plane with one large node, at about twice the cost.
	WithPods
)

// Options choose a server. The tests of a package that give the same options share one.
type Options struct {
	// Kubernetes is a version such as 1.24.3, or empty for the default.
	Kubernetes string
	Workloads  Workloads
	// AdmissionPlugin is enabled beside the default ones, unless it is empty.
	AdmissionPlugin string
}

var servers = struct {
	sync.Mutex
	start   map[Options]func() (*sandbox.Cluster, error)
	started []*sandbox.Cluster
}{start: map[Options]func() (*sandbox.Cluster, error){}}

// Cluster returns the package's server with these options, which the first call starts.
func Cluster(options Options) (*sandbox.Cluster, error) {
	servers.Lock()
	if servers.start[options] == nil {
		servers.start[options] = sync.OnceValues(options.start)
	}
	start := servers.start[options]
	servers.Unlock()
	return start()
}

func (o Options) start() (*sandbox.Cluster, error) {
	ctx := context.Background()
	cluster, err := sandbox.Start(ctx, sandbox.Options{
		Kubernetes: o.Kubernetes, APIServerOnly: o.Workloads != WithPods, AdmissionPlugins: strings.Fields(o.AdmissionPlugin), Frugal: true,
	})
	if err != nil {
		return nil, err
	}
	servers.Lock()
	servers.started = append(servers.started, cluster)
	servers.Unlock()
	switch o.Workloads {
	case ReadyAtOnce:
		err = cluster.CompleteRollouts()
	case WithPods:
		err = cluster.AddNode(ctx, sandbox.Node{Name: "large", CPU: "500", Memory: "2Ti", Pods: 1000})
	}
	return cluster, err
}

// Main runs the package's tests, and then stops the servers that they started. Call it from TestMain.
func Main(m *testing.M) {
	code := m.Run()
	Stop()
	os.Exit(code)
}

// Stop is for a TestMain that has more to clean up than Main does.
func Stop() {
	servers.Lock()
	defer servers.Unlock()
	for _, cluster := range servers.started {
		cluster.Stop()
	}
}

// A Server is one test's use of the package's API server.
type Server struct {
	*sandbox.Cluster
	// Name is unique to the test. Use it for namespaces and for cluster-scoped objects. Its namespace does not exist yet.
	Name string
	// Scope is an administrator's connection, as the provider makes it. Its lock is in the default namespace.
	Scope *clusterscope.Scope

	t *testing.T
}

// Use runs the test in parallel on the package's default server. It skips a short test.
func Use(t *testing.T) *Server {
	t.Helper()
	return UseWith(t, Options{})
}

// UseWith is like Use, for another kind of server.
func UseWith(t *testing.T, options Options) *Server {
	t.Helper()
	if testing.Short() {
		t.Skip("needs an API server, which the short tests do without")
	}
	SkipUnlessSelected(t)
	t.Parallel()
	cluster, err := Cluster(options)
	if err != nil {
		t.Fatal(err)
	}
	s := &Server{Cluster: cluster, Name: "t" + strings.ToLower(rand.Text()[:7]), t: t}
	s.Scope = s.Connect(cluster.Kubeconfig)
	return s
}

// Eventually fails the test unless something happens within two minutes.
func Eventually(t testing.TB, what string, happened func() bool) {
	t.Helper()
	for began := time.Now(); !happened(); time.Sleep(sandbox.Pause(began)) {
		if time.Since(began) > 2*time.Minute {
			t.Fatalf("never happened: %s", what)
		}
	}
}

// Connect returns a new connection with the kubeconfig, such as one from KubeconfigFor or from a fault proxy.
func (s *Server) Connect(kubeconfig string) *clusterscope.Scope {
	s.t.Helper()
	client, err := kube.Connect(kube.Settings{ConfigPaths: []string{kubeconfig}}, time.Minute, "test")
	if err != nil {
		s.t.Fatal(err)
	}
	return &clusterscope.Scope{Client: client, LockNamespace: metav1.NamespaceDefault}
}

// CreateNamespace creates the namespace Name.
func (s *Server) CreateNamespace() {
	s.t.Helper()
	namespace := &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: s.Name}}
	if _, err := s.Client.CoreV1().Namespaces().Create(s.t.Context(), namespace, metav1.CreateOptions{}); err != nil {
		s.t.Fatal(err)
	}
}
