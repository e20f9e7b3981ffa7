package kube_test

import (
	"context"
	"errors"
	"strings"
	"testing"

	appsv1 "k8s.io/api/apps/v1"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/problem"
)

// claimOutcome names what a call of Claim decided.
func claimOutcome(claim kube.Claim, err error) string {
	if _, occupied := errors.AsType[*kube.Occupied](err); occupied {
		return "wait and refuse"
	}
	if _, refused := errors.AsType[*problem.Problem](err); refused {
		return "refuse"
	}
	var object appsv1.Deployment
	claim.Stamp(&object)
	switch {
	case err != nil:
		return "fail"
	case len(claim.Warnings) > 0:
		return "warn"
	case object.Labels[kube.UnfinishedLabel] != "":
		return "write as unfinished"
	}
	return "write"
}

func TestClaimDecidesWhoMayWriteAnObject(t *testing.T) {
	create, update := kube.Owner{Instance: "ours", Creating: true}, kube.Owner{Instance: "ours"}
	taking := func(owner kube.Owner) kube.Owner { owner.TakeOwnership = true; return owner }
	labels := func(instance, digest string) map[string]string {
		return map[string]string{kube.InstanceLabel: instance, kube.ConfigurationLabel: digest}
	}
	unfinished := kube.Merged(labels("theirs", "other"), map[string]string{kube.UnfinishedLabel: "true"})
	failedTakeover := func(from string) map[string]string {
		return kube.Merged(labels("theirs", "other"), map[string]string{kube.UnfinishedLabel: from})
	}
	for _, c := range []struct {
		name             string
		owner            kube.Owner
		labels           map[string]string
		unknown, matches bool
		comparisonErr    error
		want             string
	}{
		{name: "a create finds nothing", owner: create, want: "write as unfinished"},
		{name: "a create finds an unfinished create", owner: create, labels: unfinished, want: "write as unfinished"},
		{name: "a create finds the same digest", owner: create, labels: labels("theirs", "new"), want: "warn"},
		{name: "a create finds another digest", owner: create, labels: labels("theirs", "other"), want: "wait and refuse"},
		{name: "a create finds an outdated digest on an equal object", owner: create, labels: labels("theirs", "other"), matches: true, want: "warn"},
		{name: "a create finds an equal object of 0.1.0", owner: create, labels: labels("theirs", ""), matches: true, want: "warn"},
		{name: "a create finds a different object of 0.1.0", owner: create, labels: labels("theirs", ""), want: "wait and refuse"},
		{name: "a create has take_ownership", owner: taking(create), labels: labels("theirs", "other"), want: "write as unfinished"},
		{name: "a create cannot compare", owner: create, labels: labels("theirs", "other"), comparisonErr: errors.New("no answer"), want: "fail"},
		{name: "a plan does not know its configuration", owner: create, labels: labels("theirs", "other"), unknown: true, want: "warn"},
		{name: "the plan of a replacement finds the old instance", owner: create, labels: labels("ours", "old"), want: "write"},
		{name: "an update finds nothing", owner: update, want: "write"},
		{name: "an update finds its own object", owner: update, labels: labels("ours", "old"), want: "write"},
		{name: "an update finds an imported object", owner: update, labels: map[string]string{}, want: "write"},
		{name: "an update finds its configuration under another instance", owner: update, labels: labels("theirs", "new"), want: "refuse"},
		{name: "an update finds an equal object of 0.1.0 under another instance", owner: update, labels: labels("theirs", ""), matches: true, want: "refuse"},
		{name: "an update finds another instance's unfinished create", owner: update, labels: unfinished, want: "refuse"},
		{name: "an update finds that the create which took its object failed", owner: update, labels: failedTakeover("ours"), want: "write"},
		{name: "an update finds a failed takeover from a third instance", owner: update, labels: failedTakeover("third"), want: "refuse"},
		{name: "a create finds a failed takeover with another digest", owner: create, labels: failedTakeover("third"), want: "wait and refuse"},
		{name: "an update finds that another instance changed the object", owner: update, labels: labels("theirs", "other"), want: "refuse"},
		{name: "an update has take_ownership", owner: taking(update), labels: labels("theirs", "other"), want: "write"},
	} {
		subject := kube.Subject{Labels: c.labels, Digest: "new", Matches: func() (bool, error) { return c.matches, c.comparisonErr }}
		if c.unknown {
			subject.Digest = ""
		}
		if got := claimOutcome(c.owner.Claim(subject)); got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}

func TestOwnerWritesWhatTheProviderMadeAndDeletesOnlyItsOwn(t *testing.T) {
	ours, theirs := map[string]string{kube.InstanceLabel: "ours"}, map[string]string{kube.InstanceLabel: "theirs"}
	for _, c := range []struct {
		name          string
		owner         kube.Owner
		labels        map[string]string
		write, delete bool
	}{
		{"its own object", kube.Owner{Instance: "ours"}, ours, true, true},
		{"another instance's object", kube.Owner{Instance: "ours"}, theirs, true, false},
		{"an object of another tool", kube.NewOwner(), nil, false, false},
		{"an imported object of another tool", kube.Importer(nil), nil, true, true},
		{"an imported object of another instance", kube.Importer(theirs), theirs, true, true},
		{"an imported object that was taken over", kube.Importer(nil), theirs, true, false},
	} {
		if write, remove := c.owner.MayWrite(c.labels), c.owner.MayDelete(c.labels); write != c.write || remove != c.delete {
			t.Errorf("%s: MayWrite is %t and MayDelete is %t", c.name, write, remove)
		}
	}
}

func TestDigestIgnoresOnlyFieldsThatAreNotSet(t *testing.T) {
	type earlier struct{ Name string }
	type later struct {
		Flag   bool
		Name   string
		Count  int
		Labels map[string]string
		List   []string
	}
	unchanged := kube.Digest(earlier{Name: "a"})
	if got := kube.Digest(later{Name: "a", Labels: map[string]string{}, List: []string{}}); got != unchanged || len(got) > 63 {
		t.Errorf("new fields that are not set turn the digest %s into %s", unchanged, got)
	}
	for _, changed := range []later{{Name: "b"}, {Name: "a", Flag: true}, {Name: "a", Count: 1}, {Name: "a", Labels: map[string]string{"empty": ""}}} {
		if kube.Digest(changed) == unchanged {
			t.Errorf("%+v has the same digest", changed)
		}
	}
}

func TestSameMetadataIgnoresOnlySystemKeys(t *testing.T) {
	want := kube.Metadata{Labels: map[string]string{"team": "a"}}
	for _, c := range []struct {
		name string
		live map[string]string
		same bool
	}{
		{"equal", map[string]string{"team": "a", kube.InstanceLabel: "theirs"}, true},
		{"another value", map[string]string{"team": "b"}, false},
		{"a missing key", nil, false},
		{"an additional key", map[string]string{"team": "a", "cost": "b"}, false},
	} {
		if got := kube.SameMetadata(want, kube.Metadata{Labels: c.live}); got != c.same {
			t.Errorf("%s: got %t", c.name, got)
		}
	}
}

func TestAwaitDeletionEndsWithTheDeleteOrNamesBothFixes(t *testing.T) {
	occupied := &kube.Occupied{What: "Deployment a/b", ResourceType: "headroom_pool", ImportID: "a/b"}
	occupied.Deleted = func(context.Context) (bool, error) { return true, nil }
	if err := occupied.AwaitDeletion(t.Context()); err != nil {
		t.Errorf("after the delete: %v", err)
	}

	refused := errors.New("refused")
	occupied.Deleted = func(context.Context) (bool, error) { return false, refused }
	if err := occupied.AwaitDeletion(t.Context()); !errors.Is(err, refused) {
		t.Errorf("after a failed read: %v", err)
	}

	ctx, expire := context.WithCancel(t.Context())
	occupied.Deleted = func(context.Context) (bool, error) { expire(); return false, nil }
	err := occupied.AwaitDeletion(ctx)
	if err == nil || !strings.Contains(err.Error(), "terraform import headroom_pool.<name> a/b") || !strings.Contains(err.Error(), "take_ownership") {
		t.Errorf("when the time is up: %v", err)
	}
}
