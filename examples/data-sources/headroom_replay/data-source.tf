# What would demand have done for these users?
data "headroom_replay" "demand" {
  # These lines of a hub's log are made up. Use: kubectl logs deployment/hub | grep "seconds to start"
  arrivals     = file("${path.module}/hub.log")
  time_zone    = "Europe/London"
  node_startup = "5m"

  replicas     = 2
  demand       = { target = 0.99 }
  max_replicas = 400
}

# What does a week of this schedule cost, if no user takes a placeholder?
data "headroom_replay" "timetable" {
  from     = "2027-01-11"
  replicas = 2
  schedule = {
    time_zone = "Europe/London"
    lead_time = "10m"
    windows   = [{ days = ["tue", "thu"], start = "09:00", end = "11:00", replicas = 40 }]
  }
}

output "replayed" {
  value = {
    hit_rate        = data.headroom_replay.demand.hit_rate
    hours           = data.headroom_replay.demand.placeholder_hours
    flat_hours      = data.headroom_replay.demand.flat_placeholder_hours
    timetable_hours = data.headroom_replay.timetable.placeholder_hours
  }
}
