package chaos

import "fmt"

// provider returns the terraform and provider blocks, with extra settings added to the provider block.
func provider(settings string) string {
	return fmt.Sprintf(`
terraform {
  required_providers {
    headroom = { source = "headroom-tf/headroom" }
  }
}
provider "headroom" {
  lock_namespace  = "NAME"
  priority_cutoff = CUTOFF
  %s
}
`, settings)
}

// The upgrade runs the pre-pull hook, changes a ClusterRole, adds an Ingress, and drops a StatefulSet and a priority class.
const (
	oldValues = `
scheduling:
  podPriority: {enabled: true}
  userScheduler: {replicas: 1}
`
	newValues = `
singleuser: {image: {tag: upgraded}}
ingress: {enabled: true, hosts: [NAME.example]}
scheduling:
  podPriority: {enabled: true}
  userScheduler: {replicas: 1}
  userPlaceholder: {enabled: false}
`
)

func hub(version, values string) string {
	return fmt.Sprintf(`
resource "headroom_hub" "test" {
  name       = "NAME"
  namespace  = "NAME"
  repository = "REPOSITORY"
  version    = %q
  values     = [%q]
}
`, version, values)
}

var (
	oldHub = provider("") + hub(oldChart, oldValues)
	newHub = provider("") + hub(newChart, newValues)
)

// The imported hub disables the chart's components that the other hub's sweep already covers. Its password is given only
// to Helm, and never appears in the Terraform configuration.
const (
	smallValues = `
scheduling: {userScheduler: {enabled: false}, userPlaceholder: {enabled: false}}
prePuller: {hook: {enabled: false}, continuous: {enabled: false}}
`
	importedPassword = "imported-password"
	importedValues   = "hub: {config: {DummyAuthenticator: {password: " + importedPassword + "}}}\n"
	importBlock      = `
import {
  to = headroom_hub.test
  id = "NAME/NAME"
}
`
)

var importedHub = provider("") + hub(newChart, smallValues+"custom: {managed: true}")

// helmRelease returns a helm_release with default settings, except that it creates its namespace, as headroom_hub does.
func helmRelease(version, values string) string {
	return fmt.Sprintf(`
resource "helm_release" "test" {
  name             = "NAME"
  namespace        = "NAME"
  create_namespace = true
  repository       = "REPOSITORY"
  chart            = "jupyterhub"
  version          = %q
  values           = [%q]
}
`, version, values)
}

// The types of resource that hold room.
const (
	pool   = "headroom_pool"
	buffer = "headroom_buffer"
)

func room(resourceType, settings string) string {
	return provider("") + fmt.Sprintf(`
resource %q "test" {
  name      = "NAME"
  namespace = "NAME"
  requests  = { cpu = "10m" }
  wait      = true
  %s
}
`, resourceType, settings)
}

// allWeek returns a schedule whose window covers the whole week, so that a size does not depend on when the test runs.
func allWeek(size string) string {
	return fmt.Sprintf(`
  schedule = {
    time_zone = "UTC"
    windows   = [{ days = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"], start = "00:00", end = "24:00", %s }]
  }`, size)
}

func zonesAndPuller(zones, images string) string {
	return fmt.Sprintf(`
  replicas       = 2
  zones          = %s
  prepull_images = %s`, zones, images)
}

func scheduler(strategy string) string {
	return provider("") + fmt.Sprintf(`
resource "headroom_scheduler" "test" {
  name      = "NAME"
  namespace = "NAME"
  replicas  = 1
  strategy  = %q
}
`, strategy)
}

// roomWithScaler returns a scaler, and a pool or a buffer that it sizes.
func roomWithScaler(resourceType, namespaces, zones string) string {
	return room(resourceType, fmt.Sprintf(`
  replicas = 1
  scaler   = headroom_scaler.test.name
  zones    = %s`, zones)+allWeek("users = 4")) + fmt.Sprintf(`
resource "headroom_scaler" "test" {
  name       = "scaler"
  namespace  = "NAME"
  image      = "registry.example.org/scaler:1"
  replicas   = 1
  namespaces = %s
}
`, namespaces)
}

func priorityClass(value int) string {
	return provider("") + fmt.Sprintf(`
resource "headroom_priority_class" "test" {
  name  = "NAME"
  value = %d
}
`, value)
}
