package provider_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/sandbox/workspace"
)

// valueEdits has, for each of several settings, the ways in which a hub can have it. Some of them mean the same to Kubernetes.
var valueEdits = [][]string{
	{"", "cull: {timeout: 60}", "cull: {timeout: 120}"},
	{"", "proxy: {chp: {resources: {requests: {cpu: 0.5}}}}", "proxy: {chp: {resources: {requests: {cpu: 500m}}}}", "proxy: {chp: {resources: {requests: {cpu: 1}}}}"},
	{"", "proxy: {chp: {image: {pullPolicy: IfNotPresent}}}", "proxy: {chp: {image: {tag: '9.9'}}}"},
	{"", "proxy: {chp: {nodeSelector: {hub.jupyter.org/node-purpose: core}}}"},
	{"", "proxy: {secretToken: " + givenToken + "}"},
	{"", "proxy: {service: {annotations: {team: a}}}", "proxy: {service: {annotations: {team: b}}}"},
	{"", "hub: {resources: {limits: {memory: 1Gi}}}", "hub: {resources: {limits: {memory: 2Gi}}}"},
	{"", "hub: {extraEnv: {COURSE: physics}}", "hub: {extraEnv: {COURSE: chemistry, TERM: spring}}"},
	{"", "hub: {services: {grader: {admin: true}}}"},
	{"", "ingress: {enabled: true, hosts: [a.example]}", "ingress: {enabled: true, hosts: [b.example]}"},
	{"", "singleuser: {image: {tag: other}}", "prePuller: {continuous: {enabled: false}}"},
	{"", "scheduling: {userPlaceholder: {replicas: 1}}", "scheduling: {userPlaceholder: {replicas: 2}}"},
	{"", "singleuser: {memory: {guarantee: 2G}}"},
	{"", "scheduling: {userScheduler: {enabled: false}}", "scheduling: {userScheduler: {replicas: 1}}"},
}

// liveFields has the fields of each live object of a release, by "Kind/name" and by path. It is written apart from the
// provider's own comparison, and reads what the API server has stored and not Helm's manifest.
type liveFields map[string]map[string]string

// bookkeeping matches the fields that the server and the controllers maintain.
var bookkeeping = regexp.MustCompile(`^status|^metadata\.(resourceVersion|generation|finalizers|annotations\[(deployment\.kubernetes|deprecated\.daemonset))`)

func (s *fixture) liveFields(namespace string) liveFields {
	const kinds = "deployments,statefulsets,daemonsets,services,ingresses,configmaps,secrets,serviceaccounts,roles,rolebindings," +
		"persistentvolumeclaims,networkpolicies,poddisruptionbudgets"
	var list struct{ Items []map[string]any }
	must(s.t, json.Unmarshal([]byte(s.kubectl("get "+kinds+" --output json --selector app.kubernetes.io/managed-by=Helm --namespace "+namespace)), &list))
	objects := liveFields{}
	for _, item := range list.Items {
		fields := map[string]string{}
		flatten("", item, fields)
		maps.DeleteFunc(fields, func(path, _ string) bool { return bookkeeping.MatchString(path) })
		objects[fields["kind"]+"/"+fields["metadata.name"]] = fields
	}
	return objects
}

func flatten(path string, value any, into map[string]string) {
	switch value := value.(type) {
	case map[string]any:
		for key, below := range value {
			if strings.ContainsAny(key, "./") {
				flatten(path+"["+key+"]", below, into)
			} else {
				flatten(strings.TrimPrefix(path+"."+key, "."), below, into)
			}
		}
	case []any:
		for index, item := range value {
			fields, isMap := item.(map[string]any)
			if !isMap {
				text, _ := json.Marshal(value)
				into[path] = string(text)
			} else if name, named := fields["name"]; named {
				flatten(fmt.Sprintf("%s[%s]", path, name), item, into)
			} else {
				flatten(fmt.Sprintf("%s[%d]", path, index), item, into)
			}
		}
	default:
		into[path] = fmt.Sprint(value)
	}
}

// outcomeBetween returns what happened, in the words of restarts and changes. The changes have no values, and values has those by line.
func outcomeBetween(before, after liveFields) (restarts, changes []string, values map[string][2]string) {
	values = map[string][2]string{}
	for name := range before {
		if after[name] == nil {
			changes = append(changes, name)
		}
	}
	for name, now := range after {
		was := before[name]
		if was == nil {
			changes = append(changes, name)
			continue
		}
		either := maps.Clone(was)
		maps.Copy(either, now)
		for path := range either {
			if was[path] == now[path] {
				continue
			}
			line := name + ": " + strings.TrimPrefix(path, "spec.template.spec.")
			changes, values[line] = append(changes, line), [2]string{was[path], now[path]}
			if strings.HasPrefix(path, "spec.template.") && was["spec.replicas"] != "0" {
				restarts = append(restarts, now["metadata.labels.component"])
			}
		}
	}
	slices.Sort(restarts)
	slices.Sort(changes)
	return slices.Compact(restarts), changes, values
}

var changeLine = regexp.MustCompile(`^(\S+(?:: \S+)?): (?:added|removed|changed|(.+) -> (.+))$`)

// randomHubs are three hubs, each with a choice from every row of valueEdits.
type randomHubs struct {
	*folder
	random *rand.Rand
	chosen [3][]string
}

func (s *fixture) randomHubs(seed uint64) *randomHubs {
	f := &randomHubs{folder: s.folder(workspace.Options{}), random: rand.New(rand.NewPCG(seed, 1))}
	for hub := range f.chosen {
		f.chosen[hub] = make([]string, len(valueEdits))
	}
	f.configure().do("apply")
	return f
}

func (f *randomHubs) configure() *folder {
	layers, err := json.Marshal(f.chosen)
	must(f.fixture.t, err)
	return f.write(hubWith(fmt.Sprint("count = ", len(f.chosen)), `namespace = "NAME-${count.index}"`, "values = "+string(layers)+"[count.index]"))
}

// planEdits changes a few values of each hub, and saves the plan.
func (f *randomHubs) planEdits() savedPlan {
	for hub := range f.chosen {
		for range 1 + f.random.IntN(4) {
			setting := f.random.IntN(len(valueEdits))
			f.chosen[hub][setting] = valueEdits[setting][f.random.IntN(len(valueEdits[setting]))]
		}
	}
	return f.configure().save("")
}

func TestRestartsAndChangesAreWhatTheApplyDoesForRandomEdits(t *testing.T) {
	const rounds = 5
	onNewestCharts(t, func(s *fixture) {
		f, seen := s.randomHubs(15), map[string]bool{}
		for range rounds {
			plan, before, proxies := f.planEdits(), map[string]liveFields{}, map[string][]string{}
			for namespace := range plan.hubs {
				before[namespace], proxies[namespace] = s.liveFields(namespace), s.proxyPods(namespace)
			}
			f.do("apply saved")
			for namespace, hub := range plan.hubs {
				restarts, changes, values := outcomeBetween(before[namespace], s.liveFields(namespace))
				what := fmt.Sprintf("%s with %q", namespace, f.chosen)
				equal(s.t, "the restarts of "+what, hub.restarts(), restarts)
				equal(s.t, "the proxy's pods are new in "+what, !slices.Equal(s.proxyPods(namespace), proxies[namespace]), slices.Contains(restarts, "proxy"))
				s.checkChanges(what, slices.DeleteFunc(strings.Split(hub.changes(), "\n"), func(line string) bool { return line == "" }), changes, values)
				seen[strings.Join(restarts, " ")] = true
			}
		}
		if len(seen) < 3 {
			s.t.Errorf("the edits gave too few kinds of outcome: %v", seen)
		}
		f.do("destroy")
	})
}

// lateEdits are what someone may do to a hub between a plan and its apply. The harmless ones never make the plan stale.
var lateEdits = []struct {
	command  string
	harmless bool
}{
	{"kubectl delete pods --selector component=hub --wait=false", true},
	{"kubectl rollout restart deployment/proxy", true},
	{"kubectl annotate --overwrite service/hub seen=yes", true},
	{`kubectl patch deployment/proxy --type json --patch [{"op":"add","path":"/spec/template/spec/tolerations/-","value":{"key":"by-hand","operator":"Exists"}}]`, true},
	{"kubectl set image deployment/proxy chp=proxy:hotfix", false},
	{"kubectl set image deployment/hub hub=hub:hotfix", false},
	{"kubectl scale deployment/proxy --replicas 2", false},
	{"kubectl delete service/hub", false},
	{"helm upgrade NAME jupyterhub", false},
	{"helm upgrade NAME jupyterhub --set proxy.chp.resources.requests.cpu=300m", false},
	{"helm upgrade NAME jupyterhub --set hub.config.Authenticator.allowed_users={ada}", false},
	{"helm upgrade NAME jupyterhub --set ingress.enabled=true,ingress.hosts={late.example}", false},
}

func TestApplyDoesNoMoreThanItsPlanShowedAfterRandomLateEdits(t *testing.T) {
	onNewestCharts(t, func(s *fixture) {
		f, refusals := s.randomHubs(22), 0
		for round := range slices.Chunk(f.random.Perm(len(lateEdits)), len(f.chosen)) {
			plan, before, histories := f.planEdits(), map[int]liveFields{}, map[int]string{}
			for hub, edit := range round {
				namespace := fmt.Sprint(s.name, "-", hub)
				if tool, line, _ := strings.Cut(lateEdits[edit].command+" --namespace "+namespace, " "); tool == "helm" {
					s.helm(line + " --reuse-values --no-hooks --repo REPOSITORY --version 4.4.0")
				} else {
					s.kubectl(line)
				}
				before[hub], histories[hub] = s.liveFields(namespace), s.helm("history NAME --namespace "+namespace)
			}
			output, _ := f.try("apply saved")
			equal(s.t, "the errors that are not about a stale plan in:\n"+output, strings.Count(output, "Error:"), strings.Count(output, "Error: The plan of hub"))
			for hub, edit := range round {
				namespace := fmt.Sprint(s.name, "-", hub)
				planned, what := plan.hubs[namespace], fmt.Sprintf("%s with %q after %q", namespace, f.chosen[hub], lateEdits[edit].command)
				restarts, changes, _ := outcomeBetween(before[hub], s.liveFields(namespace))
				if strings.Contains(output, "Error: The plan of hub "+namespace+"/") {
					refusals++
					equal(s.t, "the edit is harmless, yet refused in "+what, lateEdits[edit].harmless, false)
					equal(s.t, "what the refused apply wrote in "+what, fmt.Sprint(changes, s.helm("history NAME --namespace "+namespace)), fmt.Sprint([]string{}, histories[hub]))
				}
				equal(s.t, "the unplanned restarts of "+what, slices.DeleteFunc(restarts, func(name string) bool { return slices.Contains(planned.restarts(), name) }), nil)
				equal(s.t, "the unplanned changes of "+what, slices.DeleteFunc(changes, func(field string) bool { return strings.Contains(planned.changes(), field+": ") }), nil)
			}
			f.do("apply")
		}
		if refusals < len(lateEdits)/3 {
			s.t.Errorf("only %d edits made a plan stale", refusals)
		}
		f.do("destroy")
	})
}

func (s *fixture) checkChanges(what string, planned, happened []string, values map[string][2]string) {
	s.t.Helper()
	var fields []string
	for _, line := range planned {
		match := changeLine.FindStringSubmatch(line)
		if match == nil {
			s.t.Fatalf("%q is not a line of changes", line)
		}
		// Other hubs share the scheduler's binding and role, so these are not among one hub's live objects.
		if strings.HasPrefix(line, "ClusterRole") {
			continue
		}
		fields = append(fields, match[1])
		if match[2] != "" {
			stored := strings.NewReplacer("(none)", "", "0.5", "500m")
			want := values[match[1]]
			equal(s.t, line, [2]string{stored.Replace(match[2]), stored.Replace(match[3])}, [2]string{stored.Replace(want[0]), stored.Replace(want[1])})
		}
	}
	slices.Sort(fields)
	equal(s.t, "the changes of "+what, fields, happened)
}
