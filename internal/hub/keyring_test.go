package hub

import (
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/headroom-tf/terraform-provider-headroom/internal/hub/release"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/values"
)

func TestKeyringReadsBackWhatItWrote(t *testing.T) {
	ring := &keyring{
		NamespacedName: types.NamespacedName{Namespace: "course", Name: "headroom-keys"},
		keys:           map[string]string{proxyToken.name: "token", cryptKeys.name: "new;old"},
		retired:        []string{digestOf("first"), digestOf("second")},
		version:        new(int64(-3)),
		imported: importedSecrets{
			HubPath: values.Path{"jupyterhub"}, Values: parsed(t, `{"a.b": {c: "x\ny"}, list: [1]}`), Lost: []values.Path{{"d.e", "f"}},
		},
	}
	secret, err := ring.encode()
	equal(t, "the error", err, nil)
	read, err := decodeKeyring(ring.NamespacedName, secret)
	equal(t, "the error", err, nil)
	ring.live = secret
	equal(t, "the keyring", read, ring)
	equal(t, "it knows the imported secrets", read.knowsImported(), true)
}

func TestKeyringOfFormatOneHasOnlyKeys(t *testing.T) {
	ring, err := decodeKeyring(types.NamespacedName{}, &corev1.Secret{
		ObjectMeta: metav1.ObjectMeta{Labels: map[string]string{kube.ManagedByLabel: kube.Manager}},
		Data:       map[string][]byte{proxyToken.name: []byte("token")},
	})
	equal(t, "the error", err, nil)
	equal(t, "the keys", ring.keys, map[string]string{proxyToken.name: "token"})
	equal(t, "it knows the imported secrets", ring.knowsImported(), false)
}

func TestKeyringThatCannotBeUsedIsRefusedWithoutItsContent(t *testing.T) {
	name := types.NamespacedName{Namespace: "course", Name: "headroom-keys"}
	secret := &corev1.Secret{Data: map[string][]byte{importedEntry: []byte(`{"values": hunter22}`)}}
	_, err := decodeKeyring(name, secret)
	failsWith(t, err, "course/headroom-keys", "did not make it")

	secret.Labels = map[string]string{kube.ManagedByLabel: kube.Manager}
	_, err = decodeKeyring(name, secret)
	failsWith(t, err, importedEntry, "not valid JSON")
	equal(t, "the error quotes the entry", strings.Contains(err.Error(), "hunter22"), false)
}

func TestKeyringIsNamedAsTheDatabasesClaimIs(t *testing.T) {
	for _, c := range []struct{ version, values, want string }{
		{"4.4.0", `fullnameOverride: ""`, "headroom-keys"},
		{"4.4.0", "fullnameOverride: lab", "lab-headroom-keys"},
		{"4.4.0", "fullnameOverride: null", "phys101-headroom-keys"},
		{"0.11.1", "", "headroom-keys"},
	} {
		hub := jupyterHub{version: c.version, values: parsed(t, c.values)}
		equal(t, c.version+" with "+c.values, keyringOf(release.Release{Name: "phys101"}, hub).Name, c.want)
	}
}
