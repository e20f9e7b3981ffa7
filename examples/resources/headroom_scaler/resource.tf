resource "headroom_scaler" "main" {
  name       = "scaler"
  namespace  = "headroom"
  namespaces = ["phys101", "chem110"] # It may read pods only where the hubs are.

  # A released provider needs no image. For a build from source, make image prints the value.
  image = "registry.example.org/headroom-scaler:0.3.0"
}

# Two placeholders are always spare. On Tuesdays in term, there is room for a class of 150 in total.
resource "headroom_pool" "users" {
  name         = "users"
  namespace    = "headroom"
  scaler       = headroom_scaler.main.name
  requests     = { cpu = "500m", memory = "1Gi" }
  replicas     = 2
  max_replicas = 400

  schedule = {
    time_zone = "Europe/London"
    lead_time = "10m"
    windows = [{
      days  = ["tue"], start = "09:00", end = "11:00",
      from  = "2027-01-11", until = "2027-03-19", except = ["2027-02-16"],
      users = 150, namespaces = ["phys101"]
    }]
  }
}
