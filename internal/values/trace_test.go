package values

import (
	"strings"
	"testing"
)

func TestTraceFindsTheValueBehindAField(t *testing.T) {
	tree, err := Parse("{hub: {mounts: [{readonly: true}], port: 80, nfs: {address: a.example}}, user: {port: 80, on: true}, x: same, z: same}")
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		key     string
		content any
		want    string
	}{
		{"readonly", true, "hub.mounts[0].readonly"},
		{"port", "80", "hub.port user.port"},
		{"server", "a.example", "hub.nfs.address"},
		{"server", "same", ""},
		{"replicas", int64(80), ""},
	} {
		if got := strings.Join(tree.Trace(c.key, c.content), " "); got != c.want {
			t.Errorf("%s: %v is traced to %q, want %q", c.key, c.content, got, c.want)
		}
	}
	if path, size := tree.Largest(); path != "hub.nfs.address" || size != 9 {
		t.Errorf("the largest value is %s, with %d bytes", path, size)
	}
}
