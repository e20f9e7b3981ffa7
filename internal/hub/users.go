package hub

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"

	"github.com/headroom-tf/terraform-provider-headroom/internal/problem"
	"github.com/headroom-tf/terraform-provider-headroom/internal/values"
)

// A UserPod is what a user's pod asks of a node.
type UserPod struct {
	Requests     corev1.ResourceList
	Limits       corev1.ResourceList
	NodeSelector map[string]string
	NodeAffinity *corev1.NodeAffinity
	Tolerations  []corev1.Toleration
	Images       []string
}

// Users are the pods that a hub's users can start.
type Users struct {
	Default UserPod
	// Profiles has "<profile>" with its default choices, and "<profile>/<option>/<choice>" for each single other choice.
	Profiles map[string]UserPod
}

func (j jupyterHub) users() (Users, error) {
	base := j.traits()
	users := Users{Profiles: map[string]UserPod{}}
	var err error
	if users.Default, err = j.userPod(base); err != nil {
		return users, badUserPod("singleuser", err)
	}
	profiles := tables(base.Get("profile_list"))
	chosen := max(0, slices.IndexFunc(profiles, isDefault))
	for at, profile := range profiles {
		slug := profile.Text("slug")
		if slug == "" {
			slug = slugify(profile.Text("display_name"))
		}
		variants := map[string]values.Values{slug: j.withProfile(base, profile, "", "")}
		for option := range profile.Table("profile_options") {
			for choice := range profile.Table("profile_options", option, "choices") {
				variants[slug+"/"+option+"/"+choice] = j.withProfile(base, profile, option, choice)
			}
		}
		for _, name := range slices.Sorted(maps.Keys(variants)) {
			if users.Profiles[name], err = j.userPod(variants[name]); err != nil {
				return users, badUserPod(fmt.Sprintf("profile %q", name), err)
			}
		}
		if at == chosen {
			users.Default = users.Profiles[slug]
		}
	}
	return users, nil
}

// withProfile applies a profile with one option's choice given, and the others at their defaults.
// The hub reads its values with their keys sorted, so that is their order.
func (j jupyterHub) withProfile(traits, profile values.Values, givenOption, givenChoice string) values.Values {
	traits = j.overridden(traits, profile)
	for _, option := range slices.Sorted(maps.Keys(profile.Table("profile_options"))) {
		choices := profile.Table("profile_options", option, "choices")
		if all := tables(map[string]any(choices)); option == givenOption {
			traits = j.overridden(traits, choices.Table(givenChoice))
		} else if len(all) > 0 {
			traits = j.overridden(traits, all[max(0, slices.IndexFunc(all, isDefault))])
		}
	}
	return traits
}

// overridden applies a kubespawner_override. From chart 3.0 (KubeSpawner 5) maps merge, and a null removes a key.
func (j jupyterHub) overridden(traits, choice values.Values) values.Values {
	override := choice.Table("kubespawner_override")
	if j.before(3) {
		traits = maps.Clone(traits)
		maps.Copy(traits, override)
		return traits
	}
	traits = values.Merge(traits, override)
	for _, path := range override.Leaves() {
		if override.Get(path...) == nil {
			traits.Remove(path)
		}
	}
	return traits
}

func isDefault(choice values.Values) bool { return choice.On("default") }

// tables returns the maps in a list. KubeSpawner 7 also takes a map for a list, in the order of its keys.
func tables(list any) (found []values.Values) {
	for _, item := range items(list) {
		if table, ok := item.(map[string]any); ok {
			found = append(found, table)
		}
	}
	return found
}

func items(list any) []any {
	all, _ := list.([]any)
	if named, ok := list.(map[string]any); ok {
		for _, name := range slices.Sorted(maps.Keys(named)) {
			all = append(all, named[name])
		}
	}
	return all
}

var notInSlug = regexp.MustCompile(`[^\pL\pN]+`)

// slugify names a profile as KubeSpawner does, except that scripts other than Latin stay as they are.
func slugify(name string) string {
	unaccented := strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFKD.String(name))
	return strings.Trim(notInSlug.ReplaceAllString(unaccented, "-"), "-")
}

func badUserPod(where string, cause error) error {
	return problem.New("Users' pods could not start", "In %s: %w.", where, cause).At("values")
}

// takeRequests copies the amounts, which give no secret away, from the pods that secret values also shaped.
func (u *Users) takeRequests(from Users) {
	u.Default.Requests, u.Default.Limits = from.Default.Requests, from.Default.Limits
	for name, pod := range u.Profiles {
		if whole, ok := from.Profiles[name]; ok {
			pod.Requests, pod.Limits = whole.Requests, whole.Limits
			u.Profiles[name] = pod
		}
	}
}

func (u *Users) equal(other Users) bool { return equality.Semantic.DeepEqual(*u, other) }
