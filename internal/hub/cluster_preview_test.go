package hub_test

import (
	"encoding/base64"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/sandbox/apitest"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube"
)

func TestPlanSaysWhatWillRestartAndIsRight(t *testing.T) {
	onEachChart(t, func(s *site) {
		h := s.hub()
		h.apply()
		var layers []string
		for _, change := range []string{
			"scheduling: {userScheduler: {replicas: 1}}",
			"singleuser: {memory: {guarantee: 3G}}",
			"proxy: {chp: {resources: {requests: {cpu: 300m}}}}",
			"proxy: {secretToken: " + givenToken + "}",
		} {
			hub, proxy := s.rollout("hub"), s.rollout("proxy")
			layers = append(layers, change)
			plan := h.with(layers...).plan()
			h.applySaved(plan)
			equal(s.t, change+": the hub restarted", s.rollout("hub") != hub, slices.Contains(plan.restarts(), "hub"))
			equal(s.t, change+": the proxy restarted", s.rollout("proxy") != proxy, slices.Contains(plan.restarts(), "proxy"))
			equal(s.t, change+": the plan warns", len(plan.Warnings) > 0, strings.HasPrefix(change, "proxy"))
		}
		if s.version != "0.11.1" {
			h.with("fullnameOverride: renamed").
				plan("A volume claim is removed from hub NAME/NAME", "no longer has claim hub-db-dir", "PersistentVolumeClaim/renamed-hub-db-dir: added", "restarts the proxy")
		}
	})
}

func TestNewMajorVersionShowsItsFieldsAndWarnsAboutTheDatabase(t *testing.T) {
	onBothCharts(t, func(s *site) {
		h := s.hub(small).at("3.3.8")
		h.apply()
		plan := h.at(newest).plan("The upgrade migrates the database of hub NAME/NAME", "The old version cannot open it",
			"Deployment/hub: metadata.labels.chart: jupyterhub-3.3.8 -> jupyterhub-4.4.0", "Secret/hub: data[values.yaml]: changed")
		if s.real {
			s.says(plan.said, "Deployment/hub: containers[hub].image: quay.io/jupyterhub/k8s-hub:3.3.8 -> quay.io/jupyterhub/k8s-hub:4.4.0")
		}
		equal(s.t, "the URL is known", plan.URL != nil, true)
		h.applySaved(plan)
		h.at("3.3.8").plan("The database of hub NAME/NAME is newer than the chart")
	}, "3.3.8")
}

func TestURLIsUnknownOnlyIfTheLoadBalancerMayChange(t *testing.T) {
	s := newSite(t)
	h := s.hub(small)
	h.apply()
	s.eventually("the load balancer has an address", func() bool { return s.field("service/proxy-public", ".status.loadBalancer.ingress") != "" })
	address := s.field("service/proxy-public", ".status.loadBalancer.ingress[0].ip")
	for values, want := range map[string]*string{
		"hub: {baseUrl: /lab/}":                              new("http://" + address + "/lab/"),
		"ingress: {enabled: true, hosts: [a.example]}":       new("http://a.example/"),
		"proxy: {service: {annotations: {internal: 'yes'}}}": nil,
	} {
		equal(t, "the URL with "+values, h.with(small, values).plan().URL, want)
	}
	h.converge()
}

func TestUnknownFieldIsAWarningAndThenNoDrift(t *testing.T) {
	onBothCharts(t, func(s *site) {
		const typo = "hub: {extraVolumes: [{name: x, emptyDir: {}}], extraVolumeMounts: [{name: x, mountPath: /x, readonly: true}]}"
		h := s.hub(small, typo)
		plan := h.plan("Hub NAME/NAME has an unknown field", "Deployment/hub: spec.template.spec.containers[0].volumeMounts", "the value hub.extraVolumeMounts[0].readonly")
		s.hides("the plan", plan.said, "The API server warns")
		h.converge()
		h.with(small, typo, "hub: {extraVolumeMounts: [{name: x, mountPath: /x, readOnly: 'yes'}]}").
			planFails("Hub NAME/NAME has a field of the wrong type", "must be true or false", "the value hub.extraVolumeMounts[0].readOnly")
	})
}

const fixedTerm = `{apiVersion: v1, kind: ConfigMap, metadata: {name: fixed}, immutable: true, data: {term: {{ .Values.term }} }}`

func TestImmutableFieldIsNamedAtPlanAndNothingIsWritten(t *testing.T) {
	s := newSite(t)
	const first = "{nfs: {address: first.example}, term: spring}"
	h := s.hub(first).from(s.wrapper(fixedTerm,
		`{apiVersion: v1, kind: PersistentVolume, metadata: {name: NAME}, spec: {capacity: {storage: 1Mi}, accessModes: [ReadWriteMany], nfs: {server: {{ .Values.nfs.address }}, path: /}}}`))
	h.apply()
	check := s.unwritten()
	h.KeysVersion = new(int64(1))
	h.with(first, "{nfs: {address: second.example}, jupyterhub: {cull: {timeout: 1}}}").
		plan("The API server would refuse hub NAME/NAME", "is immutable", "spec.nfs.server (from the value nfs.address)")
	h.fails("The API server refuses hub NAME/NAME", "None of the release's objects was changed")
	h.KeysVersion = nil
	h.with(first, "{term: autumn, jupyterhub: {cull: {timeout: 1}}}").fails("ConfigMap/fixed", "data.term (from the value term)")
	check()
	h.with(first).plansNothing()
}

func TestPreUpgradeHookMayClearTheWay(t *testing.T) {
	s := newSite(t)
	// Helm deletes an object of the hook's name before it creates the hook, and deletes the hook afterwards.
	h := s.hub(smallInWrapper, "{term: spring, clears: other}").from(s.wrapper(fixedTerm,
		`{apiVersion: v1, kind: ConfigMap, metadata: {name: {{ .Values.clears }}, annotations: {helm.sh/hook: pre-upgrade, helm.sh/hook-delete-policy: "before-hook-creation,hook-succeeded"}}}`))
	h.apply()
	hub := s.field("secret/hub", ".metadata.resourceVersion")
	h.with(smallInWrapper, "{term: autumn, clears: other, jupyterhub: {cull: {timeout: 1}}}").
		fails("Unless the chart's hooks", "The API server refuses hub NAME/NAME", "Revision 2 of release NAME/NAME is marked failed")
	equal(t, "the hub's Secret", s.field("secret/hub", ".metadata.resourceVersion"), hub)
	h.with(smallInWrapper, "{term: autumn, clears: fixed}").converge()
	equal(t, "the new value", s.field("configmap/fixed", ".data.term"), "autumn")
}

func TestValuesTooLargeForHelmsRecordAreRefusedAtPlan(t *testing.T) {
	onBothCharts(t, func(s *site) {
		withFile := func(kilobytes int) *managed {
			content := make([]byte, kilobytes*1000)
			_, _ = rand.NewChaCha8([32]byte{}).Read(content) // It never fails.
			h := s.hub("singleuser: {extraFiles: {data: {mountPath: /d}}}")
			h.Values[0].Set([]string{"singleuser", "extraFiles", "data", "binaryData"}, base64.StdEncoding.EncodeToString(content))
			return h
		}
		const largest = "The largest value is singleuser.extraFiles.data.binaryData"
		withFile(400).planFails("Hub NAME/NAME is too large", "in which Helm keeps", "allows 1048576", largest)
		withFile(900).planFails("Secret/hub, whose largest key is values.yaml", largest)
		h := withFile(150)
		h.apply()
		h.destroy()
	})
}

const widgetDefinition = `{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: widgets.NAME.example}, spec: {
  group: NAME.example, scope: Namespaced, names: {kind: Widget, plural: widgets},
  versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object, properties: {%s: {type: integer}}}}}]}}`

func TestChangedCRDOfASubchartIsAWarning(t *testing.T) {
	s := newSite(t)
	h, chart := s.hub(smallInWrapper), t.TempDir()
	withField := func(field string) *managed {
		return h.from(s.write(chart, map[string]string{
			"Chart.yaml":                      wrapperChart,
			"charts/widgets/Chart.yaml":       "{apiVersion: v2, name: widgets, version: 1.0.0}",
			"charts/widgets/crds/widget.yaml": fmt.Sprintf(widgetDefinition, field),
			"templates/widget.yaml":           "{apiVersion: NAME.example/v1, kind: Widget, metadata: {name: one}, " + field + ": 1}",
		}))
	}
	s.hides("the apply that makes the definition", withField("size").apply(), "Warning:")
	// The cluster keeps the old definition, so it drops the new field. That must not be drift either.
	warnings := []string{"The chart of hub NAME/NAME has other CRDs than the cluster", "widgets.NAME.example, from site/charts/widgets/crds/widget.yaml"}
	if !s.kubernetesBefore("1.25.0") { // An older API server drops the field without a warning.
		warnings = append(warnings, `unknown field "weight"`)
	}
	withField("weight").converge(warnings...)
	h.destroy()
}

// requireTeamLabel makes the cluster refuse the namespace's workloads, and their pod templates, without the label "team".
func (s *site) requireTeamLabel() {
	s.t.Helper()
	s.needsKubernetes("1.30.0", "an admission policy")
	s.CreateNamespace()
	must(s.t, apitest.RequireTeamLabel(s.t.Context(), s.Cluster, s.Name))
}

func TestAdmissionRefusalAndServerWarningsReachThePlan(t *testing.T) {
	s := newSite(t)
	s.requireTeamLabel()
	s.kubectl("label namespace NAME pod-security.kubernetes.io/warn=restricted")
	h := s.hub(small)
	h.plan("The API server would refuse hub NAME/NAME", "Deployment/hub", "the label team is required")

	h.Defaults.Labels = map[string]string{"team": "a"}
	const warning = `The API server warns about Deployment/hub (hub NAME/NAME)`
	h.plan(warning, `would violate PodSecurity "restricted:latest"`)
	h.converge(warning)

	check := s.unwritten()
	h.Defaults.Labels = nil
	h.with(small, "custom: {a: 1}").fails("The API server refuses hub NAME/NAME", "the label team is required")
	check()
}

func TestDefaultLabelsReachEveryObjectAndPodOfAHub(t *testing.T) {
	onBothCharts(t, func(s *site) {
		// The policy refuses a pod template without the label, so that covers the pods, those of hooks included.
		s.requireTeamLabel()
		h := s.hub().from(s.wrapper(
			`{apiVersion: batch/v1, kind: Job, metadata: {name: once}, spec: {template: {spec: {restartPolicy: Never, containers: [{name: once, image: pause}]}}}}`,
			`{apiVersion: v1, kind: ConfigMap, metadata: {name: own, labels: {team: own}}}`,
			`{apiVersion: apps/v1, kind: StatefulSet, metadata: {name: store}, spec: {serviceName: store, replicas: 0, selector: {matchLabels: {app: store}},
  template: {metadata: {labels: {app: store}}, spec: {containers: [{name: store, image: pause}]}},
  volumeClaimTemplates: [{metadata: {name: data}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Mi}}}}]}}`))
		withTeam := func(team string) *managed {
			h.Defaults = kube.Metadata{Labels: map[string]string{"team": team}, Annotations: map[string]string{"contact": team}}
			return h
		}
		lacking := func(team string) []string {
			return s.names("deployments,daemonsets,statefulsets,jobs,services,configmaps,secrets,persistentvolumeclaims,roles,rolebindings,serviceaccounts --selector team!=" + team)
		}

		withTeam("a").converge()
		equal(s.t, "the objects without the label", lacking("a"), []string{"ConfigMap/own"})
		teams := strings.Fields(s.field("deployments,daemonsets,statefulsets,jobs", ".items[*].spec.template.metadata.labels.team"))
		equal(s.t, "the pods' teams", slices.Compact(teams), []string{"a"})

		withTeam("b").converge("restarts the proxy")
		// A Job's pod template cannot change.
		equal(s.t, "the objects without the new label", lacking("b"), []string{"Job/once", "ConfigMap/own"})
		equal(s.t, "the proxy pod's annotation", s.field("deployment/proxy", ".spec.template.metadata.annotations.contact"), "b")
		equal(s.t, "the shared role's label", s.field("clusterrole/NAME-user-scheduler", ".metadata.labels.team"), "b")
		s.hides("a selector or a claim template",
			s.field("deployments,daemonsets,statefulsets,services", ".items[*].spec.selector")+s.field("statefulset/store", ".spec.volumeClaimTemplates"), "team", "contact")
		h.destroy()
	})
}
