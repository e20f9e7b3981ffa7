package provider_test

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

// providerPage is served by the Terraform Registry at ".../docs", with no slash after it, so a relative link from it can
// resolve one folder too high.
const providerPage = "docs/index.md"

var (
	repositoryFiles = os.DirFS("../..")
	// registryPage matches the other pages that the Registry publishes. It drops the ".md" from links between them.
	registryPage = regexp.MustCompile(`^docs/(guides|resources|data-sources|list-resources)/[^/]+\.md$`)
	gitHubFile   = regexp.MustCompile(`^https://github\.com/headroom-tf/terraform-provider-headroom/(?:blob|tree)/main/(.*)$`)

	codeBlock      = regexp.MustCompile("(?ms)^ *```(\\w*)\n(.*?)^ *```$")
	markdownLink   = regexp.MustCompile(`\]\(([^)\s]+)\)`)
	heading        = regexp.MustCompile(`(?m)^#+ (.+)$`)
	explicitAnchor = regexp.MustCompile(`<a id="([^"]+)">`)
	punctuation    = regexp.MustCompile(`[^\w -]`)
)

func TestLinksWorkOnGitHubAndOnTheRegistry(t *testing.T) {
	for _, page := range markdownPages(t) {
		for _, link := range markdownLink.FindAllStringSubmatch(prose(repositoryFiles, page), -1) {
			if err := checkLink(repositoryFiles, page, link[1]); err != nil {
				t.Errorf("%s links to %s: %v", page, link[1], err)
			}
		}
	}
}

func TestEachKindOfBrokenLinkIsFound(t *testing.T) {
	const guide, gitHub = "docs/guides/a.md", "https://github.com/headroom-tf/terraform-provider-headroom/blob/main/"
	files := fstest.MapFS{"README.md": {}, guide: {Data: []byte("## Scale down\n## A pool's size\n```sh\n# comment\n```\n")}}
	for _, c := range []struct {
		from, link string
		works      bool
	}{
		{guide, "#scale-down", true},
		{guide, "#scale-up", false},
		{guide, "#comment", false},
		{guide, "b.md", false},
		{guide, "#a-pools-size", false},
		{"README.md", guide + "#a-pools-size", true},
		{guide, "../../README.md", false},
		{guide, gitHub + "README.md", true},
		{guide, gitHub + "LICENSE", false},
		{providerPage, "guides/a.md", false},
	} {
		equal(t, c.link+" works from "+c.from, checkLink(files, c.from, c.link) == nil, c.works)
	}
}

func markdownPages(t *testing.T) (pages []string) {
	for _, pattern := range []string{"*.md", "docs/*.md", "docs/*/*.md"} {
		matches, err := fs.Glob(repositoryFiles, pattern)
		must(t, err)
		if len(matches) == 0 {
			t.Fatalf("no page matches %s", pattern)
		}
		pages = append(pages, matches...)
	}
	return pages
}

// prose returns a page without its code blocks. A folder has none.
func prose(files fs.FS, page string) string {
	text, _ := fs.ReadFile(files, page)
	return codeBlock.ReplaceAllString(string(text), "")
}

func checkLink(files fs.FS, from, link string) error {
	address, anchor, _ := strings.Cut(link, "#")
	target, onRegistry := from, from == providerPage || registryPage.MatchString(from)
	switch {
	case gitHubFile.MatchString(address):
		target, onRegistry = gitHubFile.FindStringSubmatch(address)[1], false
	case strings.Contains(address, "://"):
		return nil
	case address != "":
		target = path.Join(path.Dir(from), address)
		if onRegistry && (from == providerPage || !registryPage.MatchString(target)) {
			return fmt.Errorf("the Registry cannot follow that; use the address of %s on GitHub", target)
		}
	}
	if _, err := fs.Stat(files, target); err != nil {
		return err
	}
	if anchor != "" && !slices.Contains(anchorsIn(prose(files, target), onRegistry), anchor) {
		return fmt.Errorf("%s has no such anchor; on the Registry, a heading with punctuation needs an <a id>", target)
	}
	return nil
}

// anchorsIn follows GitHub's rule for headings. The Registry does not document what it makes of punctuation, so only
// headings without any count there.
func anchorsIn(page string, onRegistry bool) (anchors []string) {
	for _, match := range explicitAnchor.FindAllStringSubmatch(page, -1) {
		anchors = append(anchors, match[1])
	}
	for _, match := range heading.FindAllStringSubmatch(page, -1) {
		if plain := punctuation.ReplaceAllString(match[1], ""); plain == match[1] || !onRegistry {
			anchors = append(anchors, strings.ReplaceAll(strings.ToLower(plain), " ", "-"))
		}
	}
	return anchors
}
