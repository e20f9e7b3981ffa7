package provider_test

import (
	"encoding/base64"
	"fmt"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/sandbox"
	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/sandbox/workspace"
)

// unwritten returns a function that checks that nothing in the namespace was written since, not even a failed revision.
func (s *fixture) unwritten() func() {
	look := func() string {
		return s.field("secrets,configmaps", ".items[*].metadata.resourceVersion") + " " + s.field("deployments", ".items[*].metadata.generation")
	}
	before := look()
	return func() { s.t.Helper(); equal(s.t, "the versions of the hub's objects", look(), before) }
}

func TestUnknownFieldIsAWarningAndThenNoDrift(t *testing.T) {
	onNewestCharts(t, func(s *fixture) {
		const typo = "hub: {extraVolumes: [{name: x, emptyDir: {}}], extraVolumeMounts: [{name: x, mountPath: /x, readonly: true}]}"
		f := s.folder(workspace.Options{}).write(hubWith(valuesOf(smallHub, typo)))
		plan := f.do("plan", "Hub NAME/NAME has an unknown field", "Deployment/hub: spec.template.spec.containers[0].volumeMounts", "the value hub.extraVolumeMounts[0].readonly")
		s.hides("the plan", plan, "The API server warns")
		f.converge()
		f.write(hubWith(valuesOf(smallHub, typo, "hub: {extraVolumeMounts: [{name: x, mountPath: /x, readOnly: 'yes'}]}"))).
			fails("plan", "Hub NAME/NAME has a field of the wrong type", "must be true or false", "the value hub.extraVolumeMounts[0].readOnly")
		f.write(hubWith(valuesOf(smallHub, typo))).do("destroy")
	})
}

func TestClaimThatWasEnlargedByHandKeepsItsSize(t *testing.T) {
	onNewestCharts(t, func(s *fixture) {
		s.kubectl("create --filename -", `{apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: {name: NAME}, allowVolumeExpansion: true, provisioner: sandbox.test/volumes}`)
		with := func(values string) string {
			return hubWith(valuesOf(smallHub, "hub: {db: {pvc: {storageClassName: NAME}}}", values))
		}
		f := s.folder(workspace.Options{}).write(with(""))
		f.do("apply")
		s.kubectl(`patch pvc hub-db-dir --patch {"spec":{"resources":{"requests":{"storage":"5Gi"}}}}`)
		const advice = "Set hub.db.pvc.storage to 5Gi"
		f.do("plan -detailed-exitcode", "Claim hub-db-dir of hub NAME/NAME is larger than the values say", advice)
		f.write(with("hub: {db: {pvc: {storage: 2Gi}}}")).do("apply", advice)
		equal(s.t, "the size", s.field("pvc/hub-db-dir", ".spec.resources.requests.storage"), "5Gi")
		f.write(with("hub: {db: {pvc: {storage: 5Gi}}}")).converge()
		f.do("destroy")
	})
}

func TestImmutableFieldIsNamedAtPlanAndNothingIsWritten(t *testing.T) {
	s := shared(t)
	chart := s.wrapperWith(
		s.expand(`{apiVersion: v1, kind: PersistentVolume, metadata: {name: NAME}, spec: {capacity: {storage: 1Mi}, accessModes: [ReadWriteMany], nfs: {server: {{ .Values.nfs.address }}, path: /}}}`),
		`{apiVersion: v1, kind: ConfigMap, metadata: {name: fixed}, immutable: true, data: {term: {{ .Values.term }} }}`)
	with := func(values string, arguments ...string) string {
		return hubWith(append(arguments, chart, "delete_data = true", valuesOf("{nfs: {address: first.example}, term: spring}", values))...)
	}
	f := s.folder(workspace.Options{}).write(with(""))
	f.do("apply")
	check := s.unwritten()
	f.write(with("{nfs: {address: second.example}, jupyterhub: {cull: {timeout: 1}}}", "keys_version = 1")).
		do("plan", "The API server would refuse hub NAME/NAME", "is immutable", "spec.nfs.server (from the value nfs.address)")
	f.fails("apply", "The API server refuses hub NAME/NAME", "None of the release's objects was changed")
	f.write(with("{term: autumn, jupyterhub: {cull: {timeout: 1}}}")).fails("apply", "ConfigMap/fixed", "data.term (from the value term)")
	check()
	f.write(with("")).plansNothing()
	f.do("destroy")
}

func TestPreUpgradeHookMayClearTheWay(t *testing.T) {
	s := shared(t)
	// Helm deletes an object of the hook's name before it creates the hook, and deletes the hook afterwards.
	chart := s.wrapperWith(`{apiVersion: v1, kind: ConfigMap, metadata: {name: fixed}, immutable: true, data: {term: {{ .Values.term }} }}`,
		`{apiVersion: v1, kind: ConfigMap, metadata: {name: {{ .Values.clears }}, annotations: {helm.sh/hook: pre-upgrade, helm.sh/hook-delete-policy: "before-hook-creation,hook-succeeded"}}}`)
	f := s.folder(workspace.Options{}).write(hubWith(chart, valuesOf("{term: spring, clears: other}")))
	f.do("apply")
	hub := s.field("secret/hub", ".metadata.resourceVersion")
	f.write(hubWith(chart, valuesOf("{term: autumn, clears: other, jupyterhub: {cull: {timeout: 1}}}"))).
		fails("apply", "Unless the chart's hooks", "The API server refuses hub NAME/NAME", "Revision 2 of release NAME/NAME is marked failed")
	equal(t, "the hub's Secret", s.field("secret/hub", ".metadata.resourceVersion"), hub)
	f.write(hubWith(chart, valuesOf("{term: autumn, clears: fixed}"))).converge()
	equal(t, "the new value", s.field("configmap/fixed", ".data.term"), "autumn")
	f.do("destroy")
}

func TestAdmissionRefusalAndServerWarningsReachThePlan(t *testing.T) {
	s := shared(t)
	if olderThan(s.Version, "1.30.0") {
		t.Skip("admission policies need Kubernetes 1.30")
	}
	s.requireTeamLabel()
	s.kubectl("label namespace NAME pod-security.kubernetes.io/warn=restricted")
	f := s.folder(workspace.Options{}).write(hubWith(valuesOf(smallHub)))
	f.do("plan", "The API server would refuse hub NAME/NAME", "Deployment/hub", "the label team is required")

	connection := s.settings
	s.settings += "\ndefault_labels = { team = \"a\" }"
	const warning = `The API server warns about Deployment/hub (hub NAME/NAME)`
	f.write(hubWith(valuesOf(smallHub))).do("plan", warning, `would violate PodSecurity "restricted:latest"`)
	f.converge(warning)

	check := s.unwritten()
	s.settings = connection
	f.write(hubWith(valuesOf(smallHub, "custom: {a: 1}"))).fails("apply", "The API server refuses hub NAME/NAME", "the label team is required")
	check()
	f.do("destroy")
}

func TestServerWarningAboutAPoolReachesTheUser(t *testing.T) {
	s := shared(t)
	f := s.folder(workspace.Options{}).write(poolWith("replicas = 0", `node_selector = { "beta.kubernetes.io/arch" = "amd64" }`))
	f.converge("The API server warns about Deployment/pool", "deprecated since v1.14")
	f.do("destroy")
}

func TestPlanWithReadOnlyCredentialsSaysOnceWhatItCouldNotCheck(t *testing.T) {
	s := shared(t)
	admin := s.settings
	s.asAccount()
	reader := s.settings
	s.grantRole(clusterWide, `{metadata: {name: read}, rules: [{apiGroups: ["*"], resources: ["*"], verbs: [get, list]}]}`)
	f := s.folder(workspace.Options{})
	configure := func(settings, values string) *folder {
		s.settings = settings
		return f.write(hubWith("count = 2", `namespace = "NAME-${count.index}"`, valuesOf(smallHub, values)))
	}
	configure(admin, "").do("apply")
	plan := configure(reader, "hub: {resources: {limit: {cpu: 1}}}").save("", "Hub NAME-0/NAME has an unknown field", "Hub NAME-1/NAME has an unknown field")
	equal(t, "the warnings about the credentials", strings.Count(plan.printed, "The plan could not ask the API server"), 1)
	s.hides("the plan", plan.printed, "similar warning", "would refuse")
	equal(t, "the restarts", plan.hubs[s.name+"-1"].restarts(), []string{"hub"})
	configure(admin, "").do("destroy")
}

func TestValuesTooLargeForHelmsRecordAreRefusedAtPlan(t *testing.T) {
	onNewestCharts(t, func(s *fixture) {
		withFile := func(kilobytes int) *folder {
			content := make([]byte, kilobytes*1000)
			_, _ = rand.NewChaCha8([32]byte{}).Read(content) // It never fails.
			f := s.folder(workspace.Options{}).write(hubWith(`values = [file("values.yaml")]`))
			must(s.t, f.Write("values.yaml", fmt.Sprintf("singleuser: {extraFiles: {data: {mountPath: /d, binaryData: %s}}}", base64.StdEncoding.EncodeToString(content))))
			return f
		}
		const largest = "The largest value is singleuser.extraFiles.data.binaryData"
		withFile(400).fails("plan", "Hub NAME/NAME is too large", "in which Helm keeps", "allows 1048576", largest)
		withFile(900).fails("plan", "Secret/hub, whose largest key is values.yaml", largest)
		f := withFile(150)
		f.do("apply")
		f.do("destroy")
	})
}

const widgetDefinition = `{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: widgets.NAME.example}, spec: {
  group: NAME.example, scope: Namespaced, names: {kind: Widget, plural: widgets},
  versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object, properties: {%s: {type: integer}}}}}]}}`

func TestChangedCRDOfASubchartIsAWarning(t *testing.T) {
	s := shared(t)
	chart := t.TempDir()
	withField := func(field string) string {
		return hubWith(chartAt(writeFiles(t, chart, map[string]string{
			"Chart.yaml":                      s.expand(`{apiVersion: v2, name: site, version: 1.0.0, dependencies: [{name: jupyterhub, version: 4.4.0, repository: "REPOSITORY"}]}`),
			"charts/widgets/Chart.yaml":       "{apiVersion: v2, name: widgets, version: 1.0.0}",
			"charts/widgets/crds/widget.yaml": s.expand(fmt.Sprintf(widgetDefinition, field)),
			"templates/widget.yaml":           s.expand("{apiVersion: NAME.example/v1, kind: Widget, metadata: {name: one}, " + field + ": 1}"),
		})), "dependency_update = true")
	}
	f := s.folder(workspace.Options{}).write(withField("size"))
	if output := f.do("apply"); strings.Contains(output, "Warning:") {
		t.Errorf("an object whose definition the apply makes gets a warning:\n%s", output)
	}
	// The cluster keeps the old definition, so it drops the new field. That must not be drift either.
	f.write(withField("weight")).converge("The chart of hub NAME/NAME has other CRDs than the cluster", "widgets.NAME.example, from site/charts/widgets/crds/widget.yaml",
		`unknown field "weight"`)
	f.do("destroy")
	s.kubectl("delete crd widgets.NAME.example")
}

func TestDestroyNeedsNoChart(t *testing.T) {
	s := shared(t)
	server, err := sandbox.ServeRepository(sandbox.Charts{Archives: []string{archives["3.3.8"], archives["4.4.0"]}})
	must(t, err)
	s.repository = server.URL
	local, err := sandbox.WriteChart(t.TempDir(), "4.4.0")
	must(t, err)
	config := func(arguments ...string) []string {
		return []string{hubWith(append(arguments, valuesOf(smallHub))...), strings.Replace(hubWith(`namespace = "NAME-b"`, chartAt(local), valuesOf(smallHub)), `"test"`, `"local"`, 1)}
	}
	f := s.folder(workspace.Options{}).write(config()...)
	f.do("apply")
	server.Close()
	must(t, os.Remove(local))
	// This server lacks the hub's version. The state is edited to name it, as if it had been the repository all along.
	without, err := sandbox.ServeRepository(sandbox.Charts{Archives: []string{archives["3.3.8"]}})
	must(t, err)
	defer without.Close()
	must(t, f.Write("terraform.tfstate", strings.ReplaceAll(f.read("terraform.tfstate"), s.repository, without.URL)))
	s.repository = without.URL
	s.kubectl("delete deployment hub")

	f.write(config(versionIs("9.9.9"))...).fails("plan", "No such chart version")
	f.write(config()...).fails("apply", "The chart of hub NAME/NAME is not available", "The chart of hub NAME-b/NAME is not available", "No such chart version")
	f.do("destroy", "2 destroyed")
}
