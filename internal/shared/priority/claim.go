package priority

import (
	"context"
	"maps"
	"strings"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/problem"
)

// Metadata returns the class's labels and annotations, without Helm's own annotations.
func (c Class) Metadata() kube.Metadata {
	annotations := maps.Clone(c.Annotations)
	maps.DeleteFunc(annotations, func(key, _ string) bool { return strings.HasPrefix(key, "helm.sh/") })
	return kube.Metadata{Labels: c.Labels, Annotations: annotations}
}

// Claim decides whether the owner may turn the live class into the wanted one. It writes nothing.
// digest is the digest of the wanted class. It is empty during a plan in which part of the class is unknown.
func Claim(client *kube.Client, want Class, digest string, live *Class, owner kube.Owner) (kube.Claim, error) {
	subject := kube.Subject{What: refTo(want.Name).String(), ResourceType: "headroom_priority_class", ImportID: want.Name, Digest: digest, SingleWrite: true}
	if live == nil {
		return owner.Claim(subject)
	}
	if err := CheckWritable(want.Name, live.Labels, owner); err != nil {
		return kube.Claim{}, err
	}
	// A new value or policy forces a replacement, and under create_before_destroy the old class still exists when the
	// create runs. The create cannot tell that class from one that another state manages, so it only warns.
	// If it was a copy, its destroy hands the class back, and the next apply of the other state restores the value.
	samePriority := want.Value == live.Value && want.PreemptionPolicy == live.PreemptionPolicy
	replaces := owner.Creating && digest != "" && !samePriority
	subject.Labels = kube.Merged(live.Labels)
	subject.Matches = func() (bool, error) {
		return replaces || samePriority && want.Description == live.Description && want.GlobalDefault == live.GlobalDefault &&
			kube.SameMetadata(want.Metadata(), live.Metadata()), nil
	}
	subject.Deleted = func(ctx context.Context) (bool, error) {
		now, err := Read(ctx, client, want.Name)
		return err == nil && now == nil, err
	}
	claim, err := owner.Claim(subject)
	if replaces && len(claim.Warnings) > 0 {
		claim.Warnings = []*problem.Problem{problem.New("Another state may manage "+subject.What,
			"%s already exists with value %d and policy %s, and another Terraform resource made it. This resource replaces it with value %d and policy %s, "+
				"which is expected under create_before_destroy. If this is a copy of a root module, destroy this resource, choose another name, and apply the original again.",
			subject.What, live.Value, live.PreemptionPolicy, want.Value, want.PreemptionPolicy).At("name")}
	}
	return claim, err
}
