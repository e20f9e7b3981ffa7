// Package golden compares a test's results with those that are recorded in a file.
package golden

import (
	"flag"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

var update = flag.Bool("update", false, "record the results in the golden files, after a change that is meant to alter them")

// Check fails the test unless the file has exactly these lines.
func Check(t *testing.T, path string, lines []string) {
	t.Helper()
	if *update {
		if err := os.WriteFile(path, []byte(strings.Join(lines, "\n")+"\n"), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	recorded, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(strings.Split(strings.TrimSuffix(string(recorded), "\n"), "\n"), lines); diff != "" {
		t.Errorf("the results differ from %s; if that is intended, run the test with -update:\n%s", path, diff)
	}
}
