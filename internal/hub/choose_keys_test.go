package hub

import (
	"maps"
	"strings"
	"testing"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/values"
)

const (
	withGrader  = "hub: {services: {grader: {admin: true}}}"
	graderToken = "hub.services.grader.apiToken"
)

func TestKeysStayThroughUpgradesAndAnUninstall(t *testing.T) {
	l := newLifecycle(t)
	equal(t, "warnings of a new hub", len(l.apply(withGrader, new(int64(1))).warnings(testRelease)), 0)
	keys := l.keys()
	equal(t, "the number of keys", len(keys), 4)
	equal(t, "warnings of an upgrade", len(l.apply(withGrader+"\ncustom: {a: 1}", new(int64(1))).warnings(testRelease)), 0)
	l.running = nil
	l.apply(withGrader, nil)
	l.apply(withGrader, new(int64(1)))
	equal(t, "the keys", l.keys(), keys)
}

func TestRotationReplacesEveryKeyOnceAndKeepsOldEncryptionKeys(t *testing.T) {
	l := newLifecycle(t)
	l.apply(withGrader, nil)
	old, before := l.keys(), l.running

	failsWith(t, l.apply(withGrader, new(int64(1))).warnings(testRelease)[0], "proxy restarts", "logged out", "stored logins still decrypt", "new tokens: grader")
	keys := l.keys()
	for name := range old {
		equal(t, name+" is unchanged", keys[name] == old[name], false)
	}
	equal(t, "the encryption keys after the first", strings.Split(keys[cryptKeys.name], keySeparator)[1:], []string{old[cryptKeys.name]})

	// The upgrade failed, or someone rolled it back, so the hub still runs with the old keys.
	l.running = before
	l.apply(withGrader, new(int64(1)))
	equal(t, "the keys after a retry", l.keys(), keys)
}

func TestRotationNamesTheKeysThatItCannotChange(t *testing.T) {
	l := newLifecycle(t)
	l.apply("hub: {cookieSecret: given}", nil)
	failsWith(t, l.apply("hub: {cookieSecret: given}", new(int64(1))).warnings(testRelease)[0], "not rotated: hub.cookieSecret")
	equal(t, "the cookie secret", l.keys()[cookieSecret.name], "given")
}

func TestServiceThatIsAbsentDuringARotationGetsANewToken(t *testing.T) {
	l := newLifecycle(t)
	l.apply(withGrader, nil)
	leaked := l.keys()[graderToken]
	l.apply("", new(int64(1)))
	l.apply(withGrader, new(int64(1)))
	equal(t, "the leaked token is back", l.keys()[graderToken] == leaked, false)
}

func TestOverriddenKeyNeverReturns(t *testing.T) {
	for name, override := range map[string]string{
		proxyToken.name:   withGrader + "\nproxy: {secretToken: given}",
		cookieSecret.name: "hub: {services: {grader: {admin: true}}, config: {JupyterHub: {cookie_secret: given}}}",
		graderToken:       "hub: {services: {grader: {api_token: given}}}",
	} {
		l := newLifecycle(t)
		l.apply(withGrader, nil)
		leaked, others := l.keys()[name], l.keys()
		l.apply(override, nil)
		equal(t, name+" while it is overridden", l.keys()[name], "given")
		l.apply(withGrader, nil)
		keys := l.keys()
		equal(t, "the leaked "+name+" is back", keys[name] == leaked, false)
		others[name] = keys[name]
		equal(t, "the other keys", keys, others)
	}
}

func TestOverriddenEncryptionKeyStillDecryptsAfterwards(t *testing.T) {
	l := newLifecycle(t)
	l.apply("", nil)
	first := l.keys()[cryptKeys.name]
	l.apply("hub: {config: {CryptKeeper: {keys: [given]}}}", nil)
	l.apply("", nil)
	equal(t, "the encryption keys", l.keys()[cryptKeys.name], "given"+keySeparator+first)
}

func TestKeysOfARunningHubWinOverNewOnes(t *testing.T) {
	for _, orphaned := range []bool{false, true} {
		l := newLifecycle(t)
		l.running = installedByHelm(t, parsed(t, withGrader))
		live, recorded := l.keys(), l.running.revision.Values()
		if orphaned {
			l.running.revision.Release = nil
		}
		choice := l.apply(withGrader, nil)
		equal(t, "the keys", l.keys(), live)
		equal(t, "the release's values count as unchanged", values.Equal(choice.withLookedUpKeys(recorded), l.running.revision.Values()), !orphaned)
	}
}

func TestImportedKeyIsRotatedAtItsOwnPath(t *testing.T) {
	l := newLifecycle(t)
	l.ring.imported.Values = parsed(t, "hub: {services: {grader: {api_token: imported}}}")
	l.running = installedByHelm(t, values.Merge(l.ring.imported.Values))
	before := maps.Clone(l.keys())
	l.apply("", nil)
	equal(t, "the keys without a rotation", l.keys(), before)

	l.apply("", new(int64(1)))
	token := l.keys()[graderToken]
	equal(t, "the token is unchanged", token == "imported" || token == "", false)
	equal(t, "the imported secrets", l.ring.imported.Values, parsed(t, "hub: {services: {grader: {api_token: '"+token+"'}}}"))
}
