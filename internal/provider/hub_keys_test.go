package provider_test

import (
	"strings"
	"testing"

	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/sandbox/workspace"
)

const (
	cookieKey     = "hub.config.JupyterHub.cookie_secret"
	encryptionKey = "hub.config.CryptKeeper.keys"
	serviceKey    = "hub.services.grader.apiToken"
	withService   = "hub: {services: {grader: {admin: true}}}"
)

func TestKeysVersionRotatesTheKeysExactlyOnce(t *testing.T) {
	onNewestCharts(t, func(s *fixture) {
		values := valuesOf(smallHub, withService)
		f := s.folder(workspace.Options{}).write(hubWith(values))
		f.do("apply")
		old, proxy := s.keys("NAME"), s.podUIDs("component=proxy")

		rotated := hubWith(values, "keys_version = 1")
		plan := f.write(rotated).save("", "Keys of hub NAME/NAME are rotated", "every user, administrators included, is logged out",
			"These services get new tokens: grader", "until the service leaves the configuration", "restarts the proxy")
		equal(s.t, "the restarts", plan.hubs[s.name].restarts(), []string{"hub", "proxy"})
		s.says(plan.hubs[s.name].changes(), "Secret/hub: data["+cookieKey+"]: changed", "annotations[checksum/auth-token]: changed")
		equal(s.t, "the keys after a plan", s.keys("NAME"), old)
		f.do("apply saved")
		f.plansNothing()
		keys := s.keys("NAME")
		for _, name := range []string{tokenKey, cookieKey, serviceKey, encryptionKey} {
			equal(s.t, name+" is new", keys[name] != old[name] && keys[name] != "", true)
		}
		_, kept, _ := strings.Cut(keys[encryptionKey], ";")
		equal(s.t, "the encryption keys after the first", kept, old[encryptionKey])
		equal(s.t, "the proxy is the same pod", s.podUIDs("component=proxy")[0] == proxy[0], false)

		f.do("apply -replace=" + testHub)
		equal(s.t, "the keys after a replacement", s.keys("NAME"), keys)
		f.do("state rm " + testHub)
		f.write(importHub, rotated).converge("1 imported")
		equal(s.t, "the keys after an import", s.keys("NAME"), keys)

		f.do("destroy")
		s.hides("the output", f.printed.String(), old[tokenKey], old[cookieKey], keys[tokenKey], keys[cookieKey], keys[serviceKey])
	})
}

func TestRetiredKeysNeverReturn(t *testing.T) {
	onNewestCharts(t, func(s *fixture) {
		f := s.folder(workspace.Options{}).write(hubWith(valuesOf(smallHub, withService)))
		f.do("apply")
		leaked := s.keys("NAME")
		checkRetired := func(after string) {
			s.t.Helper()
			for _, name := range []string{tokenKey, cookieKey, serviceKey} {
				equal(s.t, "after "+after+", the leaked "+name+" is in use", s.keys("NAME")[name] == leaked[name], false)
			}
		}

		f.write(hubWith(valuesOf(smallHub, withService), textsFor("sensitive_values",
			"{proxy: {secretToken: "+givenToken+"}, hub: {cookieSecret: a"+givenToken[1:]+", services: {grader: {apiToken: b"+givenToken[1:]+"}}}}"))).do("apply")
		f.write(hubWith(valuesOf(smallHub, withService))).converge()
		checkRetired("the override is removed")

		s.helm("rollback NAME 1")
		f.converge()
		checkRetired("a rollback is repaired")
		f.do("destroy")
	})
}

func TestHubWithoutHelmsRecordsKeepsItsLiveKeysAndLogins(t *testing.T) {
	onNewestCharts(t, func(s *fixture) {
		s.helm("install NAME jupyterhub --create-namespace --wait --values - --repo REPOSITORY --version 4.4.0",
			smallHub+"hub: {services: {grader: {admin: true}}, config: {DummyAuthenticator: {password: "+marker+"}, Authenticator: {allowed_users: [allowed-user]}}}")
		keys := s.keys("NAME")
		s.kubectl("delete secrets --selector owner=helm")

		f := s.folder(workspace.Options{}).write(hubWith(valuesOf(smallHub, withService)))
		f.converge("gets values that its configuration does not have")
		equal(s.t, "the keys", s.keys("NAME"), keys)
		s.checkLoginsAreRestricted()
		f.do("destroy")
		s.hides("the output", f.printed.String(), marker, keys[tokenKey])
	})
}
