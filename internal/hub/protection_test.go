package hub

import (
	"strings"
	"testing"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/values"
)

func TestUsersAreProtectedWhereTheAnnotationTakesEffect(t *testing.T) {
	const profile = "singleuser: {profileList: [{slug: a}, {kubespawner_override: {extra_annotations: {team: a}}}]}"
	expand := func(text string) values.Values {
		return parsed(t, strings.ReplaceAll(text, "KEY", kube.DoNotDisruptAnnotation))
	}
	for _, c := range []struct {
		version, values string
		want            protection
		added           string
	}{
		{"4.4.0", "", protectionAdded, "singleuser: {extraAnnotations: {KEY: 'true'}}"},
		{"4.4.0", "singleuser: {extraAnnotations: {KEY: 'false'}}", protectionGiven, ""},
		{"4.4.0", "hub: {config: {KubeSpawner: {extra_annotations: {KEY: 2h}}}}", protectionGiven, ""},
		{"4.4.0", "hub: {config: {KubeSpawner: {extra_annotations: {}}}}", protectionAdded, "hub: {config: {KubeSpawner: {extra_annotations: {KEY: 'true'}}}}"},
		{
			"4.4.0", "{singleuser: {extraAnnotations: {KEY: 'false'}}, hub: {config: {KubeSpawner: {extra_annotations: {team: a}}}}}",
			protectionAdded, "hub: {config: {KubeSpawner: {extra_annotations: {KEY: 'false'}}}}",
		},
		{"3.0.0", profile, protectionAdded, "singleuser: {extraAnnotations: {KEY: 'true'}}"},
		{
			"2.0.0", profile, protectionAdded,
			"singleuser: {extraAnnotations: {KEY: 'true'}, profileList: [{slug: a}, {kubespawner_override: {extra_annotations: {team: a, KEY: 'true'}}}]}",
		},
	} {
		hub := jupyterHub{path: values.Path{"wrapped"}, values: expand(c.values), version: c.version}
		got, added := hub.protect(true)
		equal(t, "the protection with "+c.values, got, c.want)
		equal(t, "what is added to "+c.values, added.MapAt("wrapped"), expand(c.added))
		equal(t, "the hub's own values", hub.values, expand(c.values))
		_, added = hub.protect(false)
		equal(t, "what is added without protect_users", added, nil)
	}
}

func TestProtectionPlansAnUpgradeOnlyIfTheReleaseDisagrees(t *testing.T) {
	for _, c := range []struct {
		refreshed   Refreshed
		whenOn, off bool
	}{
		{refreshed: Refreshed{}},
		{refreshed: Refreshed{Karpenter: true}, whenOn: true},
		{refreshed: Refreshed{Karpenter: true, Protection: protectionAdded}, off: true},
		{refreshed: Refreshed{Karpenter: true, Protection: protectionGiven}},
	} {
		equal(t, "an upgrade with protect_users", c.refreshed.ProtectionChanges(true), c.whenOn)
		equal(t, "an upgrade without", c.refreshed.ProtectionChanges(false), c.off)
	}
}

func TestImportLeavesOutTheAnnotationThatWeAdded(t *testing.T) {
	_, added := jupyterHub{}.protect(true)
	hub := installedByHelm(t, added)
	equal(t, "the values that Helm was given", hub.givenValues(new(keyring)), added)
	hub.revision.Labels = map[string]string{protectionLabel: "true"}
	equal(t, "the values that we were given", hub.givenValues(new(keyring)), nil)
}
