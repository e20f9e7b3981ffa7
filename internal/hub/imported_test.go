package hub

import (
	"errors"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/values"
)

const withPassword = "hub: {config: {DummyAuthenticator: {password: hunter22}}}"

var passwordPaths = []values.Path{values.Dotted("hub.config.DummyAuthenticator.password")}

func TestHubGetsItsImportedSecretsOrIsRefused(t *testing.T) {
	password, name := parsed(t, withPassword), types.NamespacedName{Namespace: "course", Name: "headroom-keys"}
	kept, cookie := importedSecrets{Values: password}, parsed(t, "hub: {config: {JupyterHub: {cookie_secret: leaked}}}")
	running, orphaned := installedByHelm(t, password), installedByHelm(t, password)
	orphaned.revision.Release = nil
	managed := PrivateState{ImportedSecrets: passwordPaths}
	creating := PrivateState{Owner: kube.Owner{Creating: true}}
	replacing := func(keyring string, deleteData bool) PrivateState {
		return PrivateState{Owner: creating.Owner, ImportedSecrets: passwordPaths, Keyring: keyring, DeleteData: deleteData}
	}
	for description, c := range map[string]struct {
		private    PrivateState
		inKeyring  importedSecrets
		running    *recordedHub
		configured string
		want       values.Values
		wantError  string
	}{
		"an upgrade takes them from the release":           {private: managed, running: running, want: password},
		"an uninstalled hub takes them from the keyring":   {private: managed, inKeyring: kept, want: password},
		"a create takes them from the keyring":             {private: creating, inKeyring: kept, want: password},
		"a create takes logins from an orphaned hub":       {private: creating, running: orphaned, want: password},
		"take_ownership takes them from the release":       {private: PrivateState{Owner: kube.Owner{Creating: true, TakeOwnership: true}}, running: running, want: password},
		"take_ownership prefers Helm's later revision":     {private: PrivateState{Owner: kube.Owner{Creating: true, TakeOwnership: true}}, inKeyring: importedSecrets{Values: cookie}, running: running, want: password},
		"a key is overridden at its other spelling too":    {private: creating, inKeyring: importedSecrets{Values: cookie}, configured: "hub: {cookieSecret: new}"},
		"a killed move out of a wrapper loses none":        {private: PrivateState{ImportedSecrets: []values.Path{values.Path{"wrapped"}.Join(passwordPaths[0]...)}}, inKeyring: kept, running: running, want: password},
		"a killed move into a wrapper loses none":          {private: managed, inKeyring: kept.movedTo(values.Path{"wrapped"}), want: password},
		"a create takes nothing from another's release":    {private: creating, running: running},
		"the configuration overrides them":                 {private: managed, running: running, configured: "hub: {config: {DummyAuthenticator: {password: other}}}"},
		"a null above them overrides lost ones":            {private: managed, configured: "hub: {config: {DummyAuthenticator: null}}"},
		"a key beside them does not override lost ones":    {private: managed, configured: "hub: {config: {DummyAuthenticator: {other: 1}}}", wantError: passwordPaths[0].String()},
		"a create is refused after delete_data":            {private: creating, inKeyring: importedSecrets{Lost: passwordPaths}, wantError: passwordPaths[0].String()},
		"a replacement takes them from the release":        {private: replacing(name.String(), false), running: running, want: password},
		"a replacement is refused with delete_data":        {private: replacing(name.String(), true), running: running, wantError: "delete_data is set"},
		"a replacement is refused if it moves the keyring": {private: replacing("old/headroom-keys", false), wantError: "stay in Secret old/headroom-keys"},
	} {
		t.Run(description, func(t *testing.T) {
			ring := &keyring{NamespacedName: name, imported: c.inKeyring}
			if len(c.inKeyring.paths()) > 0 {
				ring.live = &corev1.Secret{ObjectMeta: metav1.ObjectMeta{Annotations: map[string]string{formatAnnotation: "2"}}}
			}
			spec := specWith(t, c.configured)
			_, hub, err := spec.resolve(nil)
			noError(t, err)
			got, err := ring.importedFor(testRelease, spec, c.private, hub.jupyterHub, c.running)
			if c.wantError != "" {
				failsWith(t, err, c.wantError)
				equal(t, "the error has the password", strings.Contains(err.Error(), "hunter22"), false)
				return
			}
			noError(t, err)
			equal(t, "the imported secrets", got, c.want)
		})
	}

	_, err := (&keyring{NamespacedName: name}).importedFor(testRelease, Spec{}, replacing(name.String(), false), jupyterHub{}, nil)
	equal(t, "a replacement under another release name waits for its predecessor's delete", errors.Is(err, errImportedNotYetKept), true)
}

func TestImportedSecretsFollowTheHubIntoAWrapper(t *testing.T) {
	moved := importedSecrets{HubPath: values.Path{"old"}, Values: parsed(t, "{old: {hub: {a: 1}}, own: 2}"), Lost: []values.Path{{"old", "b"}}}.movedTo(values.Path{"base", "lab"})
	equal(t, "the values", moved.Values, parsed(t, "{base: {lab: {hub: {a: 1}}}, own: 2}"))
	equal(t, "the lost paths", moved.Lost, []values.Path{{"base", "lab", "b"}})
}

func TestImportShowsOnlyValuesThatAreKnownNotToBeSecret(t *testing.T) {
	hub := installedByHelm(t, parsed(t, withPassword+`
custom: {flag: true, text: unknown}
singleuser: {memory: {guarantee: 2G}, image: {tag: marked}, profileList: [{display_name: Big, kubespawner_override: {environment: {KEY: secret}, mem_guarantee: 4G}}]}`))
	shown, secret := hub.splitValues(&keyring{}, []values.Path{{"singleuser", "image"}})
	equal(t, "the shown values", shown, parsed(t, "{custom: {flag: true}, singleuser: {memory: {guarantee: 2G}}}"))
	equal(t, "the secret paths", dotted(secret), []string{"custom.text", passwordPaths[0].String(), "singleuser.image.tag", "singleuser.profileList"})

	users := hub.usersWithout(secret)
	equal(t, "the request, which a secret profile sets", users.Default.Requests.Memory().String(), "4Gi")
	equal(t, "the profiles that are shown", len(users.Profiles), 0)
}

func TestPrivateStateDropsImportedSecretsThatAreOverridden(t *testing.T) {
	hosts := values.Dotted("lab.ingress.hosts")
	private := PrivateState{ImportedSecrets: append([]values.Path{hosts}, passwordPaths...), KeysVersion: new(int64(2))}
	equal(t, "after the password is given", private.After(Spec{Secret: []values.Values{parsed(t, withPassword)}}, 3),
		PrivateState{Revision: 3, ImportedSecrets: []values.Path{hosts}, HideURL: true, KeysVersion: new(int64(2)), NoWriteOnly: true})
	equal(t, "after the hosts are given", private.After(Spec{Values: []values.Values{parsed(t, "lab: {ingress: {hosts: [a]}}")}, DeleteData: true}, 3),
		PrivateState{Revision: 3, ImportedSecrets: passwordPaths, DeleteData: true, KeysVersion: new(int64(2)), NoWriteOnly: true})
}

func TestReplacementIsCheckedWithoutTheChartOrTheCluster(t *testing.T) {
	imported := PrivateState{ImportedSecrets: passwordPaths, Keyring: "course/headroom-keys"}
	noError(t, imported.CheckReplacement(Spec{Namespace: "course"}))
	noError(t, imported.CheckReplacement(Spec{Namespace: "other", Secret: []values.Values{parsed(t, withPassword)}}))
	for _, namespace := range []string{"other", ""} {
		failsWith(t, imported.CheckReplacement(Spec{Namespace: namespace}), "stay in Secret course/headroom-keys", passwordPaths[0].String())
	}
}

func TestSecondImportKeepsAServiceThatHasOnlyItsToken(t *testing.T) {
	l := newLifecycle(t)
	l.ring.imported.Values = parsed(t, "hub: {services: {grader: {apiToken: imported}}}")
	l.apply("", nil)
	_, secret := l.running.splitValues(l.ring, nil)
	equal(t, "the secret paths", dotted(secret), []string{"hub.services.grader.apiToken"})
}
