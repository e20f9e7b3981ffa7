package hub

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"helm.sh/helm/v3/pkg/action"
	"helm.sh/helm/v3/pkg/chartutil"
	helmrelease "helm.sh/helm/v3/pkg/release"
	"k8s.io/apimachinery/pkg/types"

	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/sandbox"
	"github.com/headroom-tf/terraform-provider-headroom/internal/hub/release"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/charts"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/clusterscope"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/values"
)

var testRelease = release.Release{Scope: &clusterscope.Scope{}, Namespace: "course", Name: "lab"}

func noError(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func parsed(t *testing.T, text string) values.Values {
	t.Helper()
	tree, err := values.Parse(text)
	noError(t, err)
	return tree
}

func equal[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if difference := cmp.Diff(want, got, cmpopts.EquateEmpty(), cmp.AllowUnexported(keyring{})); difference != "" {
		t.Errorf("%s (-want +got):\n%s", what, difference)
	}
}

func failsWith(t *testing.T, err error, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if err == nil || !strings.Contains(err.Error(), phrase) {
			t.Errorf("the error does not say %q: %v", phrase, err)
		}
	}
}

// specWith is a hub of the stand-in chart with the values.
func specWith(t *testing.T, text string) Spec {
	t.Helper()
	path, err := sandbox.WriteChart(t.TempDir(), "4.4.0")
	noError(t, err)
	chart, err := new(charts.Store).Get(t.Context(), charts.Source{Path: path})
	noError(t, err)
	return Spec{Namespace: testRelease.Namespace, Name: testRelease.Name, Chart: chart, Values: []values.Values{parsed(t, text)}}
}

// installedByHelm returns the hub that Helm's own install renders for the values.
func installedByHelm(t *testing.T, given values.Values) *recordedHub {
	t.Helper()
	install := action.NewInstall(&action.Configuration{Log: t.Logf})
	install.ReleaseName, install.Namespace, install.ClientOnly, install.DryRun = testRelease.Name, testRelease.Namespace, true, true
	install.KubeVersion = &chartutil.KubeVersion{Version: "v1.34.3", Major: "1", Minor: "34"}
	record, err := install.Run(specWith(t, "").Chart.Load(), given)
	noError(t, err)
	record.Info.Status = helmrelease.StatusDeployed
	hub, err := hubIn(release.Revision{Release: record})
	noError(t, err)
	return hub
}

// A lifecycle follows one hub's keyring and release through several applies, without a cluster.
type lifecycle struct {
	t       *testing.T
	ring    *keyring
	running *recordedHub
}

func newLifecycle(t *testing.T) *lifecycle {
	return &lifecycle{t: t, ring: emptyKeyring(types.NamespacedName{})}
}

// apply chooses the keys, stores the keyring and reads it back, and renders the hub that then runs.
func (l *lifecycle) apply(text string, keysVersion *int64) keyChoice {
	l.t.Helper()
	spec := specWith(l.t, text)
	spec.KeysVersion = keysVersion
	chart, hub, err := spec.resolve(l.ring.imported.Values)
	noError(l.t, err)
	choice := l.ring.chooseKeys(spec, PrivateState{}, hub, l.running)
	secret, err := l.ring.encode()
	noError(l.t, err)
	l.ring, err = decodeKeyring(l.ring.NamespacedName, secret)
	noError(l.t, err)
	l.running = installedByHelm(l.t, chart.With(choice.values).Values)
	l.running.revision.Labels = map[string]string{kube.KeyPrefix + "revision": "1"}
	if proxyToken.given(hub.values) == "" {
		l.running.revision.Labels[generatedTokenLabel] = "true"
	}
	return choice
}

// keys returns the keys that the hub runs with.
func (l *lifecycle) keys() map[string]string {
	keys := map[string]string{}
	for _, k := range l.running.allKeys() {
		keys[k.name] = l.running.inUse(k)
	}
	return keys
}
