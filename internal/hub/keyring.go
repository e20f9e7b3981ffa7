package hub

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/headroom-tf/terraform-provider-headroom/internal/hub/release"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/problem"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/values"
)

// These are the keyring's entries other than its keys. An entry is left out while it would be empty.
const (
	importedEntry = "headroom.imported"
	retiredEntry  = "headroom.retired"
	versionEntry  = "headroom.keys-version"
)

// formatAnnotation is missing from a keyring of format 1, which never held imported secrets. So without it, an empty list of them proves nothing.
const formatAnnotation = kube.KeyPrefix + "format"

// A keyring is the Secret that keeps a hub's keys and imported secrets for as long as its volumes.
type keyring struct {
	types.NamespacedName
	// live is nil until the Secret exists.
	live *corev1.Secret

	keys map[string]string
	// retired has the digests of keys that were rotated or overridden, oldest first.
	retired []string
	// version is the keys_version of the last rotation.
	version  *int64
	imported importedSecrets
}

// keyringOf returns the name of a hub's keyring. It has the same prefix as the claim of the hub's database, so that a renamed hub
// finds either both or neither.
func keyringOf(r release.Release, hub jupyterHub) types.NamespacedName {
	prefix, overridden := hub.values.Get("fullnameOverride").(string)
	if !overridden && !hub.before(1) {
		prefix = r.Name
	}
	return types.NamespacedName{Namespace: r.Namespace, Name: strings.TrimPrefix(prefix+"-headroom-keys", "-")}
}

func emptyKeyring(name types.NamespacedName) *keyring {
	return &keyring{NamespacedName: name, keys: map[string]string{}}
}

func openKeyring(ctx context.Context, r release.Release, hub jupyterHub) (*keyring, error) {
	name := keyringOf(r, hub)
	live, err := kube.NilIfNotFound(r.Scope.Client.CoreV1().Secrets(name.Namespace).Get(ctx, name.Name, metav1.GetOptions{}))
	if err != nil {
		return nil, fmt.Errorf("reading Secret %s: %w", name, err)
	}
	return decodeKeyring(name, live)
}

// anyKeyringHas reports whether a keyring in the release's namespace has the imported secrets at the paths. It is for a hub
// whose release is gone, because the name of a hub's own keyring comes from the release's values.
func anyKeyringHas(ctx context.Context, r release.Release, paths []values.Path) (bool, error) {
	secrets, err := r.Scope.Client.CoreV1().Secrets(r.Namespace).List(ctx, metav1.ListOptions{LabelSelector: kube.ManagedByLabel + "=" + kube.Manager})
	if err != nil {
		return false, fmt.Errorf("looking for the keys of hub %s: %w", r, err)
	}
	return slices.ContainsFunc(secrets.Items, func(secret corev1.Secret) bool {
		ring, err := decodeKeyring(types.NamespacedName{}, &secret)
		return err == nil && len(ring.lookUp(paths, nil).Lost) == 0
	}), nil
}

func decodeKeyring(name types.NamespacedName, live *corev1.Secret) (*keyring, error) {
	ring := emptyKeyring(name)
	if live == nil {
		return ring, nil
	}
	ring.live = live
	if live.Labels[kube.ManagedByLabel] != kube.Manager {
		return nil, problem.New("Already exists", "Secret %s is where the hub's keys are kept, but this provider did not make it. Rename or delete it.", name)
	}
	for entry, text := range live.Data {
		var err error
		switch entry {
		case importedEntry:
			err = json.Unmarshal(text, &ring.imported)
		case versionEntry:
			err = json.Unmarshal(text, &ring.version)
		case retiredEntry:
			ring.retired = strings.Fields(string(text))
		default:
			ring.keys[entry] = string(text)
		}
		if err != nil {
			// The decoder's own error can quote the secret text.
			return nil, problem.New("The hub's keys cannot be read", "Entry %s of Secret %s is not valid JSON. Restore the Secret, or remove that entry.", entry, name)
		}
	}
	return ring, nil
}

// knowsImported reports whether the keyring has whatever imported secrets the hub had when it was last applied or destroyed.
func (k *keyring) knowsImported() bool {
	return k.live != nil && k.live.Annotations[formatAnnotation] != ""
}

func (k *keyring) encode() (*corev1.Secret, error) {
	data := map[string][]byte{}
	for name, text := range k.keys {
		data[name] = []byte(text)
	}
	if len(k.retired) > 0 {
		data[retiredEntry] = []byte(strings.Join(k.retired, "\n"))
	}
	if k.version != nil {
		data[versionEntry] = strconv.AppendInt(nil, *k.version, 10)
	}
	var err error
	if len(k.imported.paths()) > 0 {
		data[importedEntry], err = json.Marshal(k.imported)
	}
	return &corev1.Secret{Data: data, ObjectMeta: metav1.ObjectMeta{
		Namespace: k.Namespace, Name: k.Name,
		Labels: map[string]string{kube.ManagedByLabel: kube.Manager}, Annotations: map[string]string{formatAnnotation: "2"},
	}}, err
}

func (k *keyring) save(ctx context.Context, client *kube.Client) error {
	want, err := k.encode()
	if err != nil || k.live == nil && len(want.Data) == 0 {
		return err
	}
	client.Defaults.AddTo(want)
	if live := k.live; live != nil && maps.EqualFunc(want.Data, live.Data, bytes.Equal) &&
		maps.Equal(want.Labels, live.Labels) && maps.Equal(want.Annotations, live.Annotations) {
		return nil
	}
	_, err = client.Apply(ctx, kube.Manifest(want))
	return err
}

// updateKeyring stores what a later hub in this place needs. With deleteData it deletes the keys and secrets instead.
func updateKeyring(ctx context.Context, r release.Release, current *recordedHub, private PrivateState, deleteData bool) error {
	ring, err := openKeyring(ctx, r, current.jupyterHub)
	if err != nil {
		return err
	}
	ring.imported = ring.lookUp(private.ImportedSecrets, current)
	loginPaths := slices.DeleteFunc(slices.Clone(private.ImportedSecrets), func(path values.Path) bool { return !mayRestrictLogins(current.path, path) })
	switch {
	case !deleteData:
		for _, k := range current.allKeys() {
			ring.observe(k, current)
		}
	case len(loginPaths) > 0:
		// The paths of these imported secrets stay, so that the next hub here cannot come up without its login restrictions by accident.
		ring = &keyring{NamespacedName: ring.NamespacedName, live: ring.live, imported: importedSecrets{HubPath: current.path, Lost: loginPaths}}
	case ring.live != nil:
		return r.Scope.Delete(ctx, kube.Manifest(ring.live))
	default:
		return nil
	}
	return ring.save(ctx, r.Scope.Client)
}
