package values

import (
	"fmt"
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
}

func TestLargestIsTheInnermostValueThatMakesMostOfTheSize(t *testing.T) {
	long := strings.Repeat("x", 100)
	for text, want := range map[string]string{
		"{a: 1, b: {files: {one: {data: LONG}, two: {data: short}}}}":  "b.files.one.data 100",
		"{a: 1, b: {files: {one: LONG, two: LONG}}}":                   "b.files 206",
		"{key: LONG, b: {list: [" + strings.Repeat("ab,", 200) + "]}}": "b.list 400",
		"{b: [short, LONG]}": "b[1] 100",
		"{}":                 " 0",
	} {
		tree, err := Parse(strings.ReplaceAll(text, "LONG", long))
		if err != nil {
			t.Fatal(err)
		}
		if path, size := tree.Largest(); fmt.Sprint(path, " ", size) != want {
			t.Errorf("the largest value of %s is %s, with %d bytes, want %s", text, path, size, want)
		}
	}
}
