# What the release applied. The stages are "first" and "recorded" when it is recorded, and then "updated".
variable "stage" {
  type    = string
  default = "recorded"
}

locals {
  chart   = "jupyterhub-4.4.0.tgz"
  updated = var.stage == "updated"
  change  = local.updated ? ["custom: {updated: true}"] : []
}

resource "headroom_priority_class" "users" {
  name        = "users"
  value       = 100
  description = local.updated ? "Updated" : "Users"
  labels      = local.updated ? null : { dropped = "later" }
}

resource "headroom_scheduler" "users" {
  name          = "users"
  namespace     = "headroom"
  node_selector = local.updated ? null : { "hub.jupyter.org/node-purpose" = "core" }
}

# These share the chart's scheduler and classes. "retired" leaves its claim and keys behind, and later comes back.
resource "headroom_hub" "sharing" {
  for_each = toset({
    first    = ["staying", "leaving", "retired"]
    recorded = ["staying", "leaving"]
    updated  = ["staying", "retired"]
  }[var.stage])
  name       = "jupyterhub"
  namespace  = each.key
  chart_path = local.chart
  values     = concat(["scheduling: {podPriority: {enabled: true}, userPlaceholder: {replicas: 1}}"], local.change)
}

resource "headroom_hub" "own" {
  name             = "jupyterhub"
  namespace        = "own"
  chart_path       = local.chart
  values           = concat(["singleuser: {cpu: {guarantee: 0.5}}"], local.change)
  sensitive_values = ["hub: {config: {GitHubOAuthenticator: {client_secret: given-secret}}}"]
  scheduler        = headroom_scheduler.users.name
  priority_class   = headroom_priority_class.users.name
  keys_version     = 1

  max_interrupted_users = 5
}

# Helm installed this one, with a secret that the configuration never had.
import {
  to = headroom_hub.adopted
  id = "adopted/adopted"
}

resource "headroom_hub" "adopted" {
  name       = "adopted"
  namespace  = "adopted"
  chart_path = local.chart
  values     = local.change

  protect_users = false
}

resource "headroom_pool" "zoned" {
  name           = "zoned"
  namespace      = "headroom"
  replicas       = 2
  requests       = headroom_hub.own.user_pod.requests
  scheduler      = headroom_scheduler.users.name
  node_selector  = { test = "fixture" }
  tolerations    = [{ key = "test", value = "fixture" }]
  labels         = local.updated ? null : { dropped = "later" }
  zones          = local.updated ? ["a"] : ["a", "b"]
  prepull_images = headroom_hub.own.user_pod.images

  # Weekly windows in UTC alone, so that the test can move the recording by whole weeks.
  schedule = {
    time_zone = "UTC"
    lead_time = "10m"
    windows   = [{ days = ["mon"], start = "09:00", end = "11:00", replicas = 4 }]
  }
}

resource "headroom_pool" "whole" {
  name          = "whole"
  namespace     = "headroom"
  replicas      = local.updated ? 0 : 1
  whole_node    = {}
  node_selector = { test = "fixture" }
  tolerations   = [{ key = "test", value = "fixture" }]
}

resource "headroom_scaler" "main" {
  name       = "scaler"
  namespace  = "headroom"
  image      = "registry.example.org/scaler:1"
  namespaces = concat([headroom_hub.own.namespace], local.updated ? [] : [headroom_hub.sharing["staying"].namespace])
  proxy_env  = { NO_PROXY = "calendar.example.org" }
}

resource "headroom_pool" "scaled" {
  name          = "scaled"
  namespace     = "headroom"
  scaler        = headroom_scaler.main.name
  replicas      = local.updated ? 2 : 1
  percent       = 10
  demand        = { target = 0.99, time_zone = "Europe/London", weekly = true }
  max_replicas  = 50
  user_selector = { component = "singleuser-server" }
  user_pod      = headroom_hub.own.user_pod
  user_pods     = { own = headroom_hub.own.user_pod }
  node_selector = { test = "fixture" }
  tolerations   = [{ key = "test", value = "fixture" }]

  # The term is over, so the size is the same whenever the test runs.
  schedule = local.past_term
}

locals {
  past_term = {
    time_zone = "Europe/London"
    lead_time = "10m"
    windows = [{
      days = ["tue"], start = "09:00", end = "11:00", users = 30, namespaces = ["own"], user_pod = headroom_hub.own.user_pod
      from = "2026-01-12", until = "2026-03-20", except = ["2026-02-17"]
    }]
  }
}

resource "headroom_buffer" "scaled" {
  name           = "scaled"
  namespace      = "headroom"
  scaler         = headroom_scaler.main.name
  replicas       = local.updated ? 1 : 2
  requests       = headroom_hub.own.user_pod.requests
  user_pods      = { own = headroom_hub.own.user_pod }
  node_selector  = { test = "fixture" }
  tolerations    = [{ key = "test", value = "fixture" }]
  zones          = local.updated ? ["a"] : ["a", "b"]
  prepull_images = headroom_hub.own.user_pod.images
  schedule       = local.past_term
}

resource "headroom_buffer" "fixed" {
  name          = "fixed"
  namespace     = "headroom"
  replicas      = 1
  requests      = headroom_hub.own.user_pod.requests
  node_selector = { test = "fixture" }
  tolerations   = [{ key = "test", value = "fixture" }]
  labels        = local.updated ? null : { dropped = "later" }
}
