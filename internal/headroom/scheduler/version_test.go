package scheduler_test

import (
	"testing"

	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/scheduler"
)

func TestTagFollowsTheServerOrFitsIt(t *testing.T) {
	const refused = ""
	for _, c := range []struct{ pinned, server, want string }{
		{"", "v1.34.3", "v1.34.3"},
		{"", "v1.29.4-gke.1043002", "v1.29.4"},
		{"", "v1.30.14-eks-036c24b", "v1.30.14"},
		{"", "v1.31.2+k3s1", "v1.31.2"},
		{"", "v1.30.101-akslts", "v1.30.14"},
		{"", "v1.27.100", "v1.27.16"},
		{"", "v1.40.100-akslts", "v1.40.0"},
		{"1.30.9", "v1.30.101-akslts", "v1.30.9"},
		{"1.30.101", "v1.30.101-akslts", "v1.30.101"},
		{"", "v1.24.17", refused},
		{"v1.33.0", "v1.34.3+rke2r1", "v1.33.0"},
		{"1.32.9", "v1.34.0", refused},
		{"1.34.4", "v1.34.3", refused},
		{"1.34", "v1.34.3", refused},
	} {
		if got, err := scheduler.TagFor(c.pinned, c.server); got != c.want || (err != nil) != (c.want == refused) {
			t.Errorf("%q on %s gives %q and %v, want %q", c.pinned, c.server, got, err, c.want)
		}
	}
}
