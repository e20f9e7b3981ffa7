resource "headroom_buffer" "users" {
  name      = "users"
  namespace = "headroom"
  replicas  = 10 # room for ten more users

  # With a hub in the same configuration, its user_pod replaces these three.
  requests      = { cpu = "500m", memory = "1Gi" }
  node_selector = { "hub.jupyter.org/node-purpose" = "user" }
  tolerations   = [{ key = "hub.jupyter.org/dedicated", value = "user", effect = "NoSchedule" }]

  wait = true # until the nodes are ready
}
